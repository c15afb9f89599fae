"""Reports of games that were played elsewhere."""

from rules.season.reported.events import ReportAnswered, ReportClosed, ReportSent
from rules.season.telling.registry import Names, actor, quoted, tells


@tells
def _sent(event: ReportSent, names: Names) -> str:
    side = f", for {names.club(event.side)}," if event.side else ""
    home, away = event.report.score
    return f"{actor(event.by)}{side} reported {names.game(event.game)} as {home}-{away}"


@tells
def _answered(event: ReportAnswered, names: Names) -> str:
    own = ", although it came from him or his own side" if event.own else ""
    reason = f": {quoted(event.reason)}" if event.reason else ""
    verb = "withdrew" if event.answer == "withdrawn" else event.answer
    return f"{actor(event.by)} {verb} report {event.report}{own}{reason}"


@tells
def _closed(event: ReportClosed, names: Names) -> str:
    ending = "lapsed unconfirmed" if event.ending == "lapsed" else f"was {event.ending}"
    return f"report {event.report}, of {names.game(event.game)}, {ending}"
