"""Keeps each intervention, with the club that its author had at the time."""

from collections.abc import Iterator
from typing import NamedTuple

from games import log
from league.access.viewer import member_name
from league.deadlines.turns import CALENDAR
from league.projections.business import dated
from league.projections.deeds import Deed, deeds_in, hands_in, sides_of
from league.projections.models import DisputeRow, GameRow, InterventionRow
from league.projections.parts import Part, sees
from league.projections.storage import upsert
from rules.core.events import ClubId
from rules.season.dice_source import dice_source
from rules.season.inputs import Act, GameFinished
from rules.season.questions import BOT
from rules.season.state import League

_GAMES_AT_ONCE = 64


class _Moment(NamedTuple):
    seq: int
    when: dict[str, int]
    sides: dict[str, list[ClubId]]
    """Those that each manager ran."""
    playing: list[ClubId]
    """The sides of the game, unless its season is closed. A draw may yet change them."""


class InterventionsProjector(Part):
    """It saves after games and disputes, whose rows say which clubs a deed touches."""

    def __init__(self, league: League) -> None:
        super().__init__(league)
        self._deeds: list[tuple[_Moment, Act, Deed]] = []
        self._games: dict[str, _Moment] = {}

    @sees
    def _finished(self, seq: int, event: GameFinished) -> None:
        league = self._league
        fixture = league.fixture(event.game)
        if dice_source(league, fixture) == "typed" or any(map(league.run_by, fixture.clubs)):
            self._games[event.game] = self._moment(seq, event.game)

    @sees
    def _acted(self, seq: int, event: Act) -> None:
        if event.by not in (BOT, CALENDAR):
            for deed in deeds_in(self._league, event):
                self._deeds.append((self._moment(seq, deed.game), event, deed))

    def save(self) -> None:
        slug = self._league.slug
        for moment, event, deed in self._deeds:
            upsert(slug, [self._row(moment, deed, event.by, event.type_name())])
        for row in self._rows_of_games():
            upsert(slug, [row])

    def _moment(self, seq: int, game: str) -> _Moment:
        league = self._league
        managers = (member_name(each.number) for each in league.members.values() if each.club)
        sides = {by: sides_of(league, by) for by in managers}
        fixture = league.season.fixtures.get(game)
        return _Moment(seq, dated(league), sides, list(fixture.clubs) if fixture else [])

    def _rows_of_games(self) -> Iterator[InterventionRow]:
        """Typed dice and answers are in a game's own stream."""
        games = list(self._games)
        for start in range(0, len(games), _GAMES_AT_ONCE):
            for game, stream in log.whole_streams(games[start : start + _GAMES_AT_ONCE]).items():
                moment, hands = self._games[game], hands_in(stream.lines)
                for by in dict.fromkeys(by for by, _ in hands):
                    if (by, None) in hands:
                        yield self._row(moment, Deed(kind="typed_in", game=game), by, "dice_typed")
                    own = moment.sides.get(by, [])
                    if clubs := tuple(
                        it for who, it in hands if who == by and it and it not in own
                    ):
                        deed = Deed(kind="for_another", clubs=clubs, game=game)
                        yield self._row(moment, deed, by, "answered_in_game")

    def _row(self, moment: _Moment, deed: Deed, by: str, type_name: str) -> InterventionRow:
        by = deed.by or by
        sides, playing = moment.sides.get(by, []), moment.playing or self._sides_in(deed.game)
        clubs = list(deed.clubs) or playing or self._clubs_of(deed.about)
        return InterventionRow(
            **moment.when,
            seq=moment.seq,
            by=by,
            kind=deed.kind,
            deed=deed.deed or type_name,
            game=deed.game,
            reason=deed.reason,
            clubs=clubs,
            authors_club=sides[0] if sides else "",
            own=not {*clubs, *playing, *deed.unnamed}.isdisjoint(sides),
        )

    def _sides_in(self, game: str) -> list[ClubId]:
        row = GameRow.objects.filter(league=self._league.slug, game=game).first() if game else None
        return row.clubs if row else []

    def _clubs_of(self, seq: int | None) -> list[ClubId]:
        """Return those of a dispute, or of a ruling that is reversed."""
        if seq is None:
            return []
        disputes = DisputeRow.objects.filter(league=self._league.slug, number=seq)
        rulings = InterventionRow.objects.filter(league=self._league.slug, seq=seq)
        clubs = disputes.values_list("parties", flat=True) or rulings.values_list(
            "clubs", flat=True
        )
        return next(iter(clubs), [])
