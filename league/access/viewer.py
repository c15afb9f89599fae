"""Who may see and do what. Every command and query asks a `Viewer`, and nothing else decides."""

from msgspec import Struct

from league.access.models import Membership, Token
from league.hosting import hosted_leagues, is_hosted, is_slug, no_such_league
from league.projections.models import LeagueRow, MemberRow
from rules.core.errors import Refused, suggestion
from rules.core.events import ClubId
from rules.core.visibility import Sight

OPERATOR = "operator"


class Forbidden(Refused):
    """The viewer is known, and may not do this."""


class SignInNeeded(Refused):
    """Nobody is signed in, and the public may not do this."""


class Viewer(Struct, frozen=True, kw_only=True):
    """One person in one league. To have a viewer at all is to be allowed its public side."""

    league: str
    by: str | None = None
    """What the league's log calls him, or None for the public."""
    member: int | None = None
    commissioner: bool = False
    club: ClubId | None = None
    books: bool = False
    """Whether he sees hidden ratings, rolls and secrets."""

    @property
    def sight(self) -> Sight:
        return Sight(clubs=(self.club,) if self.club else (), books=self.books)

    def as_commissioner(self) -> str:
        """Return the name to act under, or refuse."""
        return self._allow(self.commissioner, "Only a commissioner of the league may do that.")

    def as_manager(self, club: ClubId) -> str:
        """A commissioner may act for any club, and the log then says that he did."""
        return self._allow(
            self.commissioner or self.club == club, f"Only the manager of {club} may do that."
        )

    def check_books(self) -> None:
        self._allow(
            self.books,
            "That holds hidden ratings. It is for auditors, and commissioners who manage no club.",
        )

    def check_club_business(self, club: ClubId) -> None:
        """For what a club keeps from its rivals, such as its ledger and its past orders."""
        self._allow(self.books or self.club == club, f"That is for the manager of {club} to see.")

    def check_sealed(self, club: ClubId) -> None:
        self._allow(self.club == club, f"Until the deadline, only {club} may see its orders.")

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


def viewer_of(slug: str, token: Token | None) -> Viewer:
    """Return what a token's holder is in a league. To outsiders, a private one does not exist."""
    league = LeagueRow.objects.filter(league=slug).only("public").first() if is_slug(slug) else None
    if league and token and (member := _member(slug, token)):
        return _member_viewer(slug, member, token.role)
    if league and league.public:
        return Viewer(league=slug, by="outsider" if token else None)
    if token is None:
        raise SignInNeeded("token_needed", f'There is no public league "{slug}". Send your token.')
    raise no_such_league(slug)


def _member(slug: str, token: Token) -> MemberRow | None:
    if token.league_id not in (None, slug):
        return None
    number = Membership.objects.filter(league=slug, account=token.account_id).values("number")
    member = MemberRow.objects.filter(league=slug, number__in=number).first()
    return member if member and (member.commissioner or member.auditor or member.club) else None


def _member_viewer(slug: str, member: MemberRow, only_role: str) -> Viewer:
    commissioner = member.commissioner and only_role in ("", "commissioner")
    auditor = member.auditor and only_role in ("", "auditor")
    return Viewer(
        league=slug,
        by=f"member {member.number}",
        member=member.number,
        commissioner=commissioner,
        club=member.club if member.club and only_role in ("", "manager") else None,
        books=(commissioner or auditor) and not member.club,
    )
