"""Giving options new values."""

from rules.core.errors import Conflict
from rules.core.options import resolve
from rules.season import inputs
from rules.season.divisions import publish_tables
from rules.season.office import Office
from rules.season.options import option_groups
from rules.season.sport import Sport


def change_options(office: Office, sport: Sport, event: inputs.OptionsChanged) -> None:
    """The changes must agree with the options of each season in which they will hold."""
    league, groups = office.league, option_groups(sport)
    resolve(groups, event.changes, league.options | league.next_options)
    if event.at_once:
        resolve(groups, event.changes, league.options)
        fixed = [name for name in event.changes if name in sport.fixed_options]
        if fixed and league.season.has_rolled and not league.season.ended:
            problem = "is fixed once a season's games have begun. Change it for the next season."
            raise Conflict("fixed_option", f"{fixed[0]} {problem}")
        if not league.season.ended:
            publish_tables(office)
