from tests.league.world import found


def table(commish):
    return {row["slug"]: row for row in commish.json("standings", "harbour")[0]["rows"]}


def test_a_deduction_counts_at_once_and_can_be_given_back(harbour, commish):
    commish("advance", "harbour")
    before = table(commish)

    commish.json("deduct", "harbour", "Rovers", 9, "--reason", "An ineligible player")
    rovers = table(commish)["rovers"]
    assert (rovers["place"], rovers["points"]) == (4, before["rovers"]["points"] - 9)

    commish.json("deduct", "harbour", "Rovers", -9, "--reason", "Won on appeal")
    assert table(commish) == before


def test_a_deduction_ends_with_its_season(commish):
    found(divisions=[("Ayr", "Bray")], meetings=1)
    commish("deduct", "harbour", "Ayr", 9, "--reason", "Late")

    commish("advance", "harbour", "--seasons", 1)

    assert table(commish)["ayr"]["points"] == 0
    assert commish.json("standings", "harbour", "--season", 1)[0]["rows"][1]["adjustment"] == -9


def test_once_dice_have_rolled_an_option_that_alters_play_waits_for_the_next_season(commish):
    found(divisions=[("Ayr", "Bray")])
    assert commish.json("options", "harbour", "--set", "penalty_roll=30")["now"]
    commish("advance", "harbour")

    changed = commish.json("options", "harbour", "--set", "meetings=3")
    commish.json(
        "options", "harbour", "--set", "points_for_loss=1", "--at-once", "--reason", "Agreed."
    )

    assert (changed["now"], changed["next_season"]) == ({}, {"meetings": 3})
    assert min(row["points"] for row in table(commish).values()) == 1
    commish("advance", "harbour", "--seasons", 1)
    assert len(commish.json("games", "harbour")) == 3
    assert commish.json("rebuild", "harbour", "--check")["ok"]


def test_now_changes_the_next_game_and_no_earlier_one(commish):
    found(divisions=[("Ayr", "Bray")])
    commish("advance", "harbour")

    commish(
        "options", "harbour", "--set", "home_bonus_percent=20", "--at-once", "--reason", "Agreed."
    )
    commish("advance", "harbour")

    def told(game):
        return " ".join(each["text"] for each in commish.json("audit", game)["remarks"])

    assert "home ground +3%" in told("harbour.1.1")
    assert "home ground +20%" in told("harbour.1.2")


def test_a_change_that_waits_can_be_taken_back(commish):
    found(divisions=[("Ayr", "Bray")])
    commish("advance", "harbour")
    commish("options", "harbour", "--set", "meetings=3")

    commish("options", "harbour", "--set", "meetings=2")

    options = {each["name"]: each for each in commish.json("options", "harbour")}
    assert options["meetings"]["next_season"] == 2


def test_a_dispensation_excuses_one_club_and_must_come_before_the_game(commish):
    found(divisions=[("Ayr", "Bray")], min_nsl_league="110")

    commish.json("dispense", "harbour.1.1", "Ayr", "--reason", "Influenza")
    commish("advance", "harbour")

    assert [fine["club"] for fine in commish.json("fines", "harbour")] == ["bray"]
    assert "already begun" in commish("dispense", "harbour.1.1", "Bray", "--reason", "Too").err
