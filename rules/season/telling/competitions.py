"""Cups, play-offs and nations."""

from rules.core.words import count, series, words
from rules.season.competitions import facts, sides
from rules.season.telling.registry import Names, tells


@tells
def _competition_planned(event: facts.CompetitionPlanned, names: Names) -> str:
    return f"{event.title} was put in the season's programme"


@tells
def _groups_drawn(event: facts.GroupsDrawn, names: Names) -> str:
    return f"{names.competition(event.competition)} drew {count(len(event.groups), 'group')}"


@tells
def _group_table_published(event: facts.GroupTablePublished, names: Names) -> str:
    table = "final table" if event.final else "table"
    return f"{names.competition(event.competition)} published the {table} of group {event.group}"


@tells
def _knockout_entered(event: facts.KnockoutEntered, names: Names) -> str:
    return f"the entrants to the knock-out of {names.competition(event.competition)} were settled"


@tells
def _ties_drawn(event: facts.TiesDrawn, names: Names) -> str:
    ties = count(len(event.ties), "tie")
    return f"{names.competition(event.competition)} drew {ties} for its {words(event.phase)}"


@tells
def _tie_decided(event: facts.TieDecided, names: Names) -> str:
    tie = f"tie {event.tie} in the {words(event.phase)} of {names.competition(event.competition)}"
    if event.verdict.winner is None:
        return f"nobody was left to win {tie}"
    return f"{names.club(event.verdict.winner)} won {tie}, by {words(event.verdict.by)}"


@tells
def _competition_finished(event: facts.CompetitionFinished, names: Names) -> str:
    winners = [names.club(club) for club, place in event.placings.items() if place == 1]
    won = f", won by {series(winners)}" if winners else ""
    return f"{names.competition(event.competition)} finished{won}"


@tells
def _clubs_linked(event: sides.ClubsLinked, names: Names) -> str:
    clubs = ", ".join(map(names.club, event.clubs)) or "no club"
    return f"{names.club(event.nation)} was linked to {clubs}"


@tells
def _selectors_set(event: sides.SelectorsSet, names: Names) -> str:
    clubs = ", ".join(map(names.club, event.clubs)) or "no club"
    return f"next in line to run {names.club(event.nation)}: {clubs}"
