"""What was really done in a game, for a person to change."""

import msgspec
from msgspec import Struct

from games.rulebooks import rulebook
from league.access.viewer import Viewer
from league.projections.snapshots import load_league_at
from league.queries.games import game_row
from league.whatif.forks.moments import before_lock
from league.whatif.forks.planning import check_may_fork
from league.whatif.forks.real import first_event, game_events
from rules.core.events import Choice, ClubId, Json, reference
from rules.core.waits import Asked
from rules.season.seals import open_fixture


class RealAnswer(Struct, frozen=True, kw_only=True):
    event: str
    club: ClubId
    purpose: str
    answer: str
    others: tuple[str, ...]


def team_sheet(viewer: Viewer, game: str, club: ClubId) -> str:
    """Return a club's orders for a game that was played, or a draft if it sent none."""
    check_may_fork(viewer)
    league = load_league_at(viewer.league, before_lock(game_row(viewer, game)))
    sport, fixture = rulebook(league.rulebook, league.revision), open_fixture(league, game, club)
    sent = {seat.club: seat.orders for seat in first_event(game).seats}[club]
    orders = msgspec.json.decode(sent, type=Json) if sent else {}
    orders.pop("nonce", None)
    orders = orders or sport.draft_orders(league, fixture, club)
    return sport.write_sheet(league, fixture, club, orders)


def real_answers(viewer: Viewer, game: str) -> list[RealAnswer]:
    """Return the answers to the questions that were put to people, in a game that is over."""
    check_may_fork(viewer)
    before_lock(game_row(viewer, game))
    events = game_events(game)
    return [
        RealAnswer(
            event=reference(game, seq),
            club=choice.club,
            purpose=choice.purpose,
            answer=choice.answer,
            others=tuple(option for option in asked.options if option != choice.answer),
        )
        for seq, choice in events.items()
        if isinstance(choice, Choice) and isinstance(asked := events.get(seq - 1), Asked)
    ]
