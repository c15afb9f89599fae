"""Games' luck, summed when it is first asked for, so that playing a week costs no more."""

from collections.abc import Callable, Iterator, Sequence
from functools import cache

from msgspec import msgpack

from games import log
from games.luck.summary import Summary, summarise
from games.play import OPENING_CODEC, game_codec
from league.projections.models import GameRow, LuckSums
from rules.core.charts import Charts
from rules.core.errors import Conflict
from rules.core.game import GameOpened
from rules.core.replay import Divergence

_BATCH = 50
_DECODER = msgpack.Decoder(Summary)


def summaries(
    games: Sequence[GameRow], charts_named: Callable[[str | None], dict[str, str]]
) -> dict[str, Summary]:
    """Return the sums of some finished games of one season."""
    if not games:
        return {}
    stored = LuckSums.objects.filter(league=games[0].league_id, season=games[0].season)
    if len(games) == 1:
        stored = stored.filter(game=games[0].game)
    found = dict(stored.values_list("game", "summary"))
    missing = [game for game in games if game.game not in found]
    charts = cache(lambda digest: Charts(charts_named(digest)))
    for start in range(0, len(missing), _BATCH):
        made = list(_made(missing[start : start + _BATCH], charts))
        LuckSums.objects.bulk_create(made, ignore_conflicts=True)
        found |= {each.game: each.summary for each in made}
    return {game.game: _DECODER.decode(found[game.game]) for game in games}


def _made(games: Sequence[GameRow], charts: Callable[[str | None], Charts]) -> Iterator[LuckSums]:
    streams = log.whole_streams([game.stream for game in games])
    for game in games:
        try:
            lines = list(streams[game.stream].lines)
            opening = OPENING_CODEC.decode(lines[0])
            assert isinstance(opening, GameOpened)
            events = list(map(game_codec(opening.rulebook, opening.revision).decode, lines))
            part = range(game.first, game.last + 1) if game.first and game.last else None
            summary = summarise(opening, charts(opening.charts), events, part)
        except (Divergence, LookupError, ValueError) as damage:
            problem = f"The log of {game.stream} is damaged. An audit of it says where."
            raise Conflict("damaged_log", problem) from damage
        yield LuckSums(
            league_id=game.league_id,
            game=game.game,
            season=game.season,
            summary=msgpack.encode(summary),
        )
