"""The league's rulings, and making one: choose its kind and its subject, preview it, confirm it."""

from collections.abc import Callable, Iterable, Sequence
from itertools import groupby
from typing import Any, NamedTuple, TypeVar

from django import forms

from league.access.viewer import Viewer
from league.pages.commissioner.base import OfficePage
from league.pages.commissioner.fields import Choices, pick
from league.pages.commissioner.ruling_forms import RULING_FORMS, RulingForm
from league.queries.choices import (
    NamedFixture,
    has_players,
    named_fixtures,
    season_fixtures,
    signed_players,
)
from league.queries.clubs import player_names
from league.queries.disputes import dispute
from league.queries.games import TO_COME
from league.queries.impact import Ruled
from league.queries.leagues import club_names, league_row, sport_of
from league.queries.rulings import Ruling, rulings
from rules.core.errors import NotFound
from rules.core.words import count, money
from rules.season.telling.registry import actor
from rules.season.telling.rulings import status_in_words

T = TypeVar("T")

_FIGURES: dict[str, Callable[[Any], str]] = {
    "score": lambda score: "-".join(map(str, score)),
    "points": lambda points: count(points, "point"),
    "games": lambda games: count(games, "game"),
    "amount": money,
}


class Listed(NamedTuple):
    ruling: Ruling
    title: str
    about: str


def named_rulings(viewer: Viewer, found: Sequence[Ruling]) -> list[Listed]:
    """Put names to rulings, the newest first."""

    def every(term: str) -> list[Any]:
        return [each.terms[term] for each in found if term in each.terms]

    fixtures, clubs = named_fixtures(viewer, every("game")), club_names(viewer)
    names: dict[str, dict[Any, str]] = {
        "ruling": {each.seq: RULING_FORMS[each.kind].title for each in found},
        "game": {game: fixture.name for game, fixture in fixtures.items()},
        "player": player_names(viewer, every("player")),
        "club": clubs,
        "partner": clubs,
    }

    def about(ruling: Ruling) -> str:
        terms = ruling.terms
        named = [names[term].get(terms[term], "an earlier one") for term in names if term in terms]
        return ", ".join(named + [say(terms[it]) for it, say in _FIGURES.items() if it in terms])

    return [Listed(each, RULING_FORMS[each.kind].title, about(each)) for each in reversed(found)]


def ruling_kinds(viewer: Viewer) -> list[type[RulingForm]]:
    """Leave out those that the sport gives no meaning."""
    sport, players = sport_of(league_row(viewer)), has_players(viewer)
    return [
        form
        for form in RULING_FORMS.values()
        if (players or (form.subject != "player" and form.kind != "dispensation"))
        and not (sport.has_boards and form.kind == "deduct_points")
        and (sport.has_money or form.kind != "fine")
        and (sport.has_nations or form.kind != "swap_nations")
    ]


class Rulings(OfficePage):
    template = "commissioner/rulings.html"
    by_season = True

    def values(self) -> dict[str, Any]:
        found = rulings(self.viewer, season=self.season) if self.season else []
        return {"rulings": named_rulings(self.viewer, found)}


class Rule(OfficePage):
    """`?kind=` and the kind's subject lead to its form. `?dispute=` is where to go after."""

    tab = "office_rulings"

    def admit(self) -> None:
        super().admit()
        asked, number = self.request.GET, self.number("dispute")
        self.dispute = dispute(self.viewer, number) if number else None
        self.kind = RULING_FORMS.get(asked.get("kind", ""))
        if self.kind is None:
            if asked.get("kind"):
                raise NotFound("no_such_page", "There is no such kind of ruling.")
            self.template = "commissioner/rule/kinds.html"
        elif self.kind.subject and not asked.get(self.kind.subject):
            self.template = "commissioner/rule/subject.html"
        else:
            self.template, self.actions = "commissioner/rule/terms.html", (self.kind,)

    def values(self) -> dict[str, Any]:
        values: dict[str, Any] = {"kind": self.kind, "dispute": self.dispute}
        if self.kind is None:
            return values | {"kinds": self._kinds_offered()}
        if self.actions and self.kind.subject == "ruling":
            undone = [it for it in rulings(self.viewer) if it.seq == self.number("ruling")]
            values["undone"] = named_rulings(self.viewer, undone)
        if subject := not self.actions and self.kind.subject:
            choices = self._subjects(self.kind)
            chooser = forms.Form()
            chooser.fields[subject] = pick(subject.capitalize(), choices)
            values["chooser"] = chooser if choices else None
        return values

    def _kinds_offered(self) -> list[type[RulingForm]]:
        """From a game's page or a player's, those that are about one. A dispute may need any."""
        every = ruling_kinds(self.viewer)
        fitting = [kind for kind in every if kind.subject and self.request.GET.get(kind.subject)]
        return fitting if fitting and not self.dispute else every

    def preview_values(self, form: Any) -> dict[str, Any]:
        ruled: Ruled = form.shown
        impact = ruled.impact
        games = named_fixtures(self.viewer, [it.game for it in impact.games + impact.later_games])
        changes = [
            (
                games.get(it.game),
                it.before and status_in_words(it.before),
                status_in_words(it.after),
            )
            for it in impact.games
        ]
        return {
            "preview": impact,
            "summary": "You" + ruled.summary[len(actor(str(self.viewer.by))) :],
            "changes": changes,
            "later": [games[it.game] for it in impact.later_games],
        }

    def _subjects(self, kind: type[RulingForm]) -> Choices:
        viewer = self.viewer
        if kind.subject == "player":
            return grouped(
                signed_players(viewer),
                lambda it: it.club_name,
                lambda it: (it.id, f"{it.name} ({it.position})"),
            )
        if kind.subject == "ruling":
            standing = [it for it in named_rulings(viewer, rulings(viewer)) if it.ruling.stands]
            return grouped(
                standing,
                lambda it: f"Season {it.ruling.season}",
                lambda it: (it.ruling.seq, f"{it.title}: {it.about}"),
            )
        fixtures, week = season_fixtures(viewer), self.league.week
        if kind.kind in ("postpone", "dispensation"):
            fixtures = [it for it in fixtures if it.status in TO_COME]
        elif kind.kind in ("void", "replay"):
            fixtures = [it for it in fixtures if it.status not in ("scheduled", "open")]
        # The games that are most likely to be meant are the nearest in time.
        fixtures.sort(key=lambda it: (abs(it.week - week), it.week))
        return by_week(fixtures)


def grouped(
    items: Iterable[T], heading: Callable[[T], str], choice: Callable[[T], tuple[object, str]]
) -> Choices:
    return [(title, list(map(choice, group))) for title, group in groupby(items, heading)]


def by_week(fixtures: Iterable[NamedFixture]) -> Choices:
    return grouped(fixtures, lambda it: f"Week {it.week}", lambda it: (it.id, fixture_label(it)))


def fixture_label(fixture: NamedFixture) -> str:
    if fixture.score:
        return f"{fixture.name}, {_FIGURES['score'](fixture.score)}"
    return fixture.name if fixture.status in TO_COME else f"{fixture.name}, {fixture.status}"
