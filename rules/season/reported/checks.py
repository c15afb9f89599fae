"""Whether a report can be true of its game, as the league now stands."""

from collections.abc import Iterable, Iterator, Sequence

from rules.core.errors import Fault, Refused
from rules.core.events import ClubId
from rules.core.words import count, words
from rules.season.reported.policy import Reporting
from rules.season.state import Fixture, League
from rules.season.state.reports import GOAL, INJURY, PLAYED, SUSPENSION, GameReport, Mention


def bad_report(faults: Iterable[Fault]) -> Refused:
    return Refused("bad_report", "The report cannot be used.", faults)


def report_faults(
    league: League, fixture: Fixture, rules: Reporting, report: GameReport
) -> Iterator[Fault]:
    yield from rules.faults(league, fixture, report)
    if report.shootout and report.shootout[0] == report.shootout[1]:
        yield Fault("shootout", "A shoot-out cannot end level.")
    for mention in report.mentions:
        if mention.club not in fixture.clubs:
            name = league.club_name(mention.club)
            yield Fault(mention.place, f"{name} does not play in {fixture.game}.")
    for club, goals in zip(fixture.clubs, rules.scored_in_play(report), strict=True):
        mentions = [each for each in report.mentions if each.club == club]
        yield from _side_faults(league, fixture, club, rules, mentions)
        if extra := [each for each in mentions if each.kind == GOAL][goals:]:
            scored = f"{league.clubs[club].name} scored {count(goals, 'goal')} in play"
            yield Fault(extra[0].place, f"{scored}, but the report lists {goals + len(extra)}.")
    yield from repeats(report, (PLAYED, SUSPENSION, INJURY))


def repeats(report: GameReport, kinds: Sequence[str]) -> Iterator[Fault]:
    """Yield a fault for each mention, of these kinds, that its player has had already."""
    first: dict[object, Mention] = {}
    for mention in report.mentions:
        earlier = first.setdefault((mention.kind, mention.club, mention.player), mention)
        if earlier is not mention and mention.kind in kinds:
            yield Fault(mention.place, f"It repeats {earlier.place}.")


def _side_faults(
    league: League, fixture: Fixture, club: ClubId, rules: Reporting, mentions: Sequence[Mention]
) -> Iterator[Fault]:
    squad = {player.id for player in league.squad(club)}
    out = rules.hindrances(league, fixture, club)
    for mention in mentions:
        player = league.players.get(mention.player or 0)
        name = player.name if player else f"Player {mention.player}"
        if mention.kind not in rules.credits:
            yield Fault(mention.place, "A report in this sport has no such part.")
        elif mention.kind in rules.team_offences:
            if mention.player is not None:
                yield Fault(mention.place, f"A {words(mention.kind)} names no player.")
        elif mention.player is None:
            yield Fault(mention.place, "It must name a player.")
        elif mention.player not in squad:
            yield Fault(mention.place, f"{name} does not play for {league.clubs[club].name}.")
        elif mention.player in out:
            yield Fault(mention.place, f"{name} {out[mention.player]}, and cannot have played.")
