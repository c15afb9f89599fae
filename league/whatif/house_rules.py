"""Other options and charts, as the inputs that would bring them in."""

from collections.abc import Iterator, Mapping

from games.rulebooks import rulebook
from league.importers.charts import as_chart
from rules.core.options import option_name, resolve
from rules.season.changes.events import ChartsChanged, OptionsChanged, RulesChanged
from rules.season.options import check_offered, option_groups
from rules.season.state import League

WHAT_IF = "what-if"
"""What a copy of a league calls whoever does what nobody really did."""
SUPPOSED = "Supposed"
"""The reason that he gives."""


def rule_changes(
    league: League, options: Mapping[str, object], charts: Mapping[str, str]
) -> Iterator[RulesChanged]:
    """Option values may be text as people type it. Raises `Refused`."""
    sport, named = rulebook(league.rulebook, league.revision), set(map(option_name, options))
    if options:
        check_offered(sport, options)
        values = resolve(option_groups(sport), options, league.planned("options"))
        changes = {name: value for name, value in values.items() if name in named}
        yield OptionsChanged(by=WHAT_IF, changes=changes, at_once=True, reason=SUPPOSED)
    if charts:
        in_force = league.charts.get
        texts = {
            name: as_chart(name, text, in_force=in_force(name)) for name, text in charts.items()
        }
        yield ChartsChanged(by=WHAT_IF, changes=texts, at_once=True, reason=SUPPOSED)
