"""A preview of a season's end. It writes nothing, rolls nothing and never opens the vault."""

from collections.abc import Iterator, Sequence
from typing import Literal, TypeAlias

from msgspec import Struct

from games.rulebooks import rulebook
from league.access.viewer import Viewer
from league.projections.snapshots import load_league
from league.queries.club_changes import changes_in
from league.queries.standings import DivisionTable, standings
from rules.core.errors import Conflict
from rules.core.events import Event
from rules.core.words import count
from rules.season.closing import awaits_approval
from rules.season.entries import Honoured, Paid
from rules.season.facts import ClubMoved, PlayerLeft
from rules.season.preview import foresee
from rules.season.seals import ballots_due
from rules.season.sport import Sport
from rules.season.state import League

Stage: TypeAlias = Literal["in_play", "awaiting_approval", "closing"]


class DivisionChange(Struct, frozen=True, kw_only=True):
    club: str
    club_name: str
    from_division: int
    to_division: int


class ComingHonour(Struct, frozen=True, kw_only=True):
    kind: Literal["title", "award"]
    name: str
    winner: str
    club: str
    citation: str
    prize: int


class ComingPayment(Struct, frozen=True, kw_only=True):
    club: str
    club_name: str
    account: str
    """Such as `levy`, `prizes` or `write_offs`."""
    amount: int
    """Negative when the club pays."""
    reason: str


class Retirement(Struct, frozen=True, kw_only=True):
    player_id: int
    player: str
    club: str
    club_name: str
    reason: str


class SeasonEnd(Struct, frozen=True, kw_only=True):
    """What the steps that are still to be taken would do, if the season ended as it stands."""

    season: int
    stage: Stage
    steps_left: list[str]
    standings: list[DivisionTable]
    moves: list[DivisionChange]
    honours: list[ComingHonour]
    payments: list[ComingPayment]
    retirements: list[Retirement]
    still_open: list[str]
    """What play, votes, choices or the dice have yet to settle."""
    withheld: str | None
    """What is left out because you do not see the books."""


def season_end(viewer: Viewer) -> SeasonEnd:
    viewer.as_commissioner()
    league = load_league(viewer.league).league
    season, sport = league.season, rulebook(league.rulebook, league.revision)
    if not season.number:
        raise Conflict("no_season", f"{league.name} has no season under way.")
    foreseen = foresee(league, sport)
    events = [event for event in foreseen.events if _may_see(viewer, league, event)]
    return SeasonEnd(
        season=season.number,
        stage=_stage(league),
        steps_left=list(season.closing if season.ended else sport.closing_steps),
        standings=standings(viewer, season.number),
        moves=[_move(league, each) for each in events if isinstance(each, ClubMoved)],
        honours=[_honour(each) for each in events if isinstance(each, Honoured)],
        payments=[_payment(league, each) for each in events if isinstance(each, Paid)],
        retirements=[_retirement(league, each) for each in events if isinstance(each, PlayerLeft)],
        still_open=[
            *_open_to_play(league),
            *_open_to_people(league, sport),
            *_open_to_chance(foreseen.left_to_chance),
        ],
        withheld=_withheld(viewer, league),
    )


def _stage(league: League) -> Stage:
    if awaits_approval(league):
        return "awaiting_approval"
    return "closing" if league.season.played_out else "in_play"


def _may_see(viewer: Viewer, league: League, event: Event) -> bool:
    """Until play is over, who leads an award would tell of private ratings. So would its prize."""
    is_telling = isinstance(event, Paid) or (isinstance(event, Honoured) and event.kind == "award")
    if is_telling and not (viewer.books or league.season.played_out):
        return False
    return viewer.sight.covers(event.audience, getattr(event, "club", None))


def _withheld(viewer: Viewer, league: League) -> str | None:
    if viewer.books:
        return None
    hidden = "Other clubs' payments" if league.season.played_out else "Awards and payments"
    return f"{hidden} are left out, since you manage a club and have not opened the books."


def _open_to_play(league: League) -> Iterator[str]:
    season = league.season
    if waiting := [fixture for fixture in season.fixtures.values() if not fixture.is_over]:
        kind = "board" if waiting[0].is_board else "game"
        yield f"Still to be played: {count(len(waiting), kind)}."
    if titles := [each.title for each in season.competitions.values() if each.placings is None]:
        yield f"Not yet won: {', '.join(titles)}."
    if not season.tables_final:
        lots = "" if season.order else " Clubs that end level may have to draw lots."
        yield f"The tables are not final.{lots}"


def _open_to_people(league: League, sport: Sport) -> Iterator[str]:
    if changes := changes_in(league):
        names = ", ".join(change.name for change in changes)
        yield f"More clubs may change division to even the sizes, as these come or go: {names}."
    if league.season.ended:
        return
    awards = sport.awards(league)
    voted = [award.name for award in awards if award.decided_by == "vote"]
    if voted and not ballots_due(league):
        yield f"Votes stay sealed until the season's last deadline, for: {'; '.join(voted)}."
    chosen = [award for award in awards if award.decided_by == "commissioner"]
    if unchosen := [award.name for award in chosen if award.key not in league.business.choices]:
        yield f"Nobody gets these unless a commissioner names a winner: {'; '.join(unchosen)}."


def _open_to_chance(steps: Sequence[str]) -> list[str]:
    rolled = [
        f'The dice of the step "{step}", such as new players, are not rolled yet.'
        for step in steps[:1]
    ]
    return [*rolled, "Next season's fixtures are drawn when it opens."]


def _move(league: League, move: ClubMoved) -> DivisionChange:
    club = league.clubs[move.club]
    return DivisionChange(
        club=club.id, club_name=club.name, from_division=club.division, to_division=move.division
    )


def _honour(honour: Honoured) -> ComingHonour:
    return ComingHonour(
        kind=honour.kind,
        name=honour.name,
        winner=honour.winner,
        club=honour.club,
        citation=honour.citation,
        prize=honour.prize,
    )


def _payment(league: League, paid: Paid) -> ComingPayment:
    return ComingPayment(
        club=paid.club,
        club_name=league.clubs[paid.club].name,
        account=paid.account,
        amount=paid.amount,
        reason=paid.reason,
    )


def _retirement(league: League, left: PlayerLeft) -> Retirement:
    club = league.clubs.get(left.club)
    return Retirement(
        player_id=left.player,
        player=league.players[left.player].name,
        club=left.club,
        club_name=club.name if club else "",
        reason=left.reason,
    )
