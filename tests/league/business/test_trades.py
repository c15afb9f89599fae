from league.commands.advancing import advance
from league.commands.members import grant_role
from tests.league.access.cast import done, refusal
from tests.league.api.club import fields_at_fault
from tests.league.business.deals import offer, statuses


def test_a_trade_is_seen_by_its_clubs_then_by_commissioners_then_by_all(harbour, cast, rival):
    grant_role(harbour, 1, "manager", "athletic")
    people = (cast.commissioner, cast.manager, rival, cast.outsider)
    trade = offer(cast.manager, cash=5_000)
    assert statuses(people, "GET", trade) == [404, 200, 200, 404]

    assert statuses(people, "POST", f"{trade}accept/") == [404, 403, 200, 404]
    assert statuses(people, "GET", trade) == [200, 200, 200, 404]
    assert [len(each.results("trades/?status=accepted")) for each in people] == [1, 1, 1, 0]

    advance(harbour, weeks=1)

    [completed] = cast.public.results("trades/")
    assert (completed["status"], completed["gives"]["cash"]) == ("completed", 5_000)
    assert cast.public.get(f"players/{completed['gives']['players'][0]['id']}/")["club"] == "united"


def test_a_trade_can_be_declined_withdrawn_or_vetoed_by_the_right_person(harbour, cast, rival):
    grant_role(harbour, 1, "manager", "athletic")
    declined, withdrawn, vetoed = (offer(cast.manager, nth) for nth in range(3))
    done(rival, "POST", f"{vetoed}accept/")
    mo, otto, reason = cast.manager, cast.outsider, {"reason": "One-sided"}

    assert statuses((otto, mo, rival), "POST", f"{declined}decline/") == [404, 403, 200]
    assert statuses((otto, rival, mo), "POST", f"{withdrawn}withdraw/") == [404, 403, 200]
    assert refusal(mo, "POST", f"{vetoed}withdraw/") == (409, "trade_accepted")
    assert statuses((otto, mo, cast.commissioner), "POST", f"{vetoed}veto/", reason) == [
        403,
        403,
        200,
    ]

    ended = [(each["status"], each["reason"]) for each in mo.results("trades/")]
    assert ended == [("declined", None), ("withdrawn", None), ("vetoed", "One-sided")]
    assert otto.results("trades/") == []
    assert refusal(mo, "GET", f"trades/{10**30}/") == (404, "no_such_trade")


def test_an_offer_is_refused_with_every_player_who_is_not_found(cast, rival):
    path = "clubs/rovers/trades/"
    terms = {"partner": "united", "gives": {"players": ["Nobody"]}, "takes": {"players": [1]}}
    misspelt = {"partner": "united", "gives": {"players": [1], "cahs": 5}}

    assert statuses((rival, cast.outsider, cast.commissioner), "POST", path, terms) == [
        403,
        403,
        400,
    ]
    faults = fields_at_fault(cast.manager.send("POST", path, terms))
    assert faults == ["gives.players[0]", "takes.players[0]"]
    assert fields_at_fault(cast.manager.send("POST", path, misspelt)) == ["gives.cahs"]
