"""What each row of the charts on fights, penalties and injuries must do (1 to 6, 19 to 21)."""

from rules.hockey.game import facts
from rules.hockey.game.aftermath import after_major
from rules.hockey.game.fights import fight
from rules.hockey.game.injuries import check_injury
from rules.hockey.game.penalties import check_penalty
from rules.hockey.game.something_stupid import does_something_stupid
from rules.hockey.game.stoppages import whistle
from tests.rules.hockey.chart_rows import CHARTS, checks, roll_for, throw
from tests.rules.hockey.rink import Rink, in_order

OFFENDER, VICTIM = 102, 2
BEATING = [("fight", 1), ("fight", 6)]
OUT_FOR_THE_GAME = ("injury", 16)


def rated(penalty, number=OFFENDER):
    return {number: {"penalty": penalty}}


def assert_assessed(rink, give, roles, standing=()):
    """`roles` says who should fill each role, and `standing` who had a major already."""
    penalties = {player: [5] for player in standing}
    suspensions = {}
    for entry in give:
        for player in roles[entry["who"]]:
            given = entry["minutes"] + ["out"] * entry.get("eject", False)
            penalties[player] = in_order(penalties.get(player, []) + given)
            suspensions |= {player: entry["games"]} if "games" in entry else {}
    assert (rink.penalties(), rink.suspensions) == (penalties, suspensions)


def stupid(*script, penalty, roll, players=None, **rest):
    """Play chart 6 from a roll in one column, and return the rink and whether it was used."""
    dice = [("something_stupid", face) for face in (roll // 2, roll - roll // 2)]
    rink = Rink(("temper", 20), *dice, *script, players=rated(penalty) | (players or {}), **rest)
    return rink, rink.run(does_something_stupid, rink[OFFENDER], rink[VICTIM])


@checks((1, "retaliation"))
def retaliation(case):
    home = {"everyone": {"penalty": "D"}}
    rink = Rink(
        OUT_FOR_THE_GAME, *throw("retaliation", case), home=home, players=rated(case.penalty, 1)
    )
    rink.run(after_major, rink[OFFENDER], rink[VICTIM], "major")
    assert rink.penalties() == {"fight": {1: [5], OFFENDER: [5]}, "no_fight": {}}[case.result]


@checks((1, "match_penalty"))
def match_penalty(case):
    brawlers = {} if case.case == "no_brawl" else rated("B", 1) | rated("B", 3) | rated("B", 105)
    script = [("penalty", 1), ("penalty_kind", 100), ("serious", 20), ("temper", 1)]
    hurt = [OUT_FOR_THE_GAME] if case.case == "brawl_victim_hurt" else []
    rink = Rink(*script, *hurt, players=brawlers | rated("D", 103))
    rink.run(check_penalty, rink[OFFENDER], victim=rink[VICTIM])
    roles = {
        "offender": [OFFENDER],
        "avenger": [1],
        "other_skaters": [2, 3, 4, 5, 101, 103, 104, 105],
        "other_skaters_but_victim_and_mildest": [3, 4, 5, 101, 104, 105],
    }
    assert_assessed(rink, case.args["give"], roles)


@checks((2, "main"))
def third_man(case):
    joins = [("third_man_outcome", 2)] * (case.result == "joins")
    players = rated("C", VICTIM) | rated(case.penalty, 1)
    home = {"everyone": {"penalty": "D"}}
    rink = Rink(*BEATING, *throw("third_man", case), *joins, home=home, players=players)
    rink.run(fight, rink[VICTIM], rink[OFFENDER])
    checked = [roll.who for roll in rink.rolls("injury")]
    assert (checked, 1 in rink.penalties()) == (([], True) if joins else ([VICTIM], False))


@checks((3, "main"), (3, "penalties"))
def third_man_penalties(case):
    outcome = case.result if case.table == "main" else case.case
    roll = case.roll if case.table == "main" else roll_for(3, "main", outcome)
    rink = Rink(*BEATING, ("third_man", 20), ("third_man_outcome", roll))
    rink.run(fight, rink[VICTIM], rink[OFFENDER])
    from_home = case.args.get("bench") == "home"
    roles = {
        "third_man": [1],
        "responder": [101],
        "backup_goalies": [20, 120],
        "bench_leaver": [6 if from_home else 106],
        "next_each_team": [3, 4, 103, 104, 105 if from_home else 5],
        "others_on_ice": [3, 4, 5, 19, 103, 104, 105, 119],
    }
    row = next(row for row in CHARTS[3]["penalties"]["rows"] if row["when"]["case"] == outcome)
    assert_assessed(rink, row["args"]["give"], roles, standing=(VICTIM, OFFENDER))
    assert rink.home.manpower == "4v5"
    assert len(rink.noted(facts.BenchesCleared)) == (outcome == "bench_brawl")


@checks((4, "main"))
def instigator(case):
    rink = Rink(*throw("instigator", case), players=rated(case.penalty))
    rink.run(fight, rink[OFFENDER], rink[VICTIM], picked=True)
    assert rink.penalties()[OFFENDER] == {"no_penalty": [5], "instigator": [2, 5, 10]}[case.result]


@checks((5, "main"))
def temper(case):
    # A 3 is never "as listed", and needs no dice but the quiet ones.
    then = [("something_stupid", 1), ("something_stupid", 2)] * (case.result == "stupid")
    rink = Rink(*throw("temper", case), *then, players=rated(case.penalty))
    used = rink.run(does_something_stupid, rink[OFFENDER], rink[VICTIM])
    assert used == bool(rink.penalties()) == (case.result == "stupid")


@checks((6, "main"))
def something_stupid(case):
    minutes = {0: None, 2: [2], 4: [2, 2], 5: [5], 7: [2, 5]}
    avenged = {OFFENDER: [5, 5, "out"], 1: [5]}
    alone = {OFFENDER: [5, 10, 10, "out"]}
    script, penalties, games = {
        "as_listed": ([], {}, None),
        "minutes": ([], None, None),
        "reroll": ([("something_stupid", 1), ("something_stupid", 2)], None, None),
        "foul": ([], {OFFENDER: [5, "out"]}, None),
        "run": ([("goalie_injury", 1), ("goalie_injury", 2)], avenged, None),
        "attack": ([], avenged, 3),
        "attack_star": ([("brawl", 20)], {OFFENDER: [5, 5, "out"], 2: [5]}, 3),
        "attack_bench": ([("brawl", 20)], alone, 1),
        "attack_coach": ([("brawl", 20)], alone, 1),
        "ref": ([("argument", 1)], {OFFENDER: [2, 10]}, None),
        "stick_swing": ([], {OFFENDER: [5, 10], VICTIM: [5, 10]}, None),
        "crowd": ([], {OFFENDER: ["out"]}, 3),
    }[case.result]
    rink, used = stupid(*script, penalty=case.penalty, roll=case.roll)
    assert used == (case.result != "as_listed")
    if case.result == "reroll":
        assert rink.rolls("something_stupid")[-1].rule == f"chart 6 ({case.args['penalty']})"
    elif case.result == "minutes":
        given = [rink.penalties().get(player) for player in (OFFENDER, VICTIM)]
        assert given == [minutes[case.args["offender"]], minutes[case.args["victim"]]]
    else:
        assert (rink.penalties(), rink.suspensions.get(OFFENDER)) == (penalties, games)
    if case.result == "foul":
        assert rink.noted(facts.PenaltyCalled)[0].offense == case.args["kind"]


@checks((6, "goalie_injury"))
def goalie_injury(case):
    rink, _ = stupid(*throw("goalie_injury", case), penalty="B", roll=2)
    rink.penalties()
    games = case.args.get("games")
    assert rink.injuries == ({19: games} if case.result == "out" else {})
    assert rink.suspensions == ({OFFENDER: games} if games else {})
    assert rink.home.goalie.id == (20 if case.result == "out" else 19)


@checks((6, "star_brawl"), (6, "bench_brawl"))
def benches(case):
    star = case.table == "star_brawl"
    # The offender rolls his way from the B column to the AA column, so he need not be tough.
    second = 8 if star else 11
    dice = [("something_stupid", face) for face in (second // 2, second - second // 2)]
    others = [n for n in range(1, 19) if star] or [n for n in range(101, 119) if n != OFFENDER]
    tough = {number: {"penalty": "A"} for number in others[::-1][: case.tough_players]}
    rink, _ = stupid(*dice, *throw("brawl", case), penalty="B", roll=7, players=tough)
    assert len(rink.noted(facts.BenchesCleared)) == (case.result == "brawl")


@checks((6, "referee"))
def referee(case):
    roll = {"A": 2, "AA": 10}[case.penalty]
    rink, _ = stupid(*throw("argument", case), penalty=case.penalty, roll=roll)
    assert rink.penalties() == {OFFENDER: [2, 10] + ["out"] * (case.result == "punch")}


@checks((6, "penalties"))
def stupid_penalties(case):
    unhurt = [("goalie_injury", 1), ("goalie_injury", 2)]
    roll, script = {
        "foul": (7, []),
        "run": (4, unhurt),
        "attack": (6, []),
        "star_brawl": (8, [("brawl", 1)]),
        "bench_alone": (11, [("brawl", 20)]),
        "bench_brawl": (11, [("brawl", 1)]),
        "calm": (10, [("argument", 1)]),
        "punch": (10, [("argument", 6)]),
        "sticks_hit": (3, [("double_line", 1)]),
        "sticks_miss": (3, []),
        "crowd": (2, []),
    }[case.case]
    rink, _ = stupid(*script, penalty="AA", roll=roll, players=rated("A", 110))
    roles = {
        "offender": [OFFENDER],
        "victim": [VICTIM],
        "avenger": [1],
        "bench_leaver": [110],
        "bench_leaver_each_team": [6, 110],
        "next_each_team": [2, 3, 101, 103],
        "next_teammates": [101, 103],
        "next_opponents": [1, 2, 3, 4],
        "tough_teammates": [110],
    }
    avenged = (OFFENDER, 1) if case.case in ("run", "attack") else ()
    assert_assessed(rink, case.args["give"], roles, standing=avenged)


@checks((19, "tier"), (20, "tier"))
def injury_tier(case):
    players = {VICTIM: {"missed_percent": getattr(case, "missed_percent", 0)}}
    rink = Rink(options={"injury_chart": case.chart}, players=players)
    rink.run(check_injury, rink[VICTIM], getattr(case, "cause", "fight"))
    assert rink.rolls("injury")[0].rule == f"chart {case.chart} duration ({case.args['tier']})"


@checks((19, "duration"), (20, "duration"))
def injury_duration(case):
    tiers = CHARTS[case.chart]["tier"]["rows"]
    when = next(row["when"] for row in tiers if row["args"]["tier"] == case.tier)
    players = {VICTIM: {"missed_percent": when.get("missed_percent", [0])[0]}}
    rink = Rink(*throw("injury", case), options={"injury_chart": case.chart}, players=players)
    rink.run(check_injury, rink[VICTIM], when.get("cause", "fight"))
    hurt = {"no_injury": {}, "out_period": {VICTIM: None}, "out": {VICTIM: case.args.get("games")}}
    assert rink.injuries == hurt[case.result]
    assert rink[VICTIM].out == (case.result != "no_injury")


@checks((21, "main"))
def faceoff_location(case):
    rink = Rink()
    if case.cause == "modern_power_play":
        rink.play.incident.call(rink[1], "minor", rink.play.grounds("test"))
    rink.run(whistle, "goal" if case.cause == "modern_power_play" else case.cause)
    assert rink.faceoff == {"neutral": "neutral", "zone": "away", "own_end": "home"}[case.result]
