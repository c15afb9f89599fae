from collections import Counter

from hypothesis import given, settings
from hypothesis import strategies as st

from rules.core.codec import Codec, encode
from rules.core.dice import KeyedDice
from rules.core.events import Roll
from rules.core.live import LiveTable, ScratchTable
from rules.core.replay import ReplayTable
from rules.core.visibility import Sight, redact
from rules.football.match import facts
from rules.football.match.narration import tell
from rules.football.positions import OUTFIELD, POSITIONS, STYLES, TACTICS
from tests.rules.football.matches import FOOTBALL, Played, away, home, opening

CODEC = Codec(FOOTBALL.game_events)
quick = settings(derandomize=True, max_examples=30, deadline=None, database=None)


@st.composite
def matches(draw):
    """Two unruly, tired sides in any shape, and a dice key."""
    chance = draw(st.randoms(use_true_random=True))

    def side(build, first, other):
        plays = ["GK", *chance.choices(OUTFIELD, k=10)]
        bench = chance.choices(OUTFIELD, k=chance.randint(0, 4)) + ["GK"] * chance.randint(0, 1)
        players = {
            number: {
                "nsl": str(chance.randint(4, 50) / 4),
                "stamina": chance.randint(1, 36),
                "discipline": chance.randint(3, 5),
                "determination": chance.randint(1, 5),
            }
            for number in range(first, first + 16)
        }
        players[first + 5]["position"] = chance.choice(POSITIONS)
        return build(
            " ".join(plays),
            bench=" ".join(bench),
            players=players,
            style=chance.choice(STYLES),
            tactic=chance.choice([None, *TACTICS]),
            markers=[{"marker": first + 2, "target": other + chance.randint(0, 12)}],
        )

    opened = opening(side(home, 1, 21), side(away, 21, 1), neutral=False, winner_needed=True)
    return opened, chance.randbytes(32)


def play(match):
    opened, key = match
    table = LiveTable(KeyedDice(key))
    return FOOTBALL.prepare(opened, FOOTBALL.charts())(table), table.events


@quick
@given(matches())
def test_a_match_is_the_same_live_in_replay_and_unrecorded(match):
    opened, key = match
    outcome, events = play(match)
    lines = [encode(seq, event) for seq, event in enumerate(events, 1)]
    game, replay = (
        FOOTBALL.prepare(opened, FOOTBALL.charts()),
        ReplayTable(KeyedDice(key), lines, CODEC),
    )

    assert game(replay) == outcome
    assert replay.finished
    assert list(map(CODEC.decode, lines)) == events
    scratch = game(ScratchTable(KeyedDice(key)))
    assert (scratch.score, scratch.shootout) == (outcome.score, outcome.shootout)
    assert scratch.lines == outcome.lines


@quick
@given(matches())
def test_the_box_score_adds_up(match):
    outcome, events = play(match)
    reds, blues = (
        sum((Counter(line.stats) for line in outcome.lines if line.club == club), Counter())
        for club in ("reds", "blues")
    )
    kinds = Counter(incident.kind for incident in outcome.incidents)

    assert (reds["goals"], blues["goals"]) == outcome.score == (blues["conceded"], reds["conceded"])
    for ours, theirs in ((reds, blues), (blues, reds)):
        assert ours["shots"] == theirs["saves"] + theirs["conceded"]
        assert ours["starts"] == 11
        assert ours["minutes"] <= 11 * 90
    assert (reds + blues)["bookings"] == kinds["booking"]
    assert (reds + blues)["send_offs"] == kinds["send_off"]
    assert all(all(line.stats.values()) for line in outcome.lines)
    assert all(events[each.seq - 1].club == each.club for each in outcome.incidents)
    assert len(set(outcome.shootout or outcome.score)) == 2


@quick
@given(matches())
def test_nobody_off_the_pitch_shoots_or_saves(match):
    _, events = play(match)
    came_on, left = dict.fromkeys([*range(1, 12), *range(21, 32)], 0), {}

    for event in events:
        match event:
            case facts.SubstituteCameOn():
                came_on[event.player] = event.minute
            case (
                facts.PlayerSentOff()
                | facts.PlayerWithdrawn()
                | facts.PlayerInjured(leaves_field=True)
            ):
                left[event.player] = event.minute
            case facts.AttemptMade():
                for player in (event.player, event.keeper):
                    assert came_on[player] < event.minute <= left.get(player, 90)


@quick
@given(matches())
def test_every_event_cites_its_rule_follows_its_causes_and_can_be_told(match):
    _, events = play(match)
    narrate = FOOTBALL.narrator(match[0], FOOTBALL.charts())

    for seq, event in enumerate(events, 1):
        assert event.rule
        assert all(0 < cause < seq for cause in getattr(event, "because", ()))
        assert narrate(event).endswith(".")


def test_every_fact_has_a_sentence_of_its_own():
    assert set(FOOTBALL.game_events) <= set(tell.registry)


def seen(match, sight):
    records = [*match.table.events, match.outcome]
    return [view for record in records if (view := redact(record, sight)) is not None]


def test_outsiders_see_no_trace_of_ratings_that_changed_nothing_public():
    # The two midfielders trade EMP, and the keeper and the defence differ, but the totals do not.
    plays = "GK CB CB FB FB DM CM CM AM S CF"
    first = Played(home(plays, players={7: {"determination": 5}}))
    hidden = {1: {"nsl": "9"}, 3: {"discipline": 5, "leadership": 5}, 8: {"ethic": 5}}
    second = Played(home(plays, players=hidden))

    assert seen(first, Sight()) == seen(second, Sight())
    assert seen(first, Sight(clubs=["blues"])) == seen(second, Sight(clubs=["blues"]))
    assert seen(first, Sight(clubs=["reds"])) != seen(second, Sight(clubs=["reds"]))


def test_no_manager_sees_a_roll_or_the_working_behind_it():
    hidden = (
        Roll,
        facts.BonusesSet,
        facts.EmpWorkedOut,
        facts.DisciplineRaised,
        facts.PenaltyChanceSet,
        facts.ShareCounted,
    )
    match = Played(
        home(tactic="TC", markers=[{"marker": 2, "target": 31}]),
        script=[("send_off", 3, 1), ("send_off_minute", 3, 5)],
    )
    events = [event for event in match.table.events if isinstance(event, hidden)]

    assert {type(event) for event in events} == set(hidden)
    assert not any(redact(event, Sight(clubs=["reds", "blues"])) for event in events)
