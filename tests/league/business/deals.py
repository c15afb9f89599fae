"""Doing a club's business through the API."""

from tests.league.access.cast import done

ORDERS = "clubs/rovers/orders/"
BALLOT = "clubs/rovers/ballot/"


def outfielder(api, club, nth=0):
    return [each for each in api.results(f"clubs/{club}/players/") if each["position"] != "GK"][nth]


def bid(api, club, lot, above_reserve):
    bids = [{"lot": lot["lot"], "amount": lot["reserve"] + above_reserve}]
    return done(api, "PUT", f"clubs/{club}/orders/", {"bids": bids})


def cheapest_lot(api):
    return min(api.get("market/")["lots"], key=lambda lot: lot["reserve"])


def offer(api, nth=0, cash=0):
    """Have Rovers offer United a player by name, for one by number. Return the trade's path."""
    gives = {"players": [outfielder(api, "rovers", nth)["name"].lower()], "cash": cash}
    takes = {"players": [outfielder(api, "united", nth)["id"]]}
    terms = {"partner": "United", "gives": gives, "takes": takes}
    return f"trades/{done(api, 'POST', 'clubs/rovers/trades/', terms)['id']}/"


def statuses(people, method, path, body=None):
    return [each.send(method, path, body).status_code for each in people]
