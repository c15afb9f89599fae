"""Loading a commissioner's corrected charts."""

from collections.abc import Sequence
from difflib import unified_diff

from msgspec import Struct

from league.access.viewer import Viewer
from league.commands.desk import desk_of, rehearsal
from league.importers.upload import Upload, decode
from rules.core.errors import Fault, Refused
from rules.season.league_charts import ChartsChanged, check_names

LONGEST_CHART = 200_000
"""Characters. The longest that ships has a tenth of that."""


class ChartsLoaded(Struct, frozen=True, kw_only=True):
    changes: dict[str, list[str]]
    """For each chart that differs, the lines taken out (`-`) and put in (`+`)."""
    at_once: bool
    """False if they wait for the next season."""
    dry_run: bool


def load_charts(
    viewer: Viewer, uploads: Sequence[Upload], *, at_once: bool = False, dry_run: bool = False
) -> ChartsLoaded:
    """Check the charts together and load all or none. In a season under way, they wait."""
    by, texts = viewer.as_commissioner(), _texts(uploads)
    with rehearsal(dry_run), desk_of(viewer.league) as desk:
        league = desk.league
        check_names(league, list(texts))
        at_once = at_once or not league.season.has_rolled
        planned = league.charts | league.next_charts
        before = league.charts if at_once else planned
        changed = {
            name: text for name, text in texts.items() if not text == before[name] == planned[name]
        }
        if changed:
            desk.enter(ChartsChanged(by=by, charts=changed, at_once=at_once))
    changes = {
        name: _difference(before[name], text) or _difference(planned[name], text)
        for name, text in changed.items()
    }
    return ChartsLoaded(changes=changes, at_once=at_once, dry_run=dry_run)


def _texts(uploads: Sequence[Upload]) -> dict[str, str]:
    texts: dict[str, str] = {}
    faults = []
    for upload in uploads:
        name, text = upload.name.lower(), decode(upload).text
        if name in texts:
            faults.append(Fault(name, "It is given twice."))
        elif len(text) > LONGEST_CHART:
            faults.append(Fault(name, f"A chart may have at most {LONGEST_CHART:,} characters."))
        texts[name] = text
    if faults:
        raise Refused("bad_chart", "The charts cannot be used.", faults)
    return texts


def _difference(old: str, new: str) -> list[str]:
    lines = list(unified_diff(old.splitlines(), new.splitlines(), n=0, lineterm=""))[2:]
    return [line for line in lines if not line.startswith("@@")]
