import pytest

from rules.football.charts import read_charts, shipped_charts
from rules.football.legality import formation_breaches, style_breaches, tactic_breaches
from rules.football.match.facts import FormationPenalised, SideLinedUp
from rules.football.options import MatchOptions
from tests.rules.football.matches import Played, decimals, home, worksheets

CHARTS = read_charts(shipped_charts())


@pytest.mark.parametrize(
    "plays",
    [
        "GK DS CB CB FB FB AS DM CM MF S",
        "GK CB CB FB DM CM W W S S CF",
        "GK CB CB FB DM CM MF WH WH WH S",
        "GK CB CB FB FB CM MF WH AM W S",
    ],
)
def test_formations_at_the_edge_of_rule_10_1_are_legal(plays):
    assert formation_breaches(plays.split(), CHARTS) == ()


@pytest.mark.parametrize(
    ("plays", "words"),
    [
        ("GK CB CB DM DM CM CM MF S S CF", "must have 3 to 6 at DS, CB, FB or AS, but has 2."),
        ("GK CB CB CB CB FB FB FB CM MF S", "must have 3 to 6 at DS, CB, FB or AS, but has 7."),
        ("GK CB CB FB FB DS CM S S S CF", "must have 2 to 6 at DM, CM, MF, WH or AM, but has 1."),
        ("GK CB CB FB FB DM DM CM CM MF MF", "must have 1 to 5 at W, S or CF, but has 0."),
        ("GK CB CB CB CB CB DM CM MF S S", "must have at most 4 at CB, but has 5."),
        ("GK CB CB FB FB DM CM MF CF CF CF", "must have at most 2 at CF, but has 3."),
        ("GK CB CB AS DM CM MF MF AM S S", "at most 3 at DS, CB, FB or AS must have nobody at AS"),
        ("GK CB CB FB FB CM AM S S S CF", "must have nobody at WH or AM, but has 1."),
        ("GK CB CB FB FB DM CM MF MF W W", "at most 2 at W, S or CF must have at most 1 at W"),
        ("GK CB CB FB FB CM MF WH WH W S", "with at least 2 at WH must have nobody at W,"),
        ("GK CB CB FB FB CM MF WH W W S", "with at least 2 at W must have nobody at WH,"),
    ],
)
def test_a_broken_formation_limit_is_put_in_words(plays, words):
    [breach] = formation_breaches(plays.split(), CHARTS)

    assert words in str(breach)


@pytest.mark.parametrize(
    ("style", "legal", "illegal"),
    [("AA", "W CF", "S AM"), ("TR", "W S S CF", "W S CF"), ("CA", "WH", "W"), ("AD", "AM", "WH")],
)
def test_a_style_needs_its_players(style, legal, illegal):
    assert not style_breaches(style, legal.split(), CHARTS, MatchOptions())
    assert style_breaches(style, illegal.split(), CHARTS, MatchOptions())


@pytest.mark.parametrize(
    ("tactic", "legal", "illegal"),
    [
        ("OFF", "CB FB AS DM", "CB FB AS CM"),
        ("OFF", "CB CB FB FB", "CB CB FB FB DS"),
        ("WP", "W W", "W S"),
        ("WP", "W W AM", "W W WH"),
        ("WH", "WH WH MF", "WH MF MF"),
        ("WH", "WH WH DM", "WH WH AM"),
        ("ENF", "DS CB FB FB", "DS CB FB AS"),
    ],
)
def test_a_tactic_needs_its_players(tactic, legal, illegal):
    assert not tactic_breaches(tactic, legal.split(), CHARTS)
    assert tactic_breaches(tactic, illegal.split(), CHARTS)


def test_a_league_may_ask_three_attackers_of_all_out_attack():
    sheet = home(style="AA")

    assert worksheets(sheet)[0]["style"] == "AA"
    assert worksheets(sheet, options={"aa_min_attackers": 3})[0]["style"] == "UB"


@pytest.mark.parametrize(
    ("orders", "note"),
    [
        ({"style": None}, "Reds plays Usual Balance, since it named no style."),
        ({"style": "XX"}, 'Reds plays Usual Balance, since there is no style called "XX".'),
        ({"style": "TR"}, "for TR the side must have at least 4 at W, S or CF, but has 2."),
        ({"tactic": "XX"}, 'Reds plays with no tactic, since there is no tactic called "XX".'),
        ({"tactic": "WP"}, "for WP the side must have at least 2 at W, but has 0."),
    ],
)
def test_an_order_that_cannot_be_played_costs_nothing_more(orders, note):
    ours, _ = worksheets(home(**orders))

    assert (ours["style"], ours["tactic"], ours["attack"], ours["defence"]) == ("UB", None, 40, 40)
    assert [each.endswith(note) for each in ours["notes"]] == [True]


def test_an_illegal_formation_costs_everyone_4_percent_and_is_reported():
    sheet = home("GK CB CB CB CB CB DM CM MF S CF", tactic="SM")

    ours, _ = worksheets(sheet)
    match = Played(sheet)

    assert (ours["attack"], ours["defence"], ours["keeper"]) == decimals("33.60 43.20 7.68")
    assert ours["tactic"] == "SM"
    assert ours["notes"] == [
        "Reds loses 4% of its EMP for an illegal formation: "
        "the side must have at most 4 at CB, but has 5."
    ]
    [incident] = match.outcome.incidents
    assert (incident.kind, incident.club, incident.player) == ("illegal_formation", "reds", None)
    assert isinstance(match.event(incident.seq), FormationPenalised)


@pytest.mark.parametrize(
    ("tactic", "marker", "target", "reason"),
    [
        ("ZD", 2, 31, "allows no markers"),
        (None, 2, 31, "allows no markers"),
        ("TC", 7, 31, "he does not start"),
        ("TC", 13, 31, "he does not start"),
        ("TC", 2, 21, "his target"),
        ("TC", 2, 33, "his target"),
        ("TC", 2, None, "his target"),
    ],
)
def test_a_marking_order_that_is_not_live_has_no_effect(tactic, marker, target, reason):
    sheet = home(tactic=tactic, markers=[{"marker": marker, "target": target}])

    ours, theirs = worksheets(sheet)
    match, unmarked = Played(sheet), Played(home(tactic=tactic))

    assert reason in ours["notes"][0]
    assert (ours | {"notes": []}, theirs) == worksheets(home(tactic=tactic))
    assert match.rolls("booking") == unmarked.rolls("booking")
    assert match.noted(SideLinedUp)[0].markers == ()


def test_markers_lapse_with_an_illegal_tactic():
    sheet = home(
        "GK DS CB FB FB DM CM MF AM S CF", tactic="OFF", markers=[{"marker": 3, "target": 31}]
    )

    ours, theirs = worksheets(sheet)

    assert (len(ours["notes"]), theirs["attack"]) == (2, 40)
