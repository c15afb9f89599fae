from tests.league.pages.manager.desks import visit


def offered(mo):
    form = visit(mo, "clubs/rovers/trades/offer/?to=united")
    boxes = {"gives.cash": "1,500", "takes.players": form.offers["takes.players"][-1]}
    form.press("send", boxes)
    return form, boxes


def test_an_offer_that_is_sent_twice_is_made_once_and_can_be_accepted(mo, rita):
    form, boxes = offered(mo)
    form.press("send", boxes)

    (offer,) = mo.results("trades/")
    assert offer["gives"]["cash"] == 1500
    assert [each["id"] for each in offer["takes"]["players"]] == [int(boxes["takes.players"])]
    desk = visit(rita)
    assert "An offer from Rovers" in desk.text
    assert (
        "The offer is accepted" in desk.follow("/trades/").press("accept", value=offer["id"]).text
    )


def test_an_offer_is_withdrawn_by_its_maker_and_declined_by_the_other(mo, rita):
    offered(mo), offered(mo)
    first, second = (each["id"] for each in mo.results("trades/"))
    own, other = visit(mo, "clubs/rovers/trades/"), visit(rita, "clubs/united/trades/")

    assert own.press("accept", value=first).status == 403
    own.press("withdraw", value=first), other.press("decline", value=second)

    assert [each["status"] for each in mo.results("trades/")] == ["withdrawn", "declined"]


def test_an_offer_that_was_refused_can_be_put_right(mo):
    refused = visit(mo, "clubs/rovers/trades/offer/?to=united").press("send", {"gives.cash": "5"})
    assert "needs a player or a token" in refused.text

    refused.press("send", {"takes.players": refused.offers["takes.players"][-1]})

    assert len(mo.results("trades/")) == 1


def test_a_manager_votes_for_anyone_but_himself(mo):
    ballot = visit(mo).follow("/votes/")
    assert ballot.offers["pressman"] == ["", "united"]

    desk = ballot.press("send", {"pressman": "united"})

    assert desk.follow("/votes/").values["pressman"] == "united"


def test_a_report_is_declined_and_then_another_confirmed(mo, rita):
    game = mo.open_game("rovers")
    form = visit(mo).follow("/report/")
    scorer, booked = form.offers["home.goals[0].player"][5], form.offers["away.played"][3]
    boxes = {"score[0]": "0", "score[1]": "0", "home.goals[0].player": scorer}
    boxes |= {"away.offences[0].player": booked, "away.offences[0].kind": "booking"}
    boxes |= {"away.injuries[1].player": booked}
    assert form.press("send", boxes).notes_on("away.injuries[1].games") == "Fill this in."

    form.press("send", boxes | {"score[0]": "2", "away.injuries[1].games": "3"})
    theirs = visit(rita).follow("/reports/")
    assert "out for 3 games" in theirs.text
    assert "It was one" in theirs.press("answer", {"reason": "It was one"}, value="declined").text

    form.press("send", boxes | {"score[0]": "1", "away.injuries[1].games": "3"})
    visit(rita).follow("/reports/").press("answer", value="confirmed")

    assert mo.get(f"games/{game}/")["score"] == [1, 0]
    assert [each["player_id"] for each in mo.results("injuries/")] == [int(booked)]
