from string import ascii_uppercase

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rules.core.errors import Refused
from rules.football.league.typed.players import Squad
from rules.football.positions import POSITIONS
from tests.rules.football.league.derby import FOOTBALL, SQUAD, Derby, orders, starters

ELEVEN = "\n".join(f"{position} {surname}" for surname, position, _ in SQUAD[:11])
PLAIN = f"Style: UB\nCaptain: Baker\n{ELEVEN}\nBench: Lamb, Moss, Nash, Oakes"
"""Line 3 is the keeper, and line 14 the bench."""


@pytest.fixture
def derby():
    return Derby()


def read(derby, text):
    return FOOTBALL.read_sheet(derby.league, derby.fixture, "rovers", text)


def accepted(derby, text):
    sheet = read(derby, text)
    assert sheet.faults == ()
    return derby.review(sheet.orders).orders


def faults(derby, text):
    return {fault.place: fault.message for fault in read(derby, text).faults}


def test_a_plain_sheet_gives_the_same_orders_as_json(derby):
    assert accepted(derby, PLAIN) == orders()
    assert read(derby, PLAIN).warnings == ()


@pytest.mark.parametrize(
    "line",
    [
        "CB R. Baker",
        "cb   r baker",
        "CB: Baker",
        "CB - Baker",
        "CB\u2013Baker",
        "CB\tBaker",
        "CB\u00a0Baker\u200b",
        "CB. Baker",
        "Baker CB",
        "BAKER (cb)",
        "Baker, CB",
        "Baker, R. - CB",
        "Baker",
        "Báker",
        "2. CB Baker",
        "2) Baker CB",
        "5 Baker",
        "#2 Baker",
        "CB #2",
        "CB 2",
        "- CB Baker",
        "\u2022 *CB* Baker",
        "| CB | Baker |",
        "Centre Back: Baker",
        "> > CB Baker",
        "CB Baker (c)",
        "Baker - CB - captain",
    ],
)
def test_a_starter_may_be_typed_in_many_ways(derby, line):
    assert accepted(derby, PLAIN.replace("CB Baker", line)) == orders()


@pytest.mark.parametrize(
    ("line", "changes"),
    [
        ("tactic - long ball", {"tactic": "LB"}),
        ("TACTICS=zd", {"tactic": "ZD"}),
        ("Tactic: LB (Long Ball)", {"tactic": "LB"}),
        ("*Tactic:* Enforcer", {"tactic": "ENF"}),
        ("Man-to-man", {"tactic": "MM"}),
        ("Tactic: none", {}),
        ("Tactic:", {}),
        ("Tactic: OFF, Grudge: yes  Boost: no", {"tactic": "OFF", "grudge": True}),
        ("Tactic LB, boost yes", {"tactic": "LB", "boost": True}),
        ("Good luck everyone!\nPiet", {}),
        ("grudge card - Y", {"grudge": True}),
        ("Baker marks Kemp", {"markers": [{"marker": 2, "target": 31}]}),
        ("Markers:\nBaker -> Kemp", {"markers": [{"marker": 2, "target": 31}]}),
        (
            "Marking: Baker on U. Kemp and Cole on Jolly",
            {"markers": [{"marker": 2, "target": 31}, {"marker": 3, "target": 30}]},
        ),
        ("Markers: none", {}),
        ("Formation: 4-4-2", {}),
        ("# Boost: yes", {}),
    ],
)
def test_the_other_orders_may_be_typed_in_many_ways(derby, line, changes):
    assert accepted(derby, f"{PLAIN}\n{line}") == orders(**changes)


@pytest.mark.parametrize(
    "bench",
    [
        "Subs\n----\nLamb\nMoss\nNash\nOakes",
        "Substitutes:\n\nGK Lamb\n\nMoss\n\nNash\n\nOakes",
        "Bench: Lamb, Moss,\nNash & Oakes.",
        "Sub 1: Lamb\nSub 2: Moss\nSUB Nash\nsub - Oakes",
        "12. Lamb\n13. Moss\n14. Nash\n15. Oakes",
        "Bench: 12, 13, #14, 15",
    ],
)
def test_the_bench_may_be_typed_in_many_ways(derby, bench):
    assert accepted(derby, PLAIN.replace("Bench: Lamb, Moss, Nash, Oakes", bench)) == orders()


def test_a_side_may_be_listed_by_lines_with_the_bench_first(derby):
    text = """Bench: Lamb, Moss, Nash, Oakes
        Style: All-out defense
        Starting XI
        Goalkeeper:
        Abel
        CB: Baker (c), Cole
        Defence: Dunn, Eland
        Midfield
        Ford, Gale, Hart and Irons
        Attack: S Jolly, CF Kemp"""

    assert accepted(derby, text) == orders(style="AD")


def test_a_player_under_a_heading_that_is_not_his_must_be_given_a_position(derby):
    found = faults(derby, PLAIN.replace("S Jolly", "Attack: Todd"))

    assert found == {"line 12": "R. Todd belongs at CM. Say where he is to play."}


def test_a_position_before_a_list_holds_for_all_of_it(derby):
    text = PLAIN.replace("CB Baker\nCB Cole", "CB: Baker, Quill")

    assert accepted(derby, text)["starters"] == starters({2: (17, "CB")})


def test_the_email_around_a_sheet_is_passed_over_and_each_such_line_is_reported(derby):
    before = [
        "From: Piet Moss <piet@example.org>",
        "Subject: Rovers v United",
        "Hi Mark,",
        "As promised, here is my team for this week.",
        "On 3 March, Commish wrote:",
    ]
    after = ["Kind regards,", "Todd", "Manager, Rovers", "082 555 1234", "Sent from my phone"]
    quoted = [f"> {line}" for line in PLAIN.splitlines()]
    text = "\n".join([*before, *quoted, *after])

    assert accepted(derby, text) == orders()
    assert [warning.field for warning in read(derby, text).warnings] == [
        f"line {number}" for number in (1, 2, 3, 4, 5, 20, 21, 22, 23, 24)
    ]


@pytest.mark.parametrize(
    "line",
    [
        "PS: if Kemp is tired, rest him",
        "and keep an eye on Jolly for me",
        "Let us try the long ball this week",
        "go with ZD please",
        "zd",
        "Tatic: zonal",
        "Gruge: yes",
        "play a grudge card",
        "same tactics as last week",
        "Boost",
        "Boost: maybe",
        "Hi, use ZD",
        "Thanks, Pike for Kemp",
        "Pyke",
        "Pike",
        "CB Nobody",
        "Sub: Pike?",
        "Sub: 16 17",
        "Baker marks Nobody",
        "Marker: Baker",
        "Captain: Cole",
    ],
)
def test_a_line_that_may_be_an_order_is_never_passed_over(derby, line):
    assert list(faults(derby, f"{PLAIN}\n\n{line}")) == ["line 16"]


def test_an_unknown_name_at_the_end_of_the_bench_or_among_the_orders_is_a_fault(derby):
    assert list(faults(derby, f"{PLAIN}\nZuma")) == ["line 15"]
    assert list(faults(derby, PLAIN.replace("Bench", "only if it rains\nBench"))) == ["line 14"]


def test_a_name_set_apart_from_the_bench_is_not_taken_for_a_substitute(derby):
    text = PLAIN.replace("Bench", "\nBench").replace(", Oakes", "\n\nOakes")

    assert list(faults(derby, text)) == ["line 17"]


def test_a_tactic_after_the_farewell_is_no_signature(derby):
    assert accepted(derby, f"{PLAIN}\nThanks\nlong ball") == orders(tactic="LB")


def test_a_misspelt_name_is_named_with_the_nearest(derby):
    found = faults(derby, PLAIN.replace("CB Cole", "CB Coal").replace("Nash", "Nahs"))

    assert found["line 5"].startswith('Rovers has no player "Coal".')
    assert found["line 14"] == 'Rovers has no player "Nahs". Did you mean "Nash"?'


def test_a_surname_will_do_only_while_it_is_unique(derby):
    derby.add(derby.rovers, "Zane Cole", "CB", "7")

    assert "CB: R. Cole #3" in faults(derby, PLAIN)["line 5"]
    for typed, number in [("R Cole", 3), ("Z. Cole", 41), ("Cole, Zane", 41), ("Cole #41", 41)]:
        read_as = accepted(derby, PLAIN.replace("CB Cole", f"CB {typed}"))
        assert read_as["starters"][2]["player"] == number


def test_a_letter_that_may_be_an_initial_or_a_position_is_never_guessed(derby):
    derby.add(derby.rovers, "S. Botha", "CB", "7")

    def third(line):
        return accepted(derby, PLAIN.replace("CB Cole", line))["starters"][2]

    assert "more than one way" in faults(derby, PLAIN.replace("CB Cole", "S Botha"))["line 5"]
    assert third("S. Botha") == {"player": 41, "plays": "CB"}
    assert third("S: Botha") == third("Botha (S)") == {"player": 41, "plays": "S"}
    assert list(faults(derby, PLAIN.replace("CB Cole", "W. Cole"))) == ["line 5"]


@pytest.mark.parametrize("plays", POSITIONS)
def test_a_position_and_an_initial_never_run_together(derby, plays):
    cole = derby.players[3]
    for initials in [*ascii_uppercase, "C. B", "A. M"]:
        cole.name = f"{initials}. Cole"
        squad = Squad("Rovers", [cole])

        assert squad.entry(cole.name).readings == [(cole, None)]
        for line in (f"{plays}: {cole.name}", f"{plays} {cole.name}", f"{cole.name} ({plays})"):
            assert squad.entry(line).readings == [(cole, plays)], line


def test_a_number_that_belongs_to_another_player_is_a_fault(derby):
    assert list(faults(derby, PLAIN.replace("CB Cole", "CB #4 Cole"))) == ["line 5"]


def test_an_empty_numbered_slot_is_not_taken_for_a_player(derby):
    sheet = read(derby, PLAIN.replace("GK Abel", "1. GK"))

    assert 1 not in [starter["player"] for starter in sheet.orders["starters"]]


def test_a_nonce_is_kept_exactly_as_typed(derby):
    assert read(derby, f"{PLAIN}\n> nonce: *Kemp*  #1").orders["nonce"] == "*Kemp*  #1"


@pytest.mark.parametrize("text", ["", "Hello,\nhow are you?", "x\n" * 500])
def test_text_that_is_no_sheet_is_refused(derby, text):
    with pytest.raises(Refused, match=r"no team sheet|at most 400 lines"):
        read(derby, text)


NAMES = st.one_of(
    st.sampled_from(["R. Baker", "Baker", "S Baker", "Captain", "None", "12", "A, B", "Stand-in"]),
    st.sampled_from(["Tom On Time", "GK", "W", "Long Ball", "Cheers", "Jo (c)", "Ng Wing", "李明"]),
    st.text("ASWabc .-'#,1", min_size=1, max_size=8).filter(str.strip),
)


@given(names=st.lists(NAMES, min_size=4, max_size=4))
@settings(max_examples=40, derandomize=True, deadline=None)
def test_a_written_sheet_reads_back_as_the_same_orders_whatever_the_names(names):
    derby = Derby()
    for number, name in zip((3, 10, 13, 31), names, strict=True):
        derby.players[number].name = name
    sent = orders(captain=3, tactic="MM", markers=[{"marker": 3, "target": 31}], boost=True)

    text = FOOTBALL.write_sheet(derby.league, derby.fixture, "rovers", sent)

    assert accepted(derby, text) == sent


PIECES = "GK|S|Baker|Bench|Style|Markers|marks|on|Nonce|Hi|Regards|12|#|:|-|,|.|(c)|>|\n| |²|Team"


@given(pieces=st.lists(st.sampled_from(PIECES.split("|")), max_size=14))
@settings(max_examples=60, derandomize=True, deadline=None)
def test_no_text_breaks_the_reader_or_changes_the_lines_before_it(pieces):
    sheet = read(Derby(), f"{PLAIN}\n{''.join(pieces)}")

    assert sheet.orders["starters"][:11] == starters()
