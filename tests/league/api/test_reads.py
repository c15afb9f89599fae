import pytest

from league.commands.advancing import advance
from league.commands.rulings import make_ruling
from tests.league.world import Api, found

PUBLIC = Api("harbour")
GAME = "games/harbour.1.1/"


@pytest.fixture
def played(db):
    harbour = found(min_nsl_league="110", booking_points=10)
    advance(harbour, weeks=3)
    return harbour


def pages(client, path):
    found = []
    while path:
        page = client.get(path)
        found.append(page["results"])
        path = page["next"] and page["next"].partition("/api/v1")[2]
    return found


def test_each_list_is_what_the_command_line_shows(played, commish):
    auditor = Api.with_role(played, "auditor")

    for name in ("standings", "stats", "games", "clubs", "injuries", "suspensions", "fines"):
        assert auditor.get(f"{name}/") == {"results": commish.json(name, "harbour"), "next": None}
    for name in ("players", "ledger"):
        assert auditor.results(f"clubs/rovers/{name}/") == commish.json(name, "harbour", "rovers")
    assert auditor.get(f"{GAME}audit/") == commish.json("audit", "harbour.1.1")
    assert auditor.get(GAME) == commish.json("games", "harbour")[0]
    assert auditor.get("") == commish.json("leagues")[0]


def test_following_next_gives_every_item_once(played):
    rovers = Api.with_role(played, "manager", "rovers")
    lists = (
        "games/",
        "fines/",
        "suspensions/",
        "clubs/rovers/ledger/",
        f"{GAME}events/",
        "events/",
    )

    for path in lists:
        whole = rovers.results(f"{path}?limit=1000")
        size = len(whole) // 2
        parts = pages(rovers, f"{path}?limit={size}")

        assert [item for part in parts for item in part] == whole
        assert [len(part) for part in parts] == [size, size, *[1] * (len(whole) % 2)]


def test_games_filter_by_club_and_status_on_every_page(played):
    def weeks(query):
        return [[game["week"] for game in page] for page in pages(PUBLIC, f"games/?{query}")]

    assert weeks("club=rovers&status=open") == [[4]]
    assert weeks("club=rovers&status=played&limit=2") == [[1, 2], [3]]
    assert weeks("week=6") == [[6, 6]]


def test_only_those_who_see_the_books_see_rolls_secrets_and_hidden_ratings(played):
    def sees(client):
        events = client.results(f"{GAME}events/") + client.results("events/?limit=1000")
        return {
            any(event["type"] == "roll" for event in events),
            any("secret" in event for event in events),
            any("hidden" in event for event in events),
            client.results("clubs/rovers/players/")[0]["hidden"] is not None,
            client.get(f"{GAME}audit/")["remarks"] is not None,
        }

    assert sees(PUBLIC) == sees(Api.with_role(played, "manager", "rovers")) == {False}
    assert sees(Api.with_role(played, "auditor")) == {True}
    assert PUBLIC.get(f"{GAME}audit/")["ok"]


def test_a_ledger_is_not_for_rivals(harbour):
    rival = Api.with_role(harbour, "manager", "united")

    statuses = [each.send("GET", "clubs/rovers/ledger/").status_code for each in (PUBLIC, rival)]

    assert statuses == [401, 403]


def test_a_private_league_does_not_exist_for_outsiders(harbour):
    private = found("private", divisions=[("Ayr", "Bray")], public=False)
    outsider = Api("private", Api.with_role(harbour, "auditor").token)
    clients = (Api("private"), outsider, Api.with_role(private, "manager", "ayr"))

    assert [each.send("GET", "standings/").status_code for each in clients] == [401, 404, 200]


def test_a_bad_request_gets_a_problem_document_that_names_the_cause(harbour):
    problems = {
        "games/?limit=0": (400, "limit"),
        "games/?status=won": (400, "status"),
        "events/?after=x": (400, "after"),
        "standings/?season=2": (404, "no season 2"),
        "games/harbour.9.9/": (404, "no game"),
        "clubs/rover/players/": (404, "Rovers"),
        f"{GAME}audit/": (409, "not been played"),
    }

    for path, (status, cause) in problems.items():
        response = PUBLIC.send("GET", path)

        assert (response.status_code, response.json()["status"]) == (status, status)
        assert response["Content-Type"] == "application/problem+json"
        assert cause in response.text


def test_the_news_comes_latest_first_a_page_at_a_time(harbour):
    for reason in ("First", "Second", "Third"):
        make_ruling(harbour, "deduct_points", reason, club="Rovers", points=1)

    told = [[story["details"] for story in page] for page in pages(PUBLIC, "news/?limit=2")]

    assert told == [[["Third."], ["Second."]], [["First."]]]


def test_the_places_are_the_table_as_each_week_left_it(harbour):
    tables = {}
    for week in ("1", "2"):
        advance(harbour, weeks=1)
        tables[week] = [row["slug"] for row in PUBLIC.results("standings/")[0]["rows"]]

    assert PUBLIC.get("places/")["by_week"] == {"1": tables}
