from league.commands.advancing import advance
from tests.league.access.cast import done, joined, person
from tests.league.business.deals import BALLOT, bid, cheapest_lot, offer, outfielder


def news_of(inbox, word):
    return {
        name: found
        for name, mails in inbox.take().items()
        if (found := [f"{each.subject}\n{each.body}" for each in mails if word in each.subject])
    }


def test_each_step_of_a_trade_is_told_to_those_who_did_not_take_it(harbour, cast, inbox):
    rita = joined(harbour, person("Rita"), "manager", "united")
    trade = offer(cast.manager)
    [(reader, [mail])] = news_of(inbox, "Trade").items()
    assert (reader, f"{trade}accept/" in mail) == ("rita", True)

    done(rita, "POST", f"{trade}accept/")
    told = news_of(inbox, "Trade")
    assert told.keys() == {"mo", "carla"}
    assert "was accepted" in told["mo"][0]
    assert f"{trade}veto/" in told["carla"][0]

    done(cast.commissioner, "POST", f"{trade}veto/", {"reason": "One-sided"})
    told = news_of(inbox, "was vetoed")
    assert told.keys() == {"mo", "rita"}
    assert "One-sided" in told["mo"][0]

    for twice_sold in (offer(cast.manager), offer(cast.manager)):
        done(rita, "POST", f"{twice_sold}accept/")
    advance(harbour, weeks=1)
    completed, failed = news_of(inbox, "Trade")["rita"]
    assert ("was completed" in completed, "has failed" in failed) == (True, True)


def test_a_manager_alone_hears_what_came_of_his_club_orders(harbour, cast, inbox):
    rita, lot = joined(harbour, person("Rita"), "manager", "united"), cheapest_lot(cast.public)
    bid(rita, "united", lot, 2)
    listing = {"player": outfielder(rita, "rovers")["id"], "reserve": 1}
    orders = {"bids": [{"lot": lot["lot"], "amount": lot["reserve"]}], "listings": [listing]}
    done(cast.manager, "PUT", "clubs/rovers/orders/", orders)
    done(rita, "POST", f"{offer(cast.manager)}accept/")
    advance(harbour, weeks=1)

    told = news_of(inbox, "club orders")

    assert told.keys() == {"mo", "rita"}
    assert f"Lots won\n  {lot['player']}" in told["rita"][0]
    assert "Another club bid more." in told["mo"][0]
    assert "Orders that failed\n  listings[0]" in told["mo"][0]


def test_votes_are_asked_for_in_the_last_week_and_honours_told_after_it(harbour, cast, inbox):
    joined(harbour, person("Rita"), "manager", "united")
    done(cast.manager, "PUT", BALLOT, {"votes": {"pressman": "united"}})
    assert news_of(inbox, "votes") == {}
    advance(harbour, weeks=cast.public.get("")["weeks"] - 1)
    assert news_of(inbox, "votes").keys() == {"rita"}

    advance(harbour, seasons=1)

    assert "Pressman of the Year: United. 1 vote" in news_of(inbox, "Season 1")["mo"][-1]
