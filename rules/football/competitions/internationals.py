"""What an international costs a player: its own cards and bans, or the price of staying away."""

from rules.football.competitions.names import WORLD_CUP
from rules.football.competitions.options import CompetitionOptions
from rules.football.league.selection import Selection
from rules.season.competitions.discipline import Barred, SeparatePointsAdded
from rules.season.office import Office
from rules.season.state import LEAGUE, Player


def bar_the_withheld(
    office: Office, selection: Selection, options: CompetitionOptions, *, cause: str
) -> None:
    """Only those pay who could have played but for their club (rule 5.13)."""
    for player in selection.withheld() if options.withheld_games else ():
        office.note(
            Barred(
                competition=LEAGUE,
                club=player.club,
                player=player.id,
                games=options.withheld_games,
                reason=f"Withheld from {selection.side.name}",
                cause=cause,
                rule="5.13",
            )
        )


def add_points(
    office: Office, player: Player, points: int, options: CompetitionOptions, *, cause: str
) -> None:
    """Add to his international record, which no club match touches (rules 5.11 and 17.6)."""
    office.note(
        SeparatePointsAdded(
            competition=WORLD_CUP,
            club=player.club,
            player=player.id,
            points=points,
            cause=cause,
            rule="5.11",
        )
    )
    record = player.separate_discipline[WORLD_CUP]
    total = sum(record.values())
    if games := ban_games(total - points, total, options):
        office.note(
            Barred(
                competition=WORLD_CUP,
                club=player.club,
                player=player.id,
                games=games,
                reason=f"Reached {total} international disciplinary points",
                cause=cause,
                because=tuple(sorted(record)),
                rule="5.11",
            )
        )


def ban_games(before: int, after: int, options: CompetitionOptions) -> int:
    every = options.international_ban_points
    return after // every - before // every
