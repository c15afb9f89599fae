from decimal import Decimal

import pytest

from league.importers.league_file import Division, LeagueFile, read_league_file
from rules.core.errors import Refused
from tests.league.importers.files import only_fault, text_file

TOP = ('name = "Harbour"', 'sport = "football"')


def read(*lines):
    return read_league_file(text_file(*lines, name="a.toml"))


def refusal_of(*lines):
    with pytest.raises(Refused) as refusal:
        read(*lines)
    return refusal.value


@pytest.mark.parametrize("lines", [TOP, ("```toml", *TOP, "```"), ("\u00a0" + TOP[0], TOP[1])])
def test_a_name_and_a_sport_are_enough(lines):
    assert read(*lines) == LeagueFile(
        name="Harbour",
        slug=None,
        sport="football",
        time_zone="UTC",
        public=False,
        divisions=(),
        options={},
    )


def test_keys_and_keywords_may_be_spelt_in_other_ways():
    league = read('Name = "H"', 'RULEBOOK = "Football"', 'timezone = "america/new york"')

    assert (league.name, league.sport, league.time_zone) == ("H", "football", "America/New_York")


@pytest.mark.parametrize(("typed", "public"), [("true", True), ('"Yes"', True), ('"false"', False)])
def test_public_may_be_given_as_a_word(typed, public):
    assert read(*TOP, f"public = {typed}").public is public


def test_a_list_of_clubs_at_the_top_is_one_division():
    league = read(*TOP, 'clubs = [" Ash  Town", "Elm"]')

    assert league.divisions == (Division("Division 1", ("Ash Town", "Elm")),)


def test_a_division_without_a_name_is_numbered():
    upper = ("[[divisions]]", 'name = "Top"', 'clubs = ["A", "B"]')
    league = read(*TOP, *upper, "[[divisions]]", 'clubs = ["C", "D"]')

    assert league.divisions == (Division("Top", ("A", "B")), Division("Division 2", ("C", "D")))


def test_divisions_may_wait_for_their_clubs():
    assert read(*TOP, "[[divisions]]", 'name = "Top"').divisions == (Division("Top", ()),)


def test_options_are_passed_on_with_exact_decimals():
    options = read(*TOP, "[options]", "bonus = 0.1", 'Anything = ["goes"]').options

    assert options == {"bonus": Decimal("0.1"), "Anything": ["goes"]}


@pytest.mark.parametrize(
    ("lines", "expected"),
    [
        (["pubic = true"], 'a.toml, pubic: There is no such setting. Did you mean "public"?'),
        (["meetings = 4"], "options go under [options]"),
        (['rulebook = "hockey"'], "sport is given twice"),
        (['public = "maybe"'], "true or false"),
        (['time_zone = "Johannesburg"'], 'Did you mean "Africa/Johannesburg"?'),
        (['time_zone = "Europe/Londn"'], 'Did you mean "Europe/London"?'),
        (['clubs = ["Ash"]'], "One club has nobody to play"),
        (['clubs = "Ash, Elm"'], "It must be a list"),
        (['clubs = ["Ash", 1860]'], "clubs, item 2: It must be text"),
        (['clubs = ["Ash", "E\\u0000lm"]'], "U+0000"),
        (['clubs = ["A", "B"]', "[[divisions]]"], "list each club under its division"),
        (["divisions = 3"], "[[divisions]]"),
        (["options = 3"], "Write [options]"),
        (["[[divisions]]", "public = true"], "Move this line above"),
        (["[[divisions]]", 'clubs = ["A", "B"]', "[[divisions]]"], "division 2: It has no clubs"),
        (["[[divisions]]", 'name = "Top"'] * 2, 'already a division named "Top"'),
        (
            ["[[divisions]]", 'clubs = ["A", "B"]', "[[divisions]]", 'clubs = ["C", "a"]'],
            'division 2, clubs, item 2: There is already a club named "a", at division 1',
        ),
    ],
)
def test_a_bad_setting_is_named_by_its_key(lines, expected):
    assert expected in only_fault(refusal_of(*TOP, *lines))


def test_every_fault_is_reported():
    places = [fault.place for fault in refusal_of('clubs = ["Ash"]').faults]

    assert places == ["a.toml, name", "a.toml, sport", "a.toml, clubs"]


@pytest.mark.parametrize(
    ("line", "hint"),
    [
        ("slug = “harbour”", "curly"),
        ('slug = "harbour”', "curly"),
        ('slug = "harbour', "is missing"),
        ("slug = harbour", "Put text in quotation marks"),
        ("slug =", "value after = is missing"),
        ('slug: "harbour"', "Write a setting like"),
        ("public = True", "in small letters"),
        ('clubs = ["Ash" "Elm"]', "A comma is missing"),
        ('clubs = ["Ash", "Elm"', "the ] after the last"),
        ('clubs = "Ash", "Elm"', "list in brackets"),
        ("bonus = 0,5", "with a point"),
        ('name = "Again"', "given twice"),
    ],
)
def test_a_syntax_error_names_its_line_and_the_likely_slip(line, hint):
    fault = only_fault(refusal_of(*TOP, line))

    assert fault.startswith("a.toml, line 3: ")
    assert hint in fault


@pytest.mark.parametrize(
    ("value", "problem"),
    [("[" * 5000, "32 levels"), ("9" * 5000, "far too large")],
    ids=["nested", "huge"],
)
def test_a_value_beyond_the_parser_is_refused(value, problem):
    assert problem in only_fault(refusal_of(f"x = {value}"))
