"""What a sport provides so that its clubs can do business."""

from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING, Literal, Protocol

import msgspec
from msgspec import Struct
from msgspec.structs import asdict

from rules.core.errors import Refused
from rules.core.events import ClubId, Json, PlayerId
from rules.season.office import Office
from rules.season.paperwork.derived import derived_layout
from rules.season.paperwork.layout import Layout, plain_label
from rules.season.state import Club, League, Player

if TYPE_CHECKING:
    from rules.season.sport import Review


class Award(Struct, frozen=True, kw_only=True):
    key: str
    """No other award of the league has it, and it is the same every season."""
    name: str
    decided_by: Literal["record", "vote", "commissioner"] = "record"
    division: int | None = None
    """The only division that can win it."""
    prize: int = 0
    rule: str = ""
    confidential: bool = False
    """Whether its leaders would give away what clubs keep from their rivals."""

    def is_open_to(self, club: Club) -> bool:
        return self.division in (None, club.division)


class HouseAward(Struct, frozen=True, kw_only=True):
    name: str
    decided_by: Literal["vote", "commissioner"]
    division: int | None = None
    prize: int = 0


def amended(awards: Iterable[Award], house_awards: Json) -> list[Award]:
    """Return a rulebook's awards less those that are retired or replaced, then the league's own."""
    own = msgspec.convert(house_awards, dict[str, HouseAward | None])
    return [
        *(award for award in awards if award.key not in own),
        *(
            Award(key=key, rule="house awards", **asdict(award))
            for key, award in own.items()
            if award
        ),
    ]


class Winner(Struct, frozen=True, kw_only=True):
    club: ClubId
    player: PlayerId | None = None
    citation: str = ""
    """What won it, such as "21 goals in 24 games". Everyone may read it."""


class SquadRules(Protocol):
    """What the market and trades need to know of a sport."""

    def squad_problem(
        self, league: League, club: ClubId, leaving: Sequence[Player], joining: Sequence[Player]
    ) -> str | None:
        """Say, in a sentence that names the club, why its squad may not change in this way."""

    def trade_cash_problem(self, league: League) -> str | None:
        """Say why cash cannot be part of a trade in this league."""

    def settle_in(self, office: Office, players: Sequence[Player]) -> None:
        """Restart whatever the sport counts for these players' time at a club. They just moved."""


class ClubAffairs(SquadRules):
    """The part of a `Sport` that is not play. As it stands here, clubs have no business to do."""

    name: str
    club_orders_type: type[Struct] | None = None
    """The shape of its club orders, if it takes any, for the API's document."""
    has_awards: bool = False
    """Whether a step of its closing presents all of `awards`, so that a league may add its own."""
    has_money: bool = False

    def lacks(self, things: str) -> Refused:
        """Return the refusal of something that the sport does not have, such as `team_files`."""
        words = things.replace("_", " ")
        return Refused(f"no_{things}_here", f"A {self.name} league has no {words}.")

    def squad_problem(
        self, league: League, club: ClubId, leaving: Sequence[Player], joining: Sequence[Player]
    ) -> str | None:
        return None

    def trade_cash_problem(self, league: League) -> str | None:
        return self.lacks("market").message

    def settle_in(self, office: Office, players: Sequence[Player]) -> None:
        """Nothing is counted."""

    def draft_club_orders(self, league: League, club: ClubId) -> Json:
        """Return club orders that `review_club_orders` accepts as they are."""
        raise self.lacks("club_orders")

    def review_club_orders(self, league: League, club: ClubId, orders: Json) -> "Review":
        """Check club orders, or raise `Refused` with every fault by field."""
        raise self.lacks("club_orders")

    def club_orders_layout(self, league: League, club: ClubId) -> Layout:
        """Lay its club orders out as a form, which is empty if nothing can be ordered now."""
        return derived_layout(self.club_orders_type) if self.club_orders_type else ()

    def take_club_orders(self, office: Office, club: ClubId, orders: Json, /) -> None:
        """Act on whatever cannot wait for the week's end, in orders that were just revealed."""

    def running_costs(self, league: League, club: ClubId) -> dict[str, int]:
        """Return what the club pays for each league round, by account."""
        return {}

    def player_name_problem(self, league: League, player: PlayerId, name: str) -> str | None:
        """Say why the player may not have this name."""
        return None

    def rulebook_awards(self, league: League) -> Sequence[Award]:
        """Return the sport's own awards, in the order that they are given."""
        return ()

    def player_label(self, player: Player, /) -> str:
        """Name a player in a list to pick from, with the ratings that matter most."""
        return plain_label(player)

    def awards(self, league: League) -> Sequence[Award]:
        """Return this season's awards, as the league has added to them and retired them."""
        return amended(self.rulebook_awards(league), league.house_awards)

    def award_leaders(self, league: League, award: Award) -> Sequence[Winner]:
        """Return all who are level at the top for an award that is decided by the record."""
        return ()
