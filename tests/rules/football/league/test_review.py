import contextlib

import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rules.core.errors import Refused
from tests.rules.football.league.derby import FOOTBALL, Derby, orders, starters


def faults(given, derby=None, pending=()):
    with pytest.raises(Refused) as refusal:
        (derby or Derby()).review(given, pending)
    assert refusal.value.code == "bad_orders"
    return [str(fault) for fault in refusal.value.faults]


def places(given, derby=None):
    return [fault.partition(": ")[0] for fault in faults(given, derby)]


def marks(*pairs):
    return [{"marker": marker, "target": target} for marker, target in pairs]


def test_sound_orders_are_stored_as_they_are_and_fit_the_documented_shape():
    sound = orders(tactic="MM", markers=marks((2, 30)), grudge=True, boost=True)

    review = Derby().review(sound)

    assert (review.orders, review.warnings) == (sound, ())
    assert (
        msgspec.json.decode(msgspec.json.encode(msgspec.convert(sound, FOOTBALL.orders_type)))
        == sound
    )


def test_names_and_codes_are_read_however_they_are_typed():
    typed = {
        "style": "usual balance",
        "tactic": " mm ",
        "captain": "r baker",
        "starters": [{"player": "R.ABEL", "plays": "gk"}, *({"player": n} for n in range(2, 12))],
        "bench": ["12", "R. Moss", " r.  nash", 15],
        "markers": marks(("RBaker", "u. jolly")),
    }

    assert Derby().review(typed).orders == orders(tactic="MM", markers=marks((2, 30)))


def test_an_unknown_name_gets_a_suggestion():
    assert faults(orders(starters=starters({3: ("R. Dun", "FB")}))) == [
        'starters[3].player: Rovers has no player "R. Dun". Did you mean "R. Dunn"?'
    ]


def test_a_name_that_fits_two_players_is_never_guessed():
    derby = Derby()
    derby.add(derby.rovers, "R Baker", "CB", "5")

    assert '"R. Baker #2" or "R Baker #41"' in faults(orders(captain="r. baker"), derby)[0]
    assert derby.review(orders(captain="R. Baker")).orders["captain"] == 2


@pytest.mark.parametrize(
    ("changes", "expected"),
    [
        ({"style": "XX", "tactic": 7}, ["style", "tactic"]),
        ({"starters": starters({4: (5, "LB")})}, ["starters[4].plays"]),
        ({"starters": starters({4: (25, "FB")})}, ["starters[4].player"]),
        ({"starters": starters({0: (True, "GK")})}, ["starters[0].player"]),
        ({"starters": starters({4: (4, "FB")})}, ["starters[4].player"]),
        ({"starters": starters()[:10]}, ["starters"]),
        ({"starters": starters({11: (16, "W")})}, ["starters"]),
        ({"starters": starters({0: (1, "CB")})}, ["starters"]),
        ({"starters": starters({4: (18, "GK")})}, ["starters"]),
        ({"starters": [*starters()[:10], 11]}, ["starters[10]"]),
        ({"starters": [*starters()[:10], {"plays": "CF"}]}, ["starters[10].player"]),
        ({"starters": [*starters()[:10], {"player": 11, "nsl": 12}]}, ["starters[10].nsl"]),
        ({"starters": "the usual"}, ["starters"]),
        ({"bench": [12, 11]}, ["bench[1]"]),
        ({"bench": [12, 18]}, ["bench"]),
        ({"bench": [12, 13, 14, 15, 16, 17]}, ["bench"]),
        ({"bench": [13]}, ["bench"]),
        ({"bench": [12] * 1000}, ["bench"]),
        ({"captain": 1}, ["captain"]),
        ({"captain": 13}, ["captain"]),
        ({"captain": None}, ["captain"]),
        ({"markers": marks((2, 29), (3, 30), (4, 31))}, ["markers"]),
        ({"markers": marks((2, 30), (2, 31))}, ["markers[1].marker"]),
        ({"markers": marks((2, 30), (3, 30))}, ["markers[1].target"]),
        ({"markers": marks((13, 10))}, ["markers[0].marker", "markers[0].target"]),
        ({"grudge": "yes", "boost": 1}, ["grudge", "boost"]),
        ({"morale": 2}, ["morale"]),
    ],
)
def test_each_fault_is_reported_once_at_its_field(changes, expected):
    assert places(orders(**changes)) == expected


def test_every_fault_is_reported_together():
    bad = orders(style="XX", starters=starters({3: ("Nobody", "FB")}), bench=[], captain=1, tatic=0)

    assert places(bad) == ["tatic", "style", "starters[3].player", "bench", "captain"]
    assert 'Did you mean "tactic"?' in faults(bad)[0]


def test_a_player_who_cannot_play_is_refused_with_the_reason():
    derby = Derby()
    derby.injure(3, games=2)
    derby.set("stamina", {4: 0})
    derby.suspend(13)

    assert faults(orders(), derby) == [
        "starters[2].player: R. Cole is injured for 2 more games.",
        "starters[3].player: R. Dunn has no stamina left.",
        "bench[1]: R. Moss is suspended for 1 more game.",
    ]


def test_the_bench_needs_no_keeper_when_none_is_spare():
    derby = Derby()
    derby.injure(12, 18)

    assert derby.review(orders(bench=[])).orders["bench"] == []


def test_a_stand_in_plays_only_when_no_outfielder_is_left():
    derby = Derby()
    short = orders(starters=starters({10: (None, "CF")}), bench=[12])
    derby.injure(11, *range(13, 20))
    assert "R. Todd can" in faults(short, derby)[0]

    derby.injure(20)
    assert derby.review(short).orders == short


@pytest.mark.parametrize(
    ("extra", "used"), [("grudge", "grudge_cards_used"), ("boost", "boosts_used")]
)
def test_a_club_has_three_cards_and_three_boosts_counting_those_in_other_orders(extra, used):
    derby, wanted = Derby(), orders(**{extra: True})
    derby.rovers.counters[used] = 2
    assert derby.review(wanted, [orders()]).orders[extra]
    assert "other matches" in faults(wanted, derby, [wanted])[0]

    derby.rovers.counters[used] = 3
    assert places(wanted, derby) == [extra]


def test_a_club_in_debt_cannot_order_a_boost():
    derby = Derby()
    derby.rovers.balance = -1

    assert faults(orders(boost=True), derby) == [
        "boost: A club that is in debt cannot buy a boost."
    ]


def test_what_was_typed_is_quoted_short_and_printable():
    (fault,) = faults(orders(captain="\x00\ud800" + "x" * 10_000))

    assert fault.isprintable()
    assert len(fault) < 150


FIELDS = st.sampled_from([*orders(), "player", "plays", "marker", "target", ""])
JSON = st.recursive(
    st.none()
    | st.booleans()
    | st.integers(-1, 42)
    | st.floats()
    | st.sampled_from(["GK", "²", ""]),
    lambda inner: st.lists(inner, max_size=12) | st.dictionaries(FIELDS, inner),
    max_leaves=12,
)


@settings(derandomize=True, max_examples=150, deadline=None)
@given(JSON, FIELDS, st.integers(0, 10))
def test_any_json_is_either_refused_or_becomes_orders_that_stand(value, field, index):
    derby, eleven = Derby(), starters()
    eleven[index][field] = value

    for given_orders in (value, orders(**{field: value}), orders(starters=eleven)):
        stored = None
        with contextlib.suppress(Refused):
            stored = derby.review(given_orders).orders
        assert stored is None or derby.review(stored).orders == stored
