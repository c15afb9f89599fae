from league.commands.advancing import advance
from league.commands.options import set_options
from league.queries.z_chart import z_events


def test_the_weeks_report_tells_each_story(harbour, inbox):
    set_options(harbour, {"z_chart": True, "z_chart_odds": 1})
    advance(harbour, weeks=1)

    (report,) = [mail for mail in inbox.take()["carla"] if "week 1" in mail.subject]

    first, second = z_events(harbour)
    for event in (first, second):
        assert f"{event.story} (rule {event.rule})" in " ".join(report.body.split())
