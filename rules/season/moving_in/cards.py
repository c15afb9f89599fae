"""Where the ratings of a card in a workbook came from."""

import re

from rules.core.events import Json
from rules.core.options import option_name
from rules.season.business.players import CardExplained
from rules.season.moving_in.events import RULE
from rules.season.moving_in.intake import Intake, Line
from rules.season.state import Player

_WHOLE = re.compile(r"-?[0-9]{1,9}")


def made_from(statistics: Json) -> str:
    """Return a card's statistics as one cell.

    >>> made_from({"team": "Ayr", "plus_minus": -3})
    'plus minus: -3; team: Ayr'
    """
    figures = sorted(statistics.items())
    return "; ".join(
        f"{name.replace('_', ' ')}: {str(value).replace(';', ',')}" for name, value in figures
    )


def explain_card(intake: Intake, line: Line, player: Player, row: int) -> None:
    ratings = [key for key in intake.columns.correctable if key in player.card]
    intake.office.note(
        CardExplained(
            player=player.id,
            statistics=_statistics(intake, line),
            given=tuple(key for key in ratings if key in line.cells),
            blank=tuple(key for key in ratings if key not in line.cells),
            because=(row,),
            rule=RULE,
        )
    )


def _statistics(intake: Intake, line: Line) -> Json:
    statistics: Json = {}
    for typed in filter(None, map(str.strip, line.text("made_from").split(";"))):
        name, _, value = map(str.strip, typed.partition(":"))
        if name and value:
            statistics[option_name(name)] = int(value) if _WHOLE.fullmatch(value) else value
        else:
            intake.fault(line, "made_from", f'"{typed}" will not do. Write it like "goals: 12".')
    return statistics
