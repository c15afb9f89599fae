"""What shows that a game's dice were fair: the promises before it, and the secrets after."""

import json

from msgspec import Struct

from games import log
from games.play import OPENING_CODEC, game_key
from league.access.viewer import Viewer
from league.projections.models import GameRow
from league.queries.games import Status, game_row, status_of
from league.queries.leagues import league_row
from league.queries.orders import opened_row
from rules.core.events import ClubId, reference
from rules.core.game import GameOpened, SecretRevealed
from rules.core.visibility import Audience


class SealedSide(Struct, frozen=True, kw_only=True):
    """One side's part in the key. A field is null if there is none, or if you may not see it."""

    club: str
    seal: str | None = None
    """The hash of `salt` and `orders`."""
    seq: int | None = None
    """The place in the league's log that its receipt names."""
    standing: bool | None = None
    salt: str | None = None
    orders: str | None = None
    """The exact text that was sealed, and that goes into the key."""
    nonce: str | None = None


class FairDice(Struct, frozen=True, kw_only=True):
    """A game's dice, as far as they are known and you may see them. The home side is first."""

    game: str
    status: Status
    predictable: bool
    dice_of: str | None
    """For a replay with the same dice, the game whose id and orders are in its key."""
    commitment: str | None
    sides: list[SealedSide]
    beacon_round: str | None
    beacon: str | None
    head: str | None
    """The hash that covers the whole game."""
    recorded_at: str | None
    """The event of the league's log that holds `head`."""
    secret: str | None
    key: str | None


def fair_dice(viewer: Viewer, game: str) -> FairDice:
    league, row = league_row(viewer), game_row(viewer, game)
    played = row.closed_by is not None
    lines = list(log.read(row.stream)) if played else []
    opening = OPENING_CODEC.decode(lines[0]) if lines else None
    clubs = [seat.club for seat in opening.seats] if isinstance(opening, GameOpened) else row.clubs
    beacon_round = beacon = secret = key = dice_of = None
    if isinstance(opening, GameOpened):
        beacon_round, beacon, dice_of = opening.beacon_round, opening.beacon, opening.dice_of
        # The key gives every roll, and the rolls give hidden ratings away.
        if viewer.books and isinstance(last := OPENING_CODEC.decode(lines[-1]), SecretRevealed):
            secret, key = last.secret, game_key(opening, bytes.fromhex(last.secret)).hex()
    elif row.stage in ("open", "locked", "frozen"):
        beacon_round, beacon = league.beacon_round or None, league.beacon_value or None
    return FairDice(
        game=game,
        status=status_of(row),
        predictable=league.predictable,
        dice_of=dice_of,
        commitment=None if row.reported else row.commitment or None,
        sides=[_side(viewer, row, club) for club in clubs],
        beacon_round=beacon_round,
        beacon=beacon,
        head=log.tip(row.stream).head.hex() if played else None,
        recorded_at=reference(viewer.league, row.closed_by) if row.closed_by else None,
        secret=secret,
        key=key,
    )


def _side(viewer: Viewer, game: GameRow, club: ClubId) -> SealedSide:
    """Until orders lock, rivals are not even told that they have arrived."""
    row = None if game.reported else opened_row(viewer, game.stream, club)
    insider = viewer.sight.covers(Audience.CLUB, club)
    if row is None or not (row.text or insider or viewer.commissioner):
        return SealedSide(club=club)
    text = row.text if insider and row.text else None
    return SealedSide(
        club=club,
        seal=row.seal,
        seq=row.sealed_by,
        standing=row.standing,
        salt=row.salt if text else None,
        orders=text,
        nonce=json.loads(text).get("nonce") if text else None,
    )
