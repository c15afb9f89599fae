"""Who may see and do what. Every command and query asks a `Viewer`, and nothing else decides."""

from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import replace

from league.hosting import hosted_leagues, is_hosted, no_such_league
from league.projections.models import MemberRow
from rules.core.errors import Refused, suggestion
from rules.core.events import ClubId
from rules.core.options import group_of
from rules.core.visibility import Sight
from rules.season.inputs import Role
from rules.season.options import TableOptions
from rules.season.state import League

OPERATOR = "operator"

_COMMISSIONERS_ONLY = "Only a commissioner of the league may do that."


class Forbidden(Refused):
    """The viewer is known, and may not do this."""


class SignInNeeded(Refused):
    """Nobody is signed in, and the public may not do this."""


class TooOften(Refused):
    """This was asked for too many times in the last while."""


class Viewer(Struct, frozen=True, kw_only=True):
    """One person in one league. To have a viewer at all is to be allowed its public side."""

    league: str
    by: str | None = None
    """What the league's log calls him, or None for the public."""
    member: int | None = None
    commissioner: bool = False
    auditor: bool = False
    club: ClubId | None = None
    nations: tuple[ClubId, ...] = ()
    """Those that he runs just now, as the manager of his club."""
    books: bool = False
    """Whether he sees hidden ratings, rolls and secrets."""

    @property
    def sides(self) -> tuple[ClubId, ...]:
        """The sides whose orders are his to send."""
        return (self.club, *self.nations) if self.club else ()

    @property
    def sight(self) -> Sight:
        return Sight(clubs=self.sides, books=self.books)

    @property
    def roles(self) -> list[Role]:
        held: dict[Role, object] = {
            "commissioner": self.commissioner,
            "manager": self.club,
            "auditor": self.auditor,
        }
        return [role for role in held if held[role]]

    @property
    def sees_names(self) -> bool:
        """The public knows members only by their numbers."""
        return bool(self.roles)

    @property
    def sees_emails(self) -> bool:
        return self.commissioner

    def sight_of_board_in_play(self, seats: Sequence[ClubId]) -> Sight:
        """The books show what each seat knows, but no shuffle: it tells the cards to come."""
        return Sight(clubs=seats if self.books else self.sides)

    def runs(self, side: ClubId) -> bool:
        return side in self.sides

    def as_things_stand(self, league: League) -> "Viewer":
        """Return him less any nation that passed on while he waited for the league's lock."""
        kept = tuple(nation for nation in self.nations if league.run_by(nation) == self.club)
        return replace(self, nations=kept)

    def as_commissioner(self) -> str:
        """Return the name to act under, or refuse."""
        return self._allow(self.commissioner, _COMMISSIONERS_ONLY)

    @property
    def oversees(self) -> bool:
        return self.commissioner or self.auditor

    def check_oversees(self) -> None:
        self._allow(self.oversees, "That is for the league's commissioners and auditors.")

    def check_in_office(self) -> None:
        """Refuse a commissioner who lost the role while he waited for the league's lock."""
        if self.commissioner and self.member is not None:
            row = MemberRow.objects.filter(league=self.league, number=self.member)
            self._allow(row.filter(commissioner=True).exists(), _COMMISSIONERS_ONLY)

    def own_number(self) -> int:
        self._allow(self.member is not None, "That is for members of the league.")
        assert self.member is not None
        return self.member

    def as_member(self, number: int, *roles: Role) -> str:
        """A member may give up the roles that his token carries. A commissioner may take any."""
        own = self.member == number and set(roles) <= set(self.roles)
        return self._allow(
            self.commissioner or own,
            f"Only a commissioner may do that, or member {number} with a token for the role.",
        )

    def as_bookkeeper(self, number: int) -> str:
        """Nobody opens the books in another's name, except the operator."""
        own = self.member == number and (self.commissioner or self.auditor)
        return self._allow(
            own or self.by == OPERATOR,
            "Only a commissioner or auditor opens the books, and only for himself.",
        )

    def as_manager(self, club: ClubId) -> str:
        """A commissioner may act for any club, and the log then says that he did."""
        return self._allow(
            self.commissioner or self.runs(club), "Only that club's manager may do that."
        )

    def as_party(self, sides: Sequence[ClubId]) -> str:
        """For what either side of a game may do, or a commissioner."""
        return self._allow(
            self.commissioner or any(map(self.runs, sides)),
            "Only a commissioner or the manager of either side may do that.",
        )

    @property
    def may_dispute(self) -> bool:
        return self.commissioner or bool(self.club)

    def as_disputant(self) -> str:
        return self._allow(self.may_dispute, "Only a manager or a commissioner opens disputes.")

    def has_part_in(self, parties: Sequence[ClubId]) -> bool:
        """Whether he may read and write the comments of a dispute between these sides."""
        return self.commissioner or self.auditor or any(map(self.runs, parties))

    def as_commenter(self, parties: Sequence[ClubId]) -> str:
        return self._allow(
            self.has_part_in(parties), "Only its parties, auditors and commissioners may comment."
        )

    def may_withdraw(self, by: str, club: ClubId) -> bool:
        """Even a commissioner does not withdraw another's dispute. He rejects it, with a reason."""
        return self.runs(club) or (self.commissioner and self.by == by)

    def as_opener(self, by: str, club: ClubId) -> str:
        return self._allow(
            self.may_withdraw(by, club),
            "Only its club's manager may withdraw it, or a commissioner who opened it.",
        )

    def check_has_role(self) -> None:
        self.as_role_holder()

    def as_role_holder(self) -> str:
        return self._allow(bool(self.roles), "That is for members of the league.")

    def sees_all_that(self, other: "Viewer") -> bool:
        """Whether he may be shown whatever the other could be."""
        return (self.books or not other.books) and set(other.sides) <= set(self.sides)

    def as_answerer(self, club: ClubId, *, by_default: bool) -> str:
        """Without the books a commissioner takes only defaults: a refusal would show him a hand."""
        by = self.as_manager(club)
        self._allow(
            by_default or self.books or self.runs(club),
            "You may not see that club's options. Leave out the answer, to take its default.",
        )
        return by

    def may_type(self, league: League, game: str) -> bool:
        """Typing a game's rolls shows them, and they give hidden ratings away."""
        has_part = self.commissioner or any(map(self.runs, league.fixture(game).clubs))
        return has_part and (self.books or group_of(TableOptions, league.options).open_ratings)

    def as_typist(self, league: League, game: str) -> str:
        return self._allow(
            self.may_type(league, game),
            "Rolls give hidden ratings away. They are typed by a commissioner who sees the books, "
            "or by the game's managers if the league has open_ratings.",
        )

    def check_books(self) -> None:
        self._allow(
            self.books,
            "That holds hidden ratings. It is for auditors and commissioners, "
            "who must open the books first if they manage a club.",
        )

    def sees_business_of(self, club: ClubId) -> bool:
        return self.books or self.runs(club)

    def check_club_business(self, club: ClubId) -> None:
        """For what a club keeps from its rivals, such as its ledger and its past orders."""
        self._allow(self.sees_business_of(club), "That is for the club's manager to see.")

    def check_sealed(self, club: ClubId) -> None:
        self._allow(self.runs(club), "Until the deadline, only its manager sees a club's orders.")

    def _allow(self, allowed: bool, refusal: str) -> str:
        if self.by is None:
            raise SignInNeeded("token_needed", f"{refusal} Send your token.")
        if not allowed:
            raise Forbidden("forbidden", refusal)
        return self.by


def operator(slug: str, *, new: bool = False) -> Viewer:
    """Whoever runs commands on the server. He could read the database anyway."""
    if not new and not is_hosted(slug):
        hint = suggestion(slug, hosted_leagues()) or " `commish leagues` lists them."
        raise no_such_league(slug, hint)
    return Viewer(league=slug, by=OPERATOR, commissioner=True, books=True)


def member_name(number: int) -> str:
    return f"member {number}"
