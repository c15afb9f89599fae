"""However a file is mangled, its reader gives an answer or a refusal, and never a traceback.

FUZZ_EXAMPLES asks for a longer run.
"""

import os
import re
from functools import cache
from pathlib import Path

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from games.rulebooks import rulebook
from league.importers.league_file import read_league_file
from league.importers.results import read_results
from league.importers.upload import Upload, decode
from rules.core.charts import Charts
from rules.core.errors import Refused
from rules.core.rulebook import TeamFile
from rules.season.options import founding_options
from tests.league.importers.files import sample
from tests.league.importers.test_published import GAMES, match, season
from tests.rules.football.league.derby import FOOTBALL, Derby
from tests.rules.football.league.test_typed_sheets import PLAIN
from tests.rules.hockey.league.rink import ONE, Rink, season_of

FIXTURES = Path(__file__).parents[3] / "fixtures"
HOCKEY = rulebook("hockey")
ODDITIES = [
    *"[]{}\"'=,.:;#-\n\r\t\0\\",
    *("", "[]", "{}", "[[]]", "null", "true", "nan", "inf", "-1", "0", "1.5", "1e999999", '""'),
    *(
        "9" * 30,
        "9" * 5000,
        "²",
        "٣",
        "İ",
        "\ufeff",
        "\u2028",
        '"\\ud800"',
        "1979-05-27",
        "07:32:00",
    ),
]
seeded = settings(
    derandomize=True,
    deadline=None,
    max_examples=int(os.environ.get("FUZZ_EXAMPLES", "25")),
    suppress_health_check=list(HealthCheck),
)
EDITS = st.lists(
    st.tuples(st.integers(0, 2**16), st.sampled_from(ODDITIES) | st.integers(0, 2**16)),
    min_size=1,
    max_size=3,
)


def mangled(text, edits):
    """Put oddities, or other words of the text, in the place of some of its words."""
    words = re.findall(r'"[^"\n]*"|[\w.]+|\W', text)
    places = [index for index, word in enumerate(words) if word != " "]
    for at, new in edits:
        words[places[at % len(places)]] = new if isinstance(new, str) else words[new % len(words)]
    return Upload("a", "".join(words).encode())


@cache
def derby():
    return Derby()


@cache
def rink():
    return Rink(season_of(2))


def league_file(upload):
    plan = read_league_file(upload)
    founding_options(rulebook(plan.sport), plan.options)


def football_sheet(upload):
    game = derby()
    game.review(
        FOOTBALL.read_sheet(game.league, game.fixture, "rovers", decode(upload).text).orders
    )


def hockey_sheet(upload):
    rink().review(HOCKEY.read_sheet(rink().league, None, ONE, decode(upload).text).orders)


def team(sport):
    def read(upload):
        rulebook(sport).seat_teams([TeamFile("a", decode(upload).text)] * 2)

    return read, lambda: (FIXTURES / sport / "home.json").read_text()


def chart(sport, name):
    def read(upload):
        sport.check_charts(Charts({**sport.charts().texts, name: decode(upload).text}))

    return read, lambda: sport.charts().texts[name]


MATCH = match(round="Round 1", date="2025-08-16", score={"ft": [1, 1], "et": [1, 1], "p": [4, 3]})
READERS = {
    "league file": (league_file, lambda: sample("league.toml").content.decode()),
    "preset": (league_file, lambda: (FIXTURES / "presets" / "hockey.toml").read_text()),
    "football sheet": (football_sheet, lambda: PLAIN),
    "hockey sheet": (
        hockey_sheet,
        lambda: HOCKEY.write_sheet(rink().league, None, ONE, rink().draft(ONE)),
    ),
    "openfootball": (read_results, lambda: season(MATCH).content.decode()),
    "hockey-reference": (read_results, lambda: "\n".join(GAMES)),
}
SLOW_READERS = {
    **{f"{sport} team": team(sport) for sport in ("football", "hockey", "slapshot")},
    "injuries": chart(FOOTBALL, "injuries.csv"),
    "z-chart": chart(FOOTBALL, "z-chart.toml"),
}


@pytest.mark.parametrize(
    "kind", [*READERS, *(pytest.param(kind, marks=pytest.mark.slow) for kind in SLOW_READERS)]
)
def test_a_mangled_file_is_read_or_refused_in_words(kind):
    read, make = (READERS | SLOW_READERS)[kind]
    text = make()
    read(Upload("a", text.encode()))

    @seeded
    @given(EDITS)
    def survives(edits):
        answer = "Read."
        try:
            read(mangled(text, edits))
        except Refused as refusal:
            answer = str(refusal)
        assert answer.encode()

    survives()
