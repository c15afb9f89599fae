"""Which events are interventions, and what each says that everyone may know."""

from collections.abc import Iterable, Iterator
from typing import Literal, TypeAlias

import msgspec
from msgspec import Struct

from league.access.viewer import member_name
from rules.core.events import Choice, ClubId, Event, Roll
from rules.core.waits import SERVER
from rules.season import inputs, timetable
from rules.season.business import offers
from rules.season.business.orders import ClubOrdersSealed
from rules.season.business.payments import PaymentMade
from rules.season.business.votes import AwardChosen, BallotSealed
from rules.season.changes.events import RulesChanged
from rules.season.disputes import DisputeDecided
from rules.season.modifiers import ImmunityGiven
from rules.season.questions import QuestionAnswered
from rules.season.reported.events import ReportAnswered
from rules.season.rollbacks import LeagueRolledBack
from rules.season.rulings import acts
from rules.season.state import League

InterventionKind: TypeAlias = Literal[
    "ruling",
    "replay",
    "decision",
    "deadline",
    "token",
    "typed_in",
    "for_another",
    "books",
    "export",
    "restore",
    "payment",
    "rule_change",
]

_FOR_A_CLUB = (
    inputs.OrdersSealed,
    inputs.StandingOrdersSealed,
    ClubOrdersSealed,
    BallotSealed,
    QuestionAnswered,
    ImmunityGiven,
)


class Deed(Struct, frozen=True, kw_only=True):
    kind: InterventionKind
    clubs: tuple[ClubId, ...] = ()
    """If there are none, they are those of its `game` or of the event that it is `about`."""
    game: str = ""
    about: int | None = None
    unnamed: tuple[ClubId, ...] = ()
    """Clubs that it touches, and whose part in it is their own business."""
    by: str = ""
    """Set if it is not the event's own author."""
    deed: str = ""
    """Set if the event's type does not say it."""
    reason: str = ""


def deeds_in(league: League, event: inputs.Act) -> Iterator[Deed]:
    """The league is as the event left it."""
    for find in (_judgements, _results, _for_others, _powers):
        yield from find(league, event)


def sides_of(league: League, by: str) -> list[ClubId]:
    """Return the club that a person manages, and then any nations that he runs."""
    club = _club_of(league, by)
    nations = (each for each in league.clubs if each != club and league.run_by(each) == club)
    return [club, *nations] if club else []


def _club_of(league: League, by: str) -> ClubId | None:
    return next((it.club for it in league.members.values() if member_name(it.number) == by), None)


def _judgements(league: League, event: inputs.Act) -> Iterator[Deed]:
    match event:
        case acts.Ruling():
            yield Deed(
                kind="replay" if isinstance(event, acts.ReplayRuled) else "ruling",
                clubs=_named(event, "club", "partner"),
                game=getattr(event, "game", ""),
                about=getattr(event, "ruling", None),
                reason=event.reason,
            )
        case DisputeDecided():
            deed = f"dispute_{event.decision}"
            yield Deed(kind="decision", deed=deed, about=event.dispute, reason=event.reason)
        case AwardChosen():
            yield Deed(kind="decision", clubs=_named(event, "club"))
        case offers.TradeVetoed():
            yield Deed(kind="decision", unnamed=(event.club, event.partner))


def _results(league: League, event: inputs.Act) -> Iterator[Deed]:
    match event:
        case inputs.ResultsImported():
            clubs = {club for each in event.results for club in (each.home, each.away)}
            yield Deed(kind="typed_in", clubs=tuple(sorted(clubs)))
        case inputs.PlayersImported():
            yield Deed(kind="typed_in", clubs=tuple(sorted({each.club for each in event.players})))
        case ReportAnswered(answer="confirmed"):
            sent = league.season.reports[event.report]
            if sent.by != event.by:
                yield Deed(kind="typed_in", game=sent.game, by=sent.by, deed="result_reported")
            if event.own or not event.side:
                deed = "own_report_confirmed" if event.own else "report_confirmed"
                yield Deed(kind="typed_in", game=sent.game, deed=deed)


def _for_others(league: League, event: inputs.Act) -> Iterator[Deed]:
    others: tuple[ClubId, ...] = ()
    if isinstance(event, offers.TradeOffered | offers.TradeAnswered):
        club, others = event.club, (event.partner,)
        if isinstance(event, offers.TradeAnswered) and event.answer != "withdraw":
            club, others = event.partner, (event.club,)
    elif isinstance(event, _FOR_A_CLUB) and not getattr(event, "missed", False):
        club, others = event.club, _named(event, "partner")
    else:
        return
    if club != _club_of(league, event.by) and club not in sides_of(league, event.by):
        game = getattr(event, "game", "")
        yield Deed(kind="for_another", clubs=(club,), game=game, unnamed=others)


def _powers(league: League, event: inputs.Act) -> Iterator[Deed]:
    match event:
        case timetable.DeadlineSet() | timetable.Paused() if event.reason:
            yield Deed(kind="deadline", reason=event.reason)
        case timetable.ScheduleSet():
            yield Deed(kind="deadline")
        case inputs.TokenIssued() if member_name(event.member) != event.by:
            yield Deed(kind="token", clubs=_named(league.member(event.member), "club"))
        case inputs.BooksOpened(open=True):
            yield Deed(kind="books", clubs=_named(league.member(event.member), "club"))
        case inputs.ArchiveExported():
            yield Deed(kind="export")
        case inputs.LeagueRestored() | LeagueRolledBack():
            yield Deed(kind="restore")
        case PaymentMade():
            yield Deed(kind="payment", clubs=tuple(event.clubs), reason=event.label)
        case RulesChanged(at_once=True) if league.season.is_under_way:
            yield Deed(kind="rule_change", reason=event.reason)


class _Move(Struct):
    """As much of a game's event as says who made it."""

    type: str
    by: str = ""
    club: ClubId | None = None
    missed: bool = False


def hands_in(lines: Iterable[bytes]) -> dict[tuple[str, ClubId | None], None]:
    """Return, in order, who answered for which club in a game, or with None, typed its dice."""
    moves = (msgspec.json.decode(line, type=_Move) for line in lines if b'"by":"' in line)
    kinds = (Choice.type_name(), Roll.type_name())
    return dict.fromkeys(
        (move.by, move.club)
        for move in moves
        if move.type in kinds and move.by not in ("", SERVER) and not move.missed
    )


def _named(holder: Event | Struct, *fields: str) -> tuple[ClubId, ...]:
    return tuple(club for field in fields if (club := getattr(holder, field, None)))
