"""Games between team files, outside any league."""

import secrets
from collections.abc import Iterator, Mapping, Sequence
from hashlib import sha256

from games.play import play
from games.streams import Stream
from rules.core.codec import chain, chain_start, digest, encode
from rules.core.decimals import usual_decimals
from rules.core.dice import KeyedDice, commitment
from rules.core.errors import Refused
from rules.core.events import Json
from rules.core.game import GameOpened, Outcome
from rules.core.live import ResultTable, ScratchTable
from rules.core.options import resolve
from rules.core.rulebook import HasWorksheet, Rulebook, TeamFile

GAME_ID = "exhibition"


class Exhibition:
    """Two sides, ready to meet any number of times. The first game's key is the seed's hash."""

    def __init__(
        self,
        rules: Rulebook,
        teams: Sequence[TeamFile],
        *,
        seed: str | None = None,
        options: Mapping[str, object] = {},
        context: Json | None = None,
    ) -> None:
        self.rules = rules
        self.charts = rules.charts()
        self.key = secrets.token_bytes(32) if seed is None else sha256(seed.encode()).digest()
        with usual_decimals():
            values, seats = resolve([rules.game_options], options), rules.seat_teams(teams)
        self.opening = GameOpened(
            game=GAME_ID,
            rulebook=rules.name,
            revision=rules.revision,
            dice="seed",
            commitment=commitment(self.key),
            charts=self.charts.digest,
            options=values,
            context=context or {},
            seats=seats,
        )

    def outcomes(self, games: int) -> Iterator[Outcome]:
        """Only the first is sure to have its players' lines."""
        with usual_decimals():
            game = self.rules.prepare(self.opening, self.charts)
        for number in range(1, games + 1):
            with usual_decimals():
                outcome = game(self._table(number))
            yield outcome

    def _table(self, game: int) -> ScratchTable:
        if game == 1:
            return ScratchTable(KeyedDice(self.key))
        return ResultTable(digest(self.key, b"%d" % game))

    def first_game(self) -> Stream:
        """Play the first game with every event recorded."""
        with usual_decimals():
            events = [self.opening, *play(self.opening, self.key, self.charts)]
        return self.stream_of([encode(seq, event) for seq, event in enumerate(events, start=1)])

    def stream_of(self, lines: Sequence[bytes]) -> Stream:
        head = chain(chain_start(GAME_ID), lines).hex()
        return Stream(
            id=GAME_ID, events=len(lines), head=head, lines=lines, charts=self.charts.texts
        )

    def worksheet(self) -> tuple[Json, ...]:
        if not isinstance(self.rules, HasWorksheet):
            raise Refused("no_worksheet", f"All of a {self.rules.name} game depends on the dice.")
        return self.rules.worksheet(self.opening, self.charts)
