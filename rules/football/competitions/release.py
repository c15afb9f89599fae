"""A club's standing choices about releasing its players to their nations (rules 5.10 and 5.13)."""

from collections.abc import Collection

from rules.core.events import ClubId, PlayerId
from rules.football.competitions.options import CompetitionOptions
from rules.football.league.counters import STAMINA
from rules.season.counters import count, set_players
from rules.season.office import Office
from rules.season.state import Club, League, Player

# Each of these counters holds the number of the club that chose, so it lapses when he moves.
CONSENT = "consent_from"
WITHHELD = "withheld_by"


def choose_release(
    office: Office,
    club: ClubId,
    *,
    consent: Collection[PlayerId] | None,
    withhold: Collection[PlayerId] | None,
) -> None:
    """Replace the club's lists. None leaves one as it is, less anyone who is put on the other."""
    side = office.league.clubs[club]
    consented, withheld = choices(office.league, club)
    if consent is None:
        consent = [player for player in consented if player not in (withhold or ())]
    if withhold is None:
        withhold = [player for player in withheld if player not in consent]
    for counter, chosen, rule in ((CONSENT, consent, "5.10"), (WITHHELD, withhold, "5.13")):
        values = {player: side.number if player in chosen else 0 for player in side.squad}
        set_players(office, counter, values, rule=rule)


def choices(league: League, club: ClubId) -> tuple[list[PlayerId], list[PlayerId]]:
    """Return those whom the club lets play however tired, and those whom it keeps back."""
    side, squad = league.clubs[club], league.squad(club)
    return (
        [player.id for player in squad if _chose(side, player, CONSENT)],
        [player.id for player in squad if _chose(side, player, WITHHELD)],
    )


def lacks_consent(league: League, player: Player, options: CompetitionOptions) -> bool:
    tired = count(player, STAMINA) <= options.consent_stamina
    return tired and not _chose(league.clubs[player.club], player, CONSENT)


def is_withheld(league: League, player: Player) -> bool:
    return _chose(league.clubs[player.club], player, WITHHELD)


def _chose(club: Club, player: Player, counter: str) -> bool:
    return count(player, counter) == club.number
