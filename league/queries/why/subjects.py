"""The questions that can be asked without knowing any event's number."""

from collections.abc import Callable
from functools import partial

from league.access.viewer import Viewer
from league.projections.models import AbsenceRow
from league.queries.clubs import known_player
from league.queries.leagues import league_row, season_of
from league.queries.why.chain import Chain, Link
from league.queries.why.money import explain_balance, explain_fines
from league.queries.why.places import explain_place
from league.queries.why.reader import Reader
from rules.core.errors import Refused
from rules.core.words import count
from rules.season.state import AbsenceKind


def _explain_absence(kind: AbsenceKind, chain: Chain, typed: str, season: int) -> None:
    """Tell those that he has still to serve, or else all that he had in the season."""
    reader = chain.reader
    player = known_player(reader.viewer, typed)
    rows = AbsenceRow.objects.filter(league=reader.viewer.league, player=player.number, kind=kind)
    rows = rows.filter(cancelled_by=None)
    state = "injured" if kind == "injury" else "suspended"
    current = season == league_row(reader.viewer).season
    if current and player.club and (shown := list(rows.filter(games_left__gt=0))):
        left = count(sum(row.games_left for row in shown), "more game")
        text = f"{player.name} is {state} for {left}"
    else:
        shown = list(rows.filter(season=season))
        often = "once" if len(shown) == 1 else f"{len(shown)} times"
        times = f"was {state} {often}" if shown else f"was not {state}"
        text = f"{player.name} {times} in season {season}"
        text += ", and has no game still to miss for it" if shown and current else ""
    refs = [reader.cite(entry) for entry in sorted((row.entry for row in shown), reverse=True)]
    chain.say(kind, text, 0, refs)
    for ref in refs:
        chain.follow(reader.read(ref), 1)


SUBJECTS: dict[str, Callable[[Chain, str, int], None]] = {
    "event": lambda chain, ref, season: chain.explain(ref),
    "place": explain_place,
    "suspension": partial(_explain_absence, "suspension"),
    "injury": partial(_explain_absence, "injury"),
    "fines": explain_fines,
    "balance": explain_balance,
}


def explain(viewer: Viewer, *, season: int | None = None, **asked: str | None) -> list[Link]:
    """Answer one question, such as `event="north#12"` or `place="Rovers"`."""
    given = {subject: typed for subject, typed in asked.items() if typed is not None}
    if len(given) != 1:
        raise Refused("bad_fields", f"Ask about exactly one of: {', '.join(SUBJECTS)}.")
    ((subject, typed),) = given.items()
    chain = Chain(Reader(viewer))
    SUBJECTS[subject](chain, typed, season_of(league_row(viewer), season))
    return chain.links
