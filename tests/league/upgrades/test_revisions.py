"""A release changes a rule. What was played stays as it was, and the next season takes it up."""

import pytest

from games.rulebooks import rulebook
from rules.core.charts import Charts, bad_chart
from rules.core.game import Outcome
from rules.season.business.money import fine
from rules.season.sport import Sport
from tests.league.upgrades.leagues import found_pair
from tests.league.world import Api


class Darts(Sport):
    """Each side throws a d6, and every week costs each club what the chart says."""

    name = "darts"
    texts = {"dues.csv": "10", "oche.csv": "237"}

    def charts(self):
        return Charts(self.texts)

    def prepare(self, opening, charts):
        return lambda table: Outcome(score=tuple(self.throw(table) for _ in opening.seats))

    def throw(self, table):
        return table.roll("throw", sides=6)

    def dues(self, office):
        return int(office.league.charts["dues.csv"])

    def end_week(self, office):
        for club in office.league.clubs:
            fine(office, club, self.dues(office), reason="Dues", cause=office.cause, rule="1")


class DoubleDarts(Darts):
    """A throw is 100 and a d20, and a new chart multiplies the dues."""

    revision = 2
    texts = {"dues.csv": "20", "oche.csv": "244", "times.csv": "3"}

    def throw(self, table):
        return 100 + table.roll("throw", sides=20)

    def dues(self, office):
        return super().dues(office) * int(office.league.charts["times.csv"])

    def check_charts(self, charts):
        if charts.texts["oche.csv"] == "0":
            raise bad_chart("oche.csv", ["It is too near."])


def scores(commish, season):
    games = commish.json("games", "pair", "--season", season)
    return [goals for game in games for goals in game["score"]]


def dues(commish, season):
    return {each["amount"] for each in commish.json("fines", "pair", "--season", season)}


def load_chart(commish, path, text):
    path.write_text(text)
    commish.json("charts", "load", "pair", path)


def test_a_season_keeps_its_revision_and_the_next_takes_the_new_one(commish, install, tmp_path):
    install(Darts())
    found_pair("darts")
    commish.json("advance", "pair")
    commish.json("export", "pair", tmp_path / "before")

    install(Darts(), DoubleDarts())
    commish.json("advance", "pair", "--seasons", 2)

    assert [1 <= each <= 6 for each in scores(commish, 1)] == [True] * 4
    assert [101 <= each <= 120 for each in scores(commish, 2)] == [True] * 4
    assert (dues(commish, 1), dues(commish, 2)) == ({10}, {60})
    assert commish.json("verify", tmp_path / "before")["games"] == 1
    assert commish.json("rebuild", "pair", "--check")["games"] == 4
    commish.json("export", "pair", tmp_path / "after")

    install(Darts())
    problem = commish.json("verify", tmp_path / "after", status=1)["problem"]
    assert "Revision 2 of the darts rules is not installed. Upgrade" in problem
    assert commish.json("advance", "pair", status=2)["code"] == "no_such_revision"


@pytest.mark.parametrize("rule", ["throw", "dues"])
def test_a_rule_that_is_changed_without_a_revision_fails_the_replay(commish, install, rule):
    install(Darts())
    found_pair("darts")
    commish.json("advance", "pair")

    install(type("Careless", (Darts,), {rule: lambda self, table: 7})())

    assert not commish.json("rebuild", "pair", "--check", status=1)["ok"]


def test_a_commissioners_own_chart_outlasts_a_revision(commish, install, tmp_path):
    install(Darts())
    found_pair("darts")
    load_chart(commish, tmp_path / "dues.csv", "5")

    install(Darts(), DoubleDarts())
    commish.json("advance", "pair", "--seasons", 2)

    assert dues(commish, 2) == {15}


def test_a_league_stays_behind_until_a_revision_can_read_its_charts(commish, install, tmp_path):
    install(Darts())
    found_pair("darts")
    load_chart(commish, tmp_path / "oche.csv", "0")

    install(Darts(), DoubleDarts())
    commish.json("advance", "pair", "--seasons", 1)
    assert Api("pair").get("")["revision"] == 1
    load_chart(commish, tmp_path / "oche.csv", "1")
    commish.json("advance", "pair", "--seasons", 1)
    assert Api("pair").get("")["revision"] == 2


@pytest.mark.slow
@pytest.mark.parametrize("name", ["football", "hockey", "slapshot"])
def test_each_shipped_sport_can_be_revised_by_extending_it(commish, install, name):
    first = rulebook(name)

    class Revised(type(first)):
        revision = first.revision + 1

        def charts(self):
            return Charts(super().charts().texts | {"weather.csv": "sides\n4\n"})

        def prepare(self, opening, charts):
            game, sides = super().prepare(opening, charts), int(charts.texts["weather.csv"][-2])
            return lambda table: table.roll("weather", sides=sides) and game(table)

        def end_week(self, office):
            office.roll("forecast", sides=4)
            super().end_week(office)

    def with_weather(season):
        games = {each["id"].partition("-")[0] for each in season_of(season)}
        events = (books.results(f"games/{game}/events/?limit=2")[1] for game in games)
        return {event.get("for") == "weather" for event in events}

    def season_of(season):
        return commish.json("games", "pair", "--season", season)

    books = Api.with_role(found_pair(name), "auditor")
    install(first, Revised())
    commish.json("advance", "pair", "--seasons", 2)

    assert (with_weather(1), with_weather(2)) == ({False}, {True})
    assert commish.json("rebuild", "pair", "--check")["ok"]
