"""The form for reporting a game that was played elsewhere."""

from collections.abc import Collection, Iterator

from rules.core.events import ClubId
from rules.core.words import words
from rules.season.paperwork.layout import (
    Box,
    Layout,
    Option,
    Row,
    Section,
    listing,
    player_options,
)
from rules.season.reported.form import SIDES
from rules.season.reported.policy import Reporting
from rules.season.state import Fixture, League, Player, reports

_NOBODY = "Nobody"


def report_layout(league: League, fixture: Fixture, rules: Reporting) -> Layout:
    extras = rules.extras(league, fixture)
    goals = [
        Box(f"[{index}]", league.clubs[club].name, "number")
        for index, club in enumerate(fixture.clubs)
    ]
    score = [Row(goals, "score")]
    if "overtime" in extras:
        score.append(Row([Box("overtime", "Won in overtime", "flag")]))
    sections = [Section("Score", score, "score", whole=True)]
    if "shootout" in extras:
        rows = [Row(goals, "shootout")]
        sections.append(
            Section("Shoot-out", rows, "shootout", rules.shootout_note, folded=True, whole=True)
        )
    for side, club in zip(SIDES, fixture.clubs, strict=True):
        sections += _side(league, fixture, rules, side, club, extras)
    return sections


def _side(
    league: League,
    fixture: Fixture,
    rules: Reporting,
    side: str,
    club: ClubId,
    extras: Collection[str],
) -> Iterator[Section]:
    out, name = rules.hindrances(league, fixture, club), league.clubs[club].name
    fit = [player for player in league.squad(club) if player.id not in out]
    squad = player_options(fit)
    player = Box("player", "Player", options=squad, blank=_NOBODY)
    games = Box("games", "Games out", "number")

    def seldom(title: str, field: str, noun: str, *boxes: Box) -> Section:
        return listing(f"{name}: {title}", f"{side}.{field}", noun, *boxes, folded=True)

    if reports.GOAL in rules.credits:
        assists = (
            Box(f"assists[{index}]", f"Assist {index + 1}", options=squad, blank=_NOBODY)
            for index in range(rules.most_assists)
        )
        scorer = Box("player", "Scorer", options=squad, blank=_NOBODY)
        yield listing(f"{name}: goals", f"{side}.goals", "Goal", scorer, *assists)
    if rules.offences:
        kinds = [Option(kind, words(kind).capitalize()) for kind in rules.offences]
        kind = Box("kind", "What for", options=kinds, blank="Nothing")
        yield seldom(rules.offences_called, "offences", "Offence", player, kind)
    if reports.SUSPENSION in rules.credits:
        yield seldom("suspensions", "suspensions", "Suspension", player, games)
    if reports.INJURY in rules.credits:
        costs = (Box("stamina", "Stamina lost", "number"), Box("retires", "He retires", "flag"))
        more = (box for box in costs if box.field in extras)
        yield seldom("injuries", "injuries", "Injury", player, games, *more)
    if reports.PLAYED in rules.credits:
        rows = list(_played(rules, f"{side}.played", fit))
        about = "Anyone named above has played already."
        yield Section(f"{name}: who played", rows, f"{side}.played", about, folded=True)


def _played(rules: Reporting, place: str, fit: list[Player]) -> Iterator[Row]:
    if starters := [each for each in fit if each.position == rules.starting_position]:
        box = Box("", "Started in goal", options=player_options(starters), blank=_NOBODY)
        yield Row([box], f"{place}[0]")
    label = "The others who played" if starters else "Players"
    yield Row([Box("", label, "many", player_options(fit))], place)
