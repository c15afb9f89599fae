"""A sport that has the chart."""

from collections.abc import Iterator

from rules.core.charts import Charts, bad_chart
from rules.core.errors import suggestion
from rules.core.table import Question, Wording
from rules.season.office import Office
from rules.season.sport import Sport
from rules.season.state import Fixture, League, OpenQuestion
from rules.zchart import answers, offers, steps, telling
from rules.zchart.chart import FILE, Row, read_chart
from rules.zchart.host import Host
from rules.zchart.options import ZChartOptions
from rules.zchart.rolling import EVENTS


class ZChartSport(Sport):
    """It ships the chart file and lists `ZChartOptions`. It calls the other `steps` itself."""

    host: Host
    fixed_options = ZChartOptions.__struct_fields__

    def check_charts(self, charts: Charts) -> None:
        rows = read_chart(charts.texts[FILE]).events
        if problems := [problem for row in rows for problem in self._problems(row)]:
            raise bad_chart(FILE, problems)

    def before_game(self, office: Office, fixture: Fixture) -> bool:
        return steps.before_game(office, self.host, fixture)

    def restate(self, league: League, asked: OpenQuestion) -> Question:
        return offers.restate(league, self.host, asked.question)

    def act_on_answer(self, office: Office, asked: OpenQuestion, answer: str) -> None:
        if asked.question.purpose in offers.PURPOSES:
            answers.act_on_answer(office, asked, answer)

    def word_question(self, question: Question) -> Wording:
        return telling.word_question(question)

    def _problems(self, row: Row) -> Iterator[str]:
        if row.name not in EVENTS:
            yield f'There is no event "{row.name}".{suggestion(row.name, EVENTS)}'
        known = self.host.ratings
        for rating in (each for changes in (row.ratings, *row.swings) for each in changes):
            if rating not in known:
                yield f'Event {row.number} cannot change "{rating}". Use {", ".join(known)}.'
