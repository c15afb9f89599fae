"""Which revision of the rules a league's next season is played by."""

from collections.abc import Mapping
from contextlib import suppress

from rules.core.charts import Charts
from rules.core.errors import NotFound, Refused
from rules.core.options import resolve
from rules.season.options import option_groups
from rules.season.sport import Sport
from rules.season.state import League


def next_revision(league: League, revisions: Mapping[int, Sport]) -> tuple[int, dict[str, str]]:
    """Return the newest revision that can run the league, and the charts that come with it.

    Those are its new charts, and its text for any that the league has left as they were shipped.
    A league whose own charts or options it cannot take stays on an earlier revision.
    """
    for number in sorted((each for each in revisions if each > league.revision), reverse=True):
        sport, held = revisions[number], league.planned("charts")
        earlier = [revisions[each].charts().texts for each in revisions if each < number]
        brought = {
            name: text
            for name, text in sport.charts().texts.items()
            if held.get(name) != text
            and (name not in held or any(held[name] == texts.get(name) for texts in earlier))
        }
        with suppress(Refused):
            sport.check_charts(Charts(held | brought))
            _check_options(sport, league)
            return number, brought
    return league.revision, {}


def no_such_revision(sport: str, revision: int) -> NotFound:
    problem = f"Revision {revision} of the {sport} rules is not installed. Upgrade Commish."
    return NotFound("no_such_revision", problem)


def _check_options(sport: Sport, league: League) -> None:
    """An option that the revision has dropped does no harm."""
    groups, held = option_groups(sport), league.planned("options")
    resolve(groups, {name: held[name] for name in resolve(groups, {}) if name in held})
