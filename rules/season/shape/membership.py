"""Clubs that join or leave between seasons, and the divisions that they leave behind."""

from collections.abc import Sequence

from rules.core.errors import Conflict, Fault, NotFound, Refused
from rules.core.events import ClubId, Input
from rules.core.options import group_of
from rules.core.visibility import Public
from rules.season.decision import Decision
from rules.season.entrants import admit
from rules.season.entries import Paid
from rules.season.facts import ClubMoved, PlayerLeft, PublicFact
from rules.season.fold import fold, folds
from rules.season.inputs import Act, Entrant, RoleRevoked
from rules.season.names import name_key, name_problem
from rules.season.office import Office
from rules.season.options import SeasonOptions
from rules.season.shape.promotion import in_last_seasons_order
from rules.season.sport import Sport
from rules.season.state import Club, League

RULE = "membership"
_SMALLEST_DIVISION = 2


class ArrivalAnnounced(Act, tag="arrival_announced", frozen=True, kw_only=True):
    """A new club will join the foot of the league when the next season opens."""

    club: Public[ClubId]
    name: Public[str]


class DepartureAnnounced(Act, tag="departure_announced", frozen=True, kw_only=True):
    """A club will play out this season, and leave when the next one opens."""

    club: Public[ClubId]


class AnnouncementCancelled(Act, tag="announcement_cancelled", frozen=True, kw_only=True):
    club: Public[ClubId]


class ClubLeft(PublicFact, tag="club_left", frozen=True, kw_only=True):
    """A club or a guest is gone. Its players and its money have gone before it."""

    club: Public[ClubId]


def next_sizes(sizes: Sequence[int], clubs: int) -> list[int]:
    """Fit divisions to a new number of clubs. The largest shrink and the smallest grow.

    >>> next_sizes([12, 12, 12], 34), next_sizes([12, 10, 10], 33)
    ([12, 11, 11], [12, 10, 11])
    """
    upwards = list(reversed(sizes))
    while spare := clubs - sum(upwards):
        upwards[upwards.index(min(upwards) if spare > 0 else max(upwards))] += (
            1 if spare > 0 else -1
        )
    return upwards[::-1]


def reshape(office: Office, *, cause: str) -> None:
    """See off guests and leavers, and fill the divisions from the top, newcomers last."""
    league = office.league
    sizes = [len(league.division(number)) for number in league.division_numbers]
    for club in list(league.clubs.values()):
        if club.kind == "guest" or club.withdrawn or club.id in league.leaving:
            _see_off(office, club, cause)
    if group_of(SeasonOptions, league.options).equal_divisions:
        _even_out(office, cause)
        return
    # A relegated club comes before those that it has joined, so it is the first to be reprieved.
    ladder = sorted(in_last_seasons_order(league), key=lambda club: club.division)
    sizes = next_sizes(sizes, len(ladder) + len(league.joining))
    places = iter(number for number, size in enumerate(sizes, start=1) for _ in range(size))
    for club, division in zip(_promoted_first(league, ladder, sizes), places, strict=False):
        if division != club.division:
            office.note(ClubMoved(club=club.id, division=division, rule=RULE))
    for (slug, name), division in zip(list(league.joining.items()), places, strict=True):
        admit(office, Entrant(club=slug, name=name, division=division), cause=cause)


def _promoted_first(league: League, ladder: list[Club], sizes: Sequence[int]) -> list[Club]:
    """A division that shrinks sends down its worst club, and not one that has just come up."""
    last = {club: number for number, table in league.season.last_places.items() for club in table}
    placed: list[Club] = []
    for number, size in enumerate(sizes, start=1):
        promoted = [each for each in ladder if each.division == number < last.get(each.id, 0)]
        ladder = promoted + [each for each in ladder if each not in promoted]
        placed, ladder = placed + ladder[:size], ladder[size:]
    return placed


def _even_out(office: Office, cause: str) -> None:
    """Newcomers join the smallest division. A club moves only to one that is too small to play."""
    league = office.league

    def size(number: int) -> int:
        return len(league.division(number))

    for slug, name in list(league.joining.items()):
        division = min(league.division_numbers, key=size)
        admit(office, Entrant(club=slug, name=name, division=division), cause=cause)
    for division in league.division_numbers:
        for _ in range(_SMALLEST_DIVISION - size(division)):
            club = league.division(max(league.division_numbers, key=size))[-1]
            office.note(ClubMoved(club=club, division=division, rule=RULE))


def _see_off(office: Office, club: Club, cause: str) -> None:
    for player in list(club.squad):
        office.note(PlayerLeft(player=player, club=club.id, reason="His club left", rule=RULE))
    if club.balance:
        office.note(
            Paid(
                club=club.id,
                amount=-club.balance,
                account="capital",
                reason="Left the league",
                cause=cause,
                rule=RULE,
            )
        )
    office.note(ClubLeft(club=club.id, rule=RULE))


def staying(league: League) -> set[ClubId]:
    """Return the clubs that the next season will open with."""
    return {*(club.id for club in league.member_clubs()), *league.joining} - {*league.leaving}


def check_enough_stay(league: League, *, without: ClubId) -> None:
    least = _SMALLEST_DIVISION * len(league.divisions)
    if len(staying(league) - {without}) < least:
        raise Conflict(
            "too_few_clubs",
            f"{league.name} needs at least {least} clubs. Announce a new one first.",
        )


def unseat_manager(league: League, seq: int, club: ClubId) -> None:
    """For a fold: change the league as if the club's manager had given up his role."""
    if manager := league.manager(club):
        fold(league, seq, RoleRevoked(by="", member=manager.number, role="manager"))


def _check_arrival(league: League, event: ArrivalAnnounced) -> None:
    names = {club.id: club.name for club in league.clubs.values()} | league.joining
    typed = {"club": event.club, "name": event.name}
    faults = [Fault(field, why) for field, text in typed.items() if (why := name_problem(text))]
    if event.club in names:
        faults.append(Fault("club", f"{names[event.club]} has that slug already."))
    if name_key(event.name) in map(name_key, names.values()):
        faults.append(Fault("name", f"The league has a side called {event.name} already."))
    if faults:
        raise Refused("bad_club", "The club cannot join.", faults)


def _check_size(office: Office, sport: Sport, event: Act) -> None:
    """The sport must be able to seat all who will be there when the next season opens."""
    league = office.league
    sport.check_size(clubs=len(staying(league)), divisions=len(league.divisions))


def _check_departure(league: League, event: DepartureAnnounced) -> None:
    club = league.club(event.club)
    if club.id in league.leaving:
        raise Conflict("already_leaving", f"{club.name} is leaving already.")
    check_enough_stay(league, without=club.id)


def _check_cancellation(league: League, event: AnnouncementCancelled) -> None:
    if event.club in league.joining:
        check_enough_stay(league, without=event.club)
    elif event.club not in league.leaving:
        name = league.club_name(event.club)
        raise NotFound("not_announced", f"{name} is not due to join or to leave.")


@folds
def _arrival_announced(league: League, seq: int, event: ArrivalAnnounced) -> None:
    league.joining[event.club] = event.name


@folds
def _departure_announced(league: League, seq: int, event: DepartureAnnounced) -> None:
    league.leaving.append(event.club)


@folds
def _announcement_cancelled(league: League, seq: int, event: AnnouncementCancelled) -> None:
    if league.joining.pop(event.club, None):
        league.business.forget_club(event.club)
    league.leaving = [club for club in league.leaving if club != event.club]


@folds
def _club_left(league: League, seq: int, event: ClubLeft) -> None:
    unseat_manager(league, seq, event.club)
    del league.clubs[event.club]
    league.modifiers = {
        entry: each for entry, each in league.modifiers.items() if league.holder(each) != event.club
    }
    league.business.forget_club(event.club)
    league.leaving = [club for club in league.leaving if club != event.club]
    for side in league.clubs.values():
        side.linked = tuple(club for club in side.linked if club != event.club)
        side.selectors = tuple(club for club in side.selectors if club != event.club)


DECISIONS: dict[type[Input], Decision] = {
    ArrivalAnnounced: Decision(_check_arrival, _check_size),
    DepartureAnnounced: Decision(_check_departure),
    AnnouncementCancelled: Decision(_check_cancellation, _check_size),
}
