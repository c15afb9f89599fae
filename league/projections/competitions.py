"""Keeps every season's cups and play-offs, and who runs each nation."""

from typing import TypeAlias

from league.projections.models import CompetitionRow, NationRow
from league.projections.parts import Part, sees
from league.projections.storage import upsert
from rules.season import inputs
from rules.season.competitions.facts import CompetitionFact
from rules.season.competitions.sides import SelectorsSet
from rules.season.rulings.facts import GameReplaced, LinksChanged
from rules.season.shape.membership import ClubLeft
from rules.season.shape.withdrawals import WithdrawalSettled
from rules.season.state import League

_Handover: TypeAlias = (
    SelectorsSet
    | LinksChanged
    | inputs.RoleGranted
    | inputs.RoleRevoked
    | inputs.LeagueRestored
    | WithdrawalSettled
    | ClubLeft
)
"""What can change who runs a nation."""


class CompetitionsProjector(Part):
    def __init__(self, league: League) -> None:
        super().__init__(league)
        self._competitions: dict[tuple[int, str], CompetitionRow] = {}
        self._handed_over = False

    @sees
    def _changed(self, seq: int, event: CompetitionFact) -> None:
        self._see_competition(event.competition)

    @sees
    def _game_replaced(self, seq: int, event: GameReplaced) -> None:
        season = self._league.season
        if (competition := season.fixtures[event.game].competition) in season.competitions:
            self._see_competition(competition)

    @sees
    def _hands_changed(self, seq: int, event: _Handover) -> None:
        self._handed_over = True

    def save(self) -> None:
        league = self._league
        upsert(league.slug, list(self._competitions.values()))
        if self._handed_over:
            nations = [club.id for club in league.clubs.values() if club.kind == "nation"]
            rows = [NationRow(nation=each, run_by=league.run_by(each) or "") for each in nations]
            upsert(league.slug, rows)

    def _see_competition(self, competition: str) -> None:
        season = self._league.season
        # The row holds the state's own object, so `save` finds it as the last event left it.
        self._competitions[season.number, competition] = CompetitionRow(
            season=season.number,
            competition=competition,
            number=list(season.competitions).index(competition),
            state=season.competitions[competition],
        )
