"""Notices of a game that was reported: to those who may confirm it, and of what became of it."""

from collections.abc import Iterator

from league.notices.business import api_of
from league.notices.news import News, Notice, Seen
from league.notices.text import one_line, paragraphs, section
from league.queries.reports import ReportView, numbered_reports
from rules.season.reported.events import ReportClosed, ReportSent


def reports(news: News) -> Iterator[Notice]:
    """Tell of where each report stands, unless it was the reader who last moved it."""
    steps: list[Seen[ReportSent | ReportClosed]] = news.of(ReportSent, ReportClosed)
    latest = {
        seen.seq if isinstance(seen.event, ReportSent) else seen.event.report: seen
        for seen in steps
    }
    for report in numbered_reports(news.viewer, latest) if latest else ():
        if _concerns_reader(news, report):
            pending = report.status == "pending"
            yield Notice(
                key=f"{report.id} {report.status}",
                subject=one_line(f"{_STATES[report.status]}: {report}"),
                text=paragraphs(
                    one_line(f"Report {report.id}, of {report.game}: {report}."),
                    section("It says", (one_line(str(line)) for line in report.lines)),
                    report.reason and one_line(f"Reason: {report.reason}"),
                    _how_to_answer(news, report) if pending else None,
                    news.next_deadline() if report.status != "confirmed" else None,
                ),
                events=[latest[report.id]],
            )


_STATES = {
    "pending": "Please confirm or decline",
    "confirmed": "Report confirmed",
    "declined": "Report declined",
    "withdrawn": "Report withdrawn",
    "lapsed": "Report lapsed unconfirmed",
}


def _concerns_reader(news: News, report: ReportView) -> bool:
    """Commissioners are asked to confirm only if the other side has no manager to do it."""
    viewer, league = news.viewer, news.league
    mover = report.by if report.status == "pending" else report.answered_by
    if report.status == "replaced" or viewer.by == mover:
        return False
    sides = (report.home, report.away)
    if viewer.by == report.by or any(map(viewer.runs, sides)):
        return True
    others = (each for each in sides if each != report.side and each in league.clubs)
    unanswerable = report.status == "pending" and not any(map(league.run_by, others))
    return viewer.commissioner and unanswerable


def _how_to_answer(news: News, report: ReportView) -> str:
    routes = (f"POST {api_of(news)}/reports/{report.id}/{each}/" for each in ("confirm", "decline"))
    return section("It counts only once it is confirmed. To answer:", routes)
