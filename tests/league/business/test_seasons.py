from collections import Counter

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from league.commands.advancing import advance
from league.queries.careers import career
from league.queries.records import records
from tests.league.access.cast import done
from tests.league.business.deals import BALLOT, bid, cheapest_lot, offer, statuses


def test_a_season_of_business_adds_up_and_is_rebuilt_the_same(harbour, cast, rival, commish):
    people, public = (cast.commissioner, cast.manager, rival, cast.outsider), cast.public
    bid(cast.manager, "rovers", cheapest_lot(public), 1)
    done(rival, "POST", f"{offer(cast.manager, cash=7_000)}accept/")
    votes, choice = {"votes": {"pressman": "United"}}, {"club": "Athletic"}
    assert statuses(people, "PUT", BALLOT, votes) == [200, 200, 403, 403]
    assert statuses(people, "GET", BALLOT) == [403, 200, 403, 403]
    assert statuses(people, "PUT", "awards/manager_of_year_1/winner/", choice) == [
        200,
        403,
        403,
        403,
    ]
    advance(harbour, weeks=3)

    seen = [{each["key"]: each["leaders"] for each in api.results("awards/")} for api in people]
    assert [each["player_of_season"] is not None for each in seen] == [True, False, False, False]
    assert all(each["golden_boot_1"] and each["pressman"] == [] for each in seen)

    advance(harbour, seasons=1)
    table = public.results("stats/?season=1")
    star = next(
        each
        for each in table
        if each["id"] and public.get(f"players/{each['id']}/")["club"] == "rovers"
    )
    renaming = statuses(people, "PATCH", f"players/{star['id']}/", {"name": "Q. Newname"})
    assert renaming == [200, 200, 403, 403]

    assert star | {"name": "Q. Newname"} in public.results("stats/?season=1")
    page = public.get("players/q newname/")
    assert page["by_season"]["1"] == page["by_competition"]["league"] == page["total"]
    assert page["total"]["stats"]["goals"] == star["goals"]
    won = {each["key"]: each["club"] for each in public.results("honours/?season=1")}
    assert (won["pressman"], won["manager_of_year_1"]) == ("united", "athletic")
    assert cast.commissioner.get(f"{BALLOT}?season=1") == {"votes": {"pressman": "united"}}
    check_records(public, table)
    check_money(cast, people)
    assert commish.json("rebuild", "harbour", "--check")["differences"] == []


def check_records(public, table):
    best, goals = public.get("records/"), Counter()
    for each in table:
        goals[each["id"]] += each["goals"] if each["id"] else 0
    margins = [
        abs(game["score"][0] - game["score"][1]) for game in public.results("games/?season=1")
    ]
    champion = public.results("standings/?season=1")[0]["rows"][0]

    assert [each["value"] for each in best["careers"]["goals"]] == [
        n for _, n in goals.most_common(5)
    ]
    assert best["seasons"]["goals"][0]["season"] == 1
    assert best["clubs"]["points_in_a_season"][0]["value"] == champion["points"]
    assert [(e["id"], e["value"]) for e in best["clubs"]["titles"]] == [(champion["slug"], 1)]
    home, away = best["biggest_wins"][0]["score"]
    assert abs(home - away) == max(margins)


def check_money(cast, people):
    assert statuses(people, "GET", "clubs/rovers/statement/") == [200, 200, 403, 403]
    assert statuses(people, "GET", "trial-balance/") == [200, 403, 403, 403]
    first, second = (cast.manager.get(f"clubs/rovers/statement/?season={n}") for n in (1, 2))
    books = cast.commissioner.get("trial-balance/")
    balances = {f"club:{club['slug']}": club["balance"] for club in cast.public.results("clubs/")}

    assert (first["opening_balance"], first["running_costs"]) == (0, None)
    assert first["closing_balance"] == second["opening_balance"] == balances["club:rovers"]
    assert {"gates", "wages", "transfers", "prizes"} <= {e["account"] for e in first["accounts"]}
    assert second["running_costs"]["wages"] > 0
    assert books["total"] == 0
    assert balances.items() < books["accounts"].items()


@pytest.mark.slow
def test_history_keeps_the_retired_and_takes_no_more_queries_with_age(harbour, cast):
    def queries():
        with CaptureQueriesContext(connection) as asked:
            records(harbour), career(harbour, "1")
        return len(asked)

    advance(harbour, seasons=1)
    young = queries()
    advance(harbour, seasons=3)

    assert queries() == young
    careers = (career(harbour, str(number)) for number in range(1, 85))
    retired = [each for each in careers if each.left == "Retired"]
    assert {each.club for each in retired} == {None}
    assert any(each.total.games for each in retired)
