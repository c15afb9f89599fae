"""The forms that a manager fills in, each with what it starts from."""

from contextlib import suppress
from typing import Literal

from msgspec import Struct

from games.rulebooks import rulebook
from league.access.viewer import Forbidden, Viewer
from league.projections.snapshots import load_league
from league.queries.club_orders import draft_club_orders, sent_ballot, sent_club_orders
from league.queries.clubs import known_club
from league.queries.games import game_row
from league.queries.orders import check_unplayed, orders_row, sent_orders
from rules.core.errors import NotFound
from rules.core.events import ClubId, Json
from rules.season.business.orders import check_open
from rules.season.paperwork.business import ballot_layout, trade_layout
from rules.season.paperwork.layout import Layout
from rules.season.paperwork.report import report_layout
from rules.season.reported.decisions import reportable
from rules.season.seals import open_fixture
from rules.season.sport import Sport
from rules.season.state import League


class Paper(Struct, frozen=True):
    layout: Layout
    start: Json = {}
    source: Literal["draft", "sent", "standing", "unseen"] = "draft"
    """`unseen` is a draft, where there are sealed orders that the viewer may not see."""


def orders_paper(viewer: Viewer, game: str | None, club: ClubId) -> Paper:
    """With no game, it is for standing orders."""
    viewer.as_manager(club)
    league, sport = _league(viewer)
    if game is None:
        league.club(club)
    else:
        check_unplayed(viewer, game)
    fixture = None if game is None else open_fixture(league, game, club)
    layout = sport.orders_layout(league, fixture, club)
    with suppress(NotFound, Forbidden):
        return Paper(layout, sent_orders(viewer, game, club).orders, "sent")
    if fixture and sport.orders_hold:
        with suppress(NotFound, Forbidden):
            return Paper(layout, sent_orders(viewer, None, club).orders, "standing")
    coming = (each for each in league.season.fixtures.values() if not each.is_over)
    fixture = fixture or next((each for each in coming if club in each.clubs), None)
    draft = sport.draft_orders(league, fixture, club) if fixture else {}
    unseen = not viewer.runs(club) and orders_row(viewer.league, game, club)
    return Paper(layout, draft, "unseen" if unseen else "draft")


def club_orders_paper(viewer: Viewer, club: ClubId) -> Paper:
    draft = draft_club_orders(viewer, club)
    league, sport = _league(viewer)
    check_open(league, club)
    layout = sport.club_orders_layout(league, club)
    if club not in league.business.seals:
        return Paper(layout, draft)
    if not viewer.runs(club):
        return Paper(layout, draft, "unseen")
    sent, _ = sent_club_orders(viewer, club)
    return Paper(layout, draft | {key: sent[key] for key in sent if sent[key] is not None}, "sent")


def ballot_paper(viewer: Viewer, club: ClubId) -> Paper:
    viewer.as_manager(club)
    league, sport = _league(viewer)
    layout = ballot_layout(league, sport.awards(league), club)
    if club not in league.business.ballot_seals:
        return Paper(layout)
    if not viewer.runs(club):
        return Paper(layout, source="unseen")
    return Paper(layout, sent_ballot(viewer, club)[0], "sent")


def trade_paper(viewer: Viewer, club: ClubId, partner: str) -> Paper:
    viewer.as_manager(club)
    league, sport = _league(viewer)
    return Paper(trade_layout(league, sport, club, known_club(viewer, partner)))


def report_paper(viewer: Viewer, game: str) -> Paper:
    viewer.as_party(game_row(viewer, game).clubs)
    league, sport = _league(viewer)
    return Paper(report_layout(league, reportable(league, sport, game), sport.reporting))


def _league(viewer: Viewer) -> tuple[League, Sport]:
    league = load_league(viewer.league).league
    return league, rulebook(league.rulebook, league.revision)
