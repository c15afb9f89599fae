"""Carrying a changed result into tables, groups and brackets, as far as they can still change."""

from collections.abc import Sequence
from typing import Any

from rules.competition.brackets import Place
from rules.core.events import ClubId, Fact
from rules.season.competitions import corrections
from rules.season.competitions.corrections import RULE, games_from, has_begun
from rules.season.competitions.facts import KnockoutEntered
from rules.season.competitions.knockouts import verdict_of
from rules.season.competitions.progress import update_competitions
from rules.season.competitions.state import GROUPS, Competition
from rules.season.divisions import publish_tables
from rules.season.office import Office
from rules.season.rulings.dates import make_way, still_possible
from rules.season.rulings.facts import LeftStanding, Status
from rules.season.sport import Sport
from rules.season.state import LEAGUE, Fixture


def reconsider(office: Office, sport: Sport, fixture: Fixture) -> None:
    """Draw the consequences of a fixture's result, which is not what it was."""
    if fixture.is_friendly:
        return
    if fixture.competition == LEAGUE:
        sport.after_ruling(office)
        reconsider_tables(office, sport)
        return
    competition = office.league.season.competitions[fixture.competition]
    if fixture.phase != GROUPS:
        _reopen_tie(office, competition, fixture)
    for name, group in competition.groups.items():
        if group.final and fixture.game in group.games:
            office.note(
                corrections.GroupReopened(competition=competition.id, group=name, rule=RULE)
            )
    drawn = competition.entrants is not None
    update_competitions(office, sport)
    if drawn and fixture.phase == GROUPS and competition.groups_are_over:
        _qualify_again(office, sport, competition)


def reconsider_tables(office: Office, sport: Sport) -> None:
    """Once the tables are final, play-offs may have been seeded from them."""
    season = office.league.season
    publish_tables(office)
    if season.tables_final:
        for competition in season.competitions.values():
            if competition.ties and not competition.groups:
                _qualify_again(office, sport, competition)
        update_competitions(office, sport)


def _reopen_tie(office: Office, competition: Competition, fixture: Fixture) -> None:
    league, tie = office.league, competition.tie_of(fixture.phase, fixture.game)
    verdict = verdict_of(league, competition, fixture.phase, tie)
    if tie.verdict is None or verdict == tie.verdict:
        return
    winner, following = tie.verdict.winner, competition.drawn_after(fixture.phase)
    if following and not (verdict and verdict.winner == winner):
        onward = games_from(competition, following, [winner]) if winner else []
        if not winner or has_begun(league.season, onward):
            office.note(
                LeftStanding(
                    what="tie",
                    competition=competition.id,
                    phase=fixture.phase,
                    club=winner,
                    rule=RULE,
                )
            )
            return
    number = competition.ties[fixture.phase].index(tie) + 1
    office.note(
        corrections.TieReopened(
            competition=competition.id, phase=fixture.phase, tie=number, rule=RULE
        )
    )
    for each in (league.season.fixtures[game] for game in tie.games):
        if each.stage == "cancelled" and verdict is None:
            make_way(office, each, still_possible(league, each, Status.of(each)))


def _qualify_again(office: Office, sport: Sport, competition: Competition) -> None:
    """Each club that has earned a place takes that of one that has not. The draw is kept."""
    old, first = competition.entrants or (), competition.phases[0].name
    clubs = [club for club in old if club]
    is_late = has_begun(office.league.season, games_from(competition, first, clubs))
    new = _Enquiry(office, rolls=bool(competition.groups) and not is_late).ask(sport, competition)
    others = None if new is None else _successors(competition, old, new)
    if others and not is_late:
        corrections.take_places(office, competition, first, others)
    elif others or (others is None and competition.groups):
        office.note(LeftStanding(what="entrants", competition=competition.id, rule=RULE))


def _successors(
    competition: Competition, old: Sequence[Place], new: Sequence[Place]
) -> dict[ClubId, ClubId] | None:
    if [club is None for club in old] != [club is None for club in new]:
        return None
    if competition.draw == "hat":
        old, new = [it for it in old if it not in new], [it for it in new if it not in old]
    pairs = zip(old, new, strict=True)
    return {one: other for one, other in pairs if one and other and one != other}


class _Answered(Exception):
    def __init__(self, entrants: Sequence[Place] | None) -> None:
        self.entrants = entrants


class _Enquiry(Office):
    """Asks a sport who would qualify now, and enters nothing but any lots that it `rolls`."""

    def __init__(self, office: Office, *, rolls: bool) -> None:
        super().__init__(office.league, office)
        self._rolls = rolls

    def ask(self, sport: Sport, competition: Competition) -> Sequence[Place] | None:
        try:
            sport.qualify(self, competition)
        except _Answered as answer:
            return answer.entrants
        return None

    def roll(self, purpose: str, **terms: Any) -> int:
        if not self._rolls:
            raise _Answered(None)
        return super().roll(purpose, **terms)

    def note(self, fact: Fact) -> int:
        raise _Answered(fact.entrants if isinstance(fact, KnockoutEntered) else None)
