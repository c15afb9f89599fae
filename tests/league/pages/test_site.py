import csv
import re
from io import BytesIO

import pytest
from openpyxl import load_workbook

from league.commands.advancing import advance
from league.commands.rulings import make_ruling
from league.pages.site.charts import cash_chart, places_chart
from league.queries.news import news
from league.queries.places import places
from league.queries.standings import standings
from tests.league.access.cast import done, joined, person
from tests.league.pages.ground import FORMULA, SCRIPT, Ground
from tests.league.pages.listed import SPORTS, client_of
from tests.league.pages.reading import opened
from tests.league.world import found

SITE = "/leagues/harbour/"


def order(viewer):
    return [[row.slug for row in table.rows] for table in standings(viewer)]


def test_the_last_promotion_place_is_played_for_by_the_next_four(db):
    divisions = [[f"{letter} {number}" for number in range(8)] for letter in "AB"]
    league = found(divisions=divisions, play_offs=True)
    upper, lower = order(league)

    zones = places(league, 1).zones

    assert [zones.get(club) for club in upper] == [None] * 5 + ["relegation"] * 3
    assert [zones.get(club) for club in lower] == ["promotion"] * 2 + ["play_offs"] * 4 + [None] * 2


def test_the_best_teams_are_marked_for_hockeys_play_offs(db):
    league = Ground("hockey", weeks=0, playoff_teams=2).operator

    assert places(league, 1).zones == dict.fromkeys(order(league)[0][:2], "play_offs")


def test_each_weeks_table_is_kept_and_form_agrees_with_it(client, harbour):
    after = {}
    for week in (1, 2):
        advance(harbour, weeks=1)
        (after[week],) = order(harbour)
    (table,) = standings(harbour)

    page = client.get(f"{SITE}tables/")

    assert places(harbour, 1).by_week == {1: after}
    assert "Places, week by week" in page.text
    for row in table.rows:
        endings = [each.ending for each in page.context["form"][row.slug]]
        assert [*map(endings.count, ("won", "drawn", "lost"))] == [row.won, row.drawn, row.lost]
        assert f"why/?place={row.slug}" in page.text


def test_a_ruling_is_news_and_older_news_follows_it(client, harbour):
    for reason in ("Late sheet", SCRIPT):
        make_ruling(harbour, "deduct_points", reason, club="rovers", points=1)

    newer, older = news(harbour, limit=5)

    assert (older.headline, older.details) == ("Rovers: points are deducted.", ["Late sheet."])
    assert news(harbour, limit=5, before=newer.seq) == [older]
    assert "&lt;script&gt;" in client.get(SITE).text


def test_a_club_is_drawn_only_through_the_weeks_that_it_was_in_the_table():
    chart = places_chart({1: ["a", "gone"], 2: ["b", "a"], 4: ["a", "b"]})

    assert [(each.club, each.places) for each in chart.trails] == [
        ("a", [1, 2, 1]),
        ("b", [None, 1, 2]),
    ]
    assert [len(each.points.split()) for each in chart.trails] == [3, 2]


@pytest.mark.parametrize(
    ("balances", "axis"),
    [((0, 0), [0, 1]), ((-30, 120), [-50, 0, 50, 100, 150]), ((9, 7), [0, 2, 4, 6, 8, 10])],
)
def test_the_cash_axis_is_round_and_takes_in_nought(balances, axis):
    assert [tick.value for tick in cash_chart(dict(enumerate(balances))).down] == axis


def test_a_name_never_becomes_a_formula_in_a_download(client, db):
    found(divisions=[(FORMULA, "@Home", "-2", "Plain")])

    text = client.get(f"{SITE}downloads/tables.csv").getvalue().decode("utf-8-sig")
    book = load_workbook(BytesIO(client.get(f"{SITE}downloads/tables.xlsx").getvalue()))

    names = {row["Club"] for row in csv.DictReader(text.splitlines())}
    assert names == {"'=1+1", "'@Home", "'-2", "Plain"}
    cells = book.active["C"][1:]
    assert {(cell.value, cell.data_type) for cell in cells} == {
        (name, "s") for name in (FORMULA, "@Home", "-2", "Plain")
    }


def test_an_address_that_names_nothing_is_told_so(client, harbour):
    queries = ["tables/?season=2", "tables/?season=x", f"fines/?after={10**30}", "leaders/?by=%00"]
    paths = ["clubs/nobody/", f"players/{10**30}/", "downloads/tables.pdf", "downloads/x.csv"]

    for address in (*queries, *paths, "knock-outs/?competition=x", "leaders/?competition=%00"):
        assert client.get(SITE + address).status_code == 404, address


def test_a_seeded_league_says_so(client, harbour):
    found("fair", seed=None)

    assert "Predictable" in client.get(SITE).text
    assert "Predictable" not in client.get("/leagues/fair/").text


def test_a_league_with_no_clubs_has_its_whole_site(client, db):
    found(divisions=[()])
    links = set(re.findall(rf'href="({SITE}[^"]*)"', client.get(SITE).text))

    for address in links | {f"{SITE}{page}/" for page in ("honours", "records", "fines", "news")}:
        assert client.get(address).status_code == 200, address


@pytest.mark.slow
@pytest.mark.parametrize("sport", SPORTS)
def test_every_kind_of_link_on_the_site_leads_somewhere(db, sport):
    ground = Ground(sport, seasons=1, weeks=2)
    browser, waiting, kinds = client_of(ground.boss), ["/leagues/ground/"], set()
    while waiting:
        page = browser.get(address := waiting.pop(), follow=True)
        assert page.status_code == 200, address
        if not page.streaming and ".site." in page.resolver_match.func.__module__:
            for link in re.findall(r'href="(/leagues/[^"]*)"', page.text):
                kind = re.sub(r"(?<!season)=[^&]*|(?<=/)[\w.-]*\d[\w.-]*", "", link)
                if kind not in kinds:
                    kinds.add(kind)
                    waiting.append(link.replace("&amp;", "&"))

    assert len(kinds) > 20


def test_a_football_table_has_its_column_of_draws_before_any_game(client, harbour):
    assert '<abbr title="Drawn">' in client.get(f"{SITE}tables/").text


def test_members_read_who_made_a_ruling_and_the_public_reads_his_number(harbour):
    ana = person("Ana&Bo")
    joined(harbour, ana, "commissioner")
    ruling = {"kind": "deduct_points", "club": "Rovers", "points": 1, "reason": "Ask member 1."}
    seq = done(ana, "POST", "rulings/", ruling)["event"].partition("#")[2]

    for address in (f"{SITE}rulings/", f"{SITE}why/?event=harbour%23{seq}"):
        own, public = opened(ana, address).text, opened(None, address).text

        assert "Ana&amp;Bo deducted" in own
        assert "Ask member 1." in own
        assert "Member 1 deducted" in public
        assert "Ana" not in public
