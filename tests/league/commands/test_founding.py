from league.commands.desk import rehearsal
from tests.league.world import found


def test_the_same_slug_and_seed_give_the_same_league_and_a_league_without_one_differs(commish):
    def founded(**how):
        with rehearsal(dry_run=True):
            found(divisions=[("Ayr", "Bray")], **how)
            commish("advance", "harbour")
            return commish.json("leagues")[0]

    assert founded(seed="one") == founded(seed="one") != founded(seed="two")
    first, second = founded(seed=None), founded(seed=None)
    assert first["head"] != second["head"]
    assert not first["predictable"]


def test_every_club_gets_a_slug_of_its_own_whatever_its_name(commish):
    found(divisions=[("St. Ives", "St Ives", "東京", "Atlético")])

    slugs = [club["slug"] for club in commish.json("clubs", "harbour")]

    assert slugs == ["st-ives", "st-ives-2", "club-3", "atletico"]


def test_set_overrules_the_league_file_and_encoding_says_how_to_read_it(commish, tmp_path):
    text = 'name="Liga"\nsport="football"\nclubs=["Łódź", "Plzeň"]\n[options]\nmeetings=2'
    (tmp_path / "liga.toml").write_bytes(text.encode("cp1250"))

    commish("create", tmp_path / "liga.toml", "--encoding", "cp1250", "--set", "meetings=5")

    assert [club["name"] for club in commish.json("clubs", "liga")] == ["Łódź", "Plzeň"]
    assert len(commish.json("games", "liga")) == 5


def test_a_league_with_no_clubs_says_why_it_cannot_play(commish):
    found(divisions=[()])

    ran = commish("advance", "harbour")

    assert (ran.status, "needs at least two clubs" in ran.err) == (2, True)
    assert commish.json("standings", "harbour") == []
