from league.commands.advancing import advance
from tests.league.access.cast import cast_of, done, refusal
from tests.league.world import found


def balance(commish):
    return next(each for each in commish.json("clubs", "harbour") if each["slug"] == "rovers")[
        "balance"
    ]


def test_a_fine_and_its_refund_both_stay_on_the_books(commish, harbour):
    before = balance(commish)
    ruled = commish.json("fine", "harbour", "Rovers", 5000, "--reason", "Flares")
    assert balance(commish) == before - 5000
    commish.json("fine", "harbour", "Rovers", -5000, "--reason", "Appeal upheld")

    first, second = commish.json("fines", "harbour")
    assert (first["amount"], first["cause"], second["amount"]) == (5000, ruled["event"], -5000)
    assert balance(commish) == before


def test_a_suspension_keeps_a_player_out_until_it_is_lifted(commish, harbour):
    cast = cast_of(harbour)
    game = cast.manager.open_game("rovers")
    star = cast.manager.get(f"games/{game}/orders/rovers/draft/")["captain"]
    ruling = {"kind": "suspend", "club": "rovers", "player": star, "games": 3, "reason": "Abuse"}

    def has_played():
        return any(each["id"] == star for each in commish.json("stats", "harbour"))

    assert refusal(cast.manager, "POST", "rulings/", ruling) == (403, "forbidden")
    done(cast.commissioner, "POST", "rulings/", ruling)
    advance(harbour, weeks=1)
    assert not has_played()

    assert refusal(cast.commissioner, "POST", "rulings/", ruling | {"games": -3})[0] == 409
    commish.json("suspend", "harbour", "rovers", star, -2, "--reason", "Appeal upheld")
    advance(harbour, weeks=1)
    assert has_played()
    assert [each["kind"] for each in cast.public.results("rulings/")] == ["suspend"] * 2
    assert commish.json("rebuild", "harbour", "--check")["ok"]


def test_a_swap_of_nations_is_a_public_ruling_that_replays(commish, db):
    cast = cast_of(found(world_cup=True))
    ruling = {"kind": "swap_nations", "club": "Rovers", "partner": "United", "reason": "Agreed"}

    assert refusal(cast.manager, "POST", "rulings/", ruling) == (403, "forbidden")
    done(cast.commissioner, "POST", "rulings/", ruling)
    commish.json("swap", "harbour", "Athletic", "Rovers", "--reason", "Agreed")

    assert {
        (each["kind"], *each["terms"].values()) for each in cast.public.results("rulings/")
    } == {
        ("swap_nations", "rovers", "united"),
        ("swap_nations", "athletic", "rovers"),
    }
    assert commish.json("rebuild", "harbour", "--check")["ok"]
