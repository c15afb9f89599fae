"""Loading a commissioner's corrected charts."""

from collections.abc import Mapping, Sequence
from functools import partial

from msgspec import Struct

from league.access.viewer import Viewer
from league.commands.desk import Desk, rehearsal
from league.commands.rule_changes import change_rules
from league.importers.charts import as_chart
from league.importers.upload import Upload, decode
from league.queries.rule_changes import RuleChange
from rules.core.errors import Fault, Refused
from rules.core.limits import LONGEST_DOCUMENT
from rules.season.changes.events import ChartsChanged


class ChartsLoaded(Struct, frozen=True, kw_only=True):
    change: RuleChange | None
    """With the rows or keys that differ. Null if the league has those charts already."""
    dry_run: bool


def load_charts(
    viewer: Viewer,
    uploads: Sequence[Upload],
    *,
    at_once: bool = False,
    reason: str = "",
    dry_run: bool = False,
) -> ChartsLoaded:
    """Check the charts together and load all or none. In a season under way, they wait."""
    viewer.as_commissioner()
    texts = chart_texts(uploads)
    with rehearsal(dry_run):
        change = change_rules(
            viewer, ChartsChanged, partial(_tidied, texts), at_once=at_once, reason=reason
        )
    return ChartsLoaded(change=change, dry_run=dry_run)


def _tidied(texts: Mapping[str, str], desk: Desk) -> dict[str, str]:
    charts = desk.league.charts
    return {name: as_chart(name, text, in_force=charts.get(name)) for name, text in texts.items()}


def chart_texts(uploads: Sequence[Upload]) -> dict[str, str]:
    """Return each file's text by its chart's name, or raise `Refused`."""
    texts: dict[str, str] = {}
    faults = []
    for upload in uploads:
        name, text = upload.name.lower(), decode(upload, remedy="Save it as UTF-8.").text
        if name in texts:
            faults.append(Fault(name, "It is given twice."))
        elif len(text) > LONGEST_DOCUMENT:
            faults.append(Fault(name, f"A chart may have at most {LONGEST_DOCUMENT:,} characters."))
        texts[name] = text
    if faults:
        raise Refused("bad_chart", "The charts cannot be used.", faults)
    return texts
