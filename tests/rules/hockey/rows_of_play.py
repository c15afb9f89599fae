"""What each row of the charts on moving the puck and changing lines must do."""

from rules.hockey.game import facts
from rules.hockey.game.chances import outside
from rules.hockey.game.dump_and_chase import dump_and_chase
from rules.hockey.game.forecheck import forecheck
from rules.hockey.game.loose_pucks import loose_at_neutral, loose_in_zone
from rules.hockey.game.matchups import come_loose
from rules.hockey.game.rebounds import rebound
from tests.rules.hockey.chart_rows import CHARTS, checks, roll_for, throw
from tests.rules.hockey.rink import LINES, PAIRS, Rink, edited, slot

STRONG = {"everyone": {"offense": 4, "defense": 5, "pk_defense": 5, "intimidation": 9}}
ALWAYS_DRIVES = edited(
    "standins.toml", "balanced = 9, patient = 7 }", "balanced = 0, patient = 7 }"
)


def spot_roll(case):
    return ("loose_spot", roll_for(case.chart, "spot", spot=case.spot))


@checks((7, "spot"), (8, "spot"), (9, "spot"), (10, "spot"))
def loose_spot(case):
    resolve = [("loose_resolve", 1)] * (case.chart in (8, 10))
    manpower = "5v4" if case.chart > 8 else "5v5"
    rink = Rink(*throw("loose_spot", case), ("loose_matchup", 1), *resolve, manpower=manpower)
    rink.run(loose_at_neutral if resolve else loose_in_zone)
    assert rink.rolls("loose_matchup")[0].rule.endswith(f"({manpower}, {case.args['spot']})")


@checks((7, "matchup"), (9, "matchup_sh_end"), (9, "matchup_pp_end"))
def race_in_zone(case):
    keys = {"matchup": ("attacker", "defender"), "matchup_sh_end": ("pp", "sh")}
    attacker, defender = (case.args.get(key) for key in keys.get(case.table, ("sh", "pp")))
    manpower = case.skaters[::-1] if case.table == "matchup_pp_end" else case.skaters
    for stronger in ("home", "away"):
        script = (spot_roll(case), *throw("loose_matchup", case))
        rink = Rink(*script, manpower=manpower, **{stronger: STRONG})
        if defender is None or (attacker and stronger == "home"):
            chance = "contested" if case.spot == "low_slot" else "outside"
            assert rink.chance(loose_in_zone) == (chance, slot(0, manpower[0], attacker))
        else:
            assert rink.chance(loose_in_zone) == ("have", slot(100, manpower[-1], defender))


@checks((8, "matchup"), (10, "matchup"))
def race_at_neutral(case):
    home, away = (
        case.args.get(key) for key in {8: ("home", "visitor"), 10: ("pp", "sh")}[case.chart]
    )
    for stronger in ("home", "away"):
        script = (spot_roll(case), *throw("loose_matchup", case), ("loose_resolve", 1))
        rink = Rink(*script, manpower=case.skaters, **{stronger: STRONG})
        if away and stronger == "away":
            assert rink.chance(loose_at_neutral) == ("have", slot(100, case.skaters[-1], away))
        else:
            assert rink.chance(loose_at_neutral) == ("have", slot(0, case.skaters[0], home))


@checks((8, "resolve"), (10, "resolve"))
def resolve(case):
    def race(ours, theirs, *more):
        def better(ratings):
            return {"everyone": {name: STRONG["everyone"].get(name, 4) for name in ratings}}

        script = (("loose_spot", 1), ("loose_matchup", 10), *throw("loose_resolve", case), *more)
        manpower = "5v5" if case.chart == 8 else "5v4"
        rink = Rink(*script, manpower=manpower, home=better(ours), away=better(theirs))
        return rink, rink.run(loose_at_neutral)

    first, then = case.args["first"], case.args["then"]
    prize = case.args["prize"].replace("possession", "have")
    for ours, theirs in [([name], then) for name in first] + [([name], []) for name in then]:
        rink, step = race(ours, theirs)
        assert (step, rink.puck) == (prize, "home")
    fights = case.args["tie"] == "fight_check"
    rink, step = race([], [], *[("double_line", 4)] * fights)
    assert (step, rink.faceoff, len(rink.noted(facts.FightFought))) == (
        "faceoff",
        "neutral",
        fights,
    )


@checks((11, "main"))
def loose_location(case):
    assert Rink().run(come_loose, case.cause) == case.result


def forechecked(*script, chart=12, pressure=None, passing="J", style=None, **rest):
    """The visitors' LD has the puck in his own end, against the home side's best forecheckers."""
    count = chart - 10
    pressure = pressure or 3 * count
    ratings = [(pressure + extra) // count for extra in range(count)] + [1]
    players = {number: {"forecheck": ratings[number - 1]} for number in (1, 2, 3)}
    home = {"style": {"normal": style or f"{count}/{count}"}}
    players[104] = {"passing": passing}
    return Rink(*script, carrier=104, home=home, players=players, **rest)


@checks((12, "main"), (13, "main"))
def forecheck_main(case):
    then, expected = {
        "breakout": ([("breakout_pass", 1)], ("faceoff", 104)),
        "intimidation": ([("hit", 1), ("steal", 3)], ("outside", 2)),
    }.get(case.result, ([("steal", 3)], (case.result, 2)))
    script = (*throw("forecheck", case), *then)
    rink = forechecked(*script, chart=case.chart, pressure=case.forecheck, passing=case.passing)
    assert rink.chance(forecheck) == expected
    assert rink.rolls("forecheck")[0].rule.startswith(f"chart {case.chart} ")


@checks((12, "shooter"), (13, "shooter"))
def forecheck_shooter(case):
    picked = [("shooter", 3)] * (case.result == "any")
    script = (("forecheck", 1), *throw("steal", case), *picked)
    # Four skaters cannot send in three forecheckers, so they read chart 12's identical table.
    rink = forechecked(*script, chart=case.chart, manpower=case.skaters)
    step, carrier = rink.chance(forecheck)
    assert (step, rink.puck) == (
        "loose_zone" if case.result == "loose_zone" else "outside_only",
        "home",
    )
    if case.result == "player":
        assert carrier == slot(0, case.skaters[0], case.args["position"])
    if picked:
        assert carrier == rink.home.unit.ids[2]


@checks((14, "main"))
def pinch(case):
    pulled = case.setting == "goalie_pulled"
    late = {"card": 30, "score": (0, 1)} if pulled else {}
    home = {
        "everyone": {"forecheck": case.hold},
        "style": {"normal": "2/2" if pulled else case.setting},
    }
    # Against an equal defense, 11 on chart 15 clears the puck to the pinching side.
    away = {"everyone": {"defense": case.hold}}
    then = [("hold_the_zone", 11)] * (case.result == "pinch")
    rink = Rink(*throw("pinch", case), *then, carrier=101, home=home, away=away, **late)
    rink.play.give(rink.away.unit.at("LW"))
    assert (rink.run(forecheck), rink.puck) == ("have", "home" if then else "away")


@checks((15, "main"))
def hold_the_zone(case):
    hold = max(1, 1 + case.edge)
    players = {5: {"forecheck": hold}, 101: {"defense": hold - case.edge}}
    then = {
        "held": [("forecheck", 1), ("steal", 1)],
        "cleared": [],
        "two_on_one": [("rush_pass", 1)],
        "pass_b": [("card_pass", 13), ("inside_shooter", 3)],
    }.get(case.result, [("card_pass", 14), ("shooter", 3), ("penetration", 2)])
    home = {"attack": "patient"}
    script = (("pinch", 1), *throw("hold_the_zone", case), *then)
    rink = Rink(*script, carrier=101, players=players, away=home)
    step = rink.run(forecheck)
    if case.result in ("held", "cleared"):
        assert (step, rink.puck) == ("have" if case.result == "cleared" else "outside_only", "home")
    elif case.result == "two_on_one":
        assert rink.shots == [(101, "close")]
    else:
        assert rink.needed("card_pass") == [{"pass_b": 13, "pass_g": 15, "pass_h": 14}[case.result]]
        assert (rink.shots, rink.rolls("opponent")) == ([(103, "inside")], [])
        assert [roll.who for roll in rink.rolls("hit")] == [4] * (case.result == "pass_b")


@checks((16, "main"))
def breakout_pass(case):
    then = [("pass_target", 5)] * (case.result != "icing")
    if case.result == "possible_breakaway":
        then += [("breakaway", 1), ("rush_kind", 1)]
    chart = 13 if case.setting == "3/3" else 12
    script = (("forecheck", 15), *throw("breakout_pass", case), *then)
    rink = forechecked(*script, chart=chart, passing=case.passing, style=case.setting)
    step, carrier = rink.chance(forecheck)
    if case.result == "icing":
        assert (step, rink.faceoff) == ("faceoff", "away")
    elif case.result == "possible_breakaway":
        assert rink.shots == [(103, "close")]
    else:
        assert (step, carrier, rink.play.touches) == (case.result, 103, [rink[104]])


@checks((16, "receiver"))
def breakout_receiver(case):
    script = (("forecheck", 15), ("breakout_pass", 11), *throw("pass_target", case))
    rink = forechecked(*script, manpower=case.skaters)
    receiver = slot(100, case.skaters[0], case.args["position"])
    assert rink.chance(forecheck) == ("outside_only", receiver)


def dump(*script, **rest):
    """The home LW dumps it in, so the RW and the C chase the visitors' LD."""
    rink = Rink(*script, carrier=1, **rest)
    return rink, rink.run(dump_and_chase)


CHASERS = {"first_man": 3, "second_man": 2, "either_defenseman": 4}
TO_THE_GOALIE = (("chase", 2), ("chase_winner", 6))


@checks((17, "first_man"))
def first_man(case):
    script = (*throw("first_man", case), ("chase", 2), ("chase_winner", 1))
    rink, _ = dump(*script, home={"chase": "center"})
    assert rink.play.carrier.id == {"wing_first": 3, "center_first": 2}[case.result]


@checks((17, "main"))
def chase(case):
    def totalling(total):
        offense = min(4, total - 1)
        defense = min(5, total - offense)
        return {"offense": offense, "defense": defense, "intimidation": 8 if total == 10 else 7}

    players = {3: totalling(2 + max(0, case.edge)), 104: totalling(2 + max(0, -case.edge))}
    then, expected = {
        "frozen": ([], ("faceoff", "home")),
        "chasers_win": ([("chase_winner", 1)], ("outside", "home")),
        "defense_wins": ([], ("have", "away")),
        "loose": ([("loose_place", 1)], ("loose_zone", "home")),
        "stands": ([("over_the_glass", 6)], ("faceoff", "home")),
        "whistle": ([("linesman", 1)], ("faceoff", "home")),
    }[case.result]
    rink, step = dump(*throw("chase", case), *then, players=players)
    assert (step, rink.puck) == expected
    assert rink.rolls("chase")[0].rule == f"chart 17 ({case.edge})"


@checks((17, "winner"))
def chase_winner(case):
    then = [("puck_handling", 16)] * (case.result == "goalie_plays")
    rink, step = dump(("chase", 2), *throw("chase_winner", case), *then)
    if then:
        assert (step, rink.puck) == ("have", "away")
    else:
        assert (step, rink.play.carrier.id) == ("outside", CHASERS[case.args["who"]])


@checks((17, "loose"), (18, "loose_high"), (18, "loose_deep"))
def loose_place(case):
    lead_up = {"loose": [("chase", 6)]}.get(case.table) or [
        *TO_THE_GOALIE,
        ("puck_handling", 5 if case.table == "loose_high" else 7),
    ]
    _, step = dump(*lead_up, *throw("loose_place", case), players={119: {"assist": 3}})
    assert step == case.result


@checks((17, "stands"), (18, "stands"))
def over_the_glass(case):
    lead_up = [("chase", 14)] if case.chart == 17 else [*TO_THE_GOALIE, ("puck_handling", 19)]
    rink, _ = dump(*lead_up, *throw("over_the_glass", case))
    penalties = {104 if case.chart == 17 else 119: [2]} if case.result == "delay_of_game" else {}
    assert (rink.faceoff, rink.penalties()) == ("away", penalties)


@checks((17, "whistle"))
def linesman(case):
    rink, _ = dump(("chase", 20), *throw("linesman", case))
    assert rink.faceoff == {"offside": "neutral", "icing": "home"}[case.result]


@checks((18, "main"))
def puck_handling(case):
    then, expected = {
        "dumped": ([("goalie_dumped", 1)], ("faceoff", "home")),
        "outside": ([], ("faceoff", "home")),
        "loose": ([("loose_place", 6)], ("loose_neutral", "home")),
        "loose_zone": ([], ("loose_zone", "home")),
        "long_pass": ([("pass_target", 1), ("long_pass", 7)], ("faceoff", "home")),
        "cleared": ([], ("have", "away")),
        "stands": ([("over_the_glass", 6)], ("faceoff", "home")),
        "regroup": ([], ("have", "home")),
    }[case.result]
    players = {119: {"assist": min(20, case.goalie_assist)}, 102: {"defense": 5}}
    rink, step = dump(*TO_THE_GOALIE, *throw("puck_handling", case), *then, players=players)
    assert (step, rink.puck) == expected
    if case.result == "outside":
        # The C is on him, and a defense of 5 takes 25 off the 126.
        assert rink.shots == [(CHASERS[case.args["who"]], "outside")]
        assert rink.needed("on_net") == [126 - 25]
    if case.result == "loose":
        assert rink.rolls("loose_place")[0].rule == f"chart 18 {case.args['table']}"


@checks((18, "dumped"))
def goalie_dumped(case):
    then = [("on_net", 1)] * (case.result == "empty_net_shot")
    script = (*TO_THE_GOALIE, ("puck_handling", 1), *throw("goalie_dumped", case), *then)
    rink, _ = dump(*script, options={"modern_faceoffs": False})
    goals = [(goal.player, goal.empty_net) for goal in rink.noted(facts.GoalScored)]
    assert (goals, rink.penalties()) == (([(2, True)], {}) if then else ([], {3: [2]}))
    assert rink.faceoff == "neutral"


@checks((18, "receiver"))
def long_pass(case):
    script = (
        ("puck_handling", 13),
        *throw("pass_target", case),
        ("long_pass", 6),
        ("rush_kind", 1),
    )
    rink, _ = dump(*TO_THE_GOALIE, *script)
    assert rink.shots == [(slot(100, 5, case.args["position"]), "close")]


def shift_at(case, card, numbering=None):
    top_is_2 = case.chart > 23
    numbering = numbering or {"top": 1 + top_is_2, "second": 2 - top_is_2, "checking": 3}
    period = 4 if case.table == "overtime" else getattr(case, "period", 1 + case.chart % 2 * 2)
    score = (0, int(getattr(case, "visitor", "") == "leading"))
    home = {"numbering": numbering, "pull_goalie": {"cards_left": 0}}
    rink = Rink(period=period, card=card, score=score, home=home)
    assert {fact.rule for fact in rink.noted(facts.LinesChanged)} == {f"chart {case.chart}"}
    by_number = {str(number): LINES[place] for place, number in enumerate(numbering.values())}
    visitors = [number - 100 for number in rink.away.unit.ids]
    return list(rink.home.unit.ids), visitors, by_number | {"4": LINES[3], "top": LINES[0]}


@checks(*((chart, "numbering") for chart in (22, 23, 24, 25)))
def numbering(case):
    numbers = {line: int(number) for line, number in case.args.items()}
    for row in CHARTS[case.chart]["lines"]["rows"][1:4]:
        home, _, home_lines = shift_at(case, row["roll"][0], numbers)
        assert home[:3] == home_lines[row["args"]["home"]]


@checks(
    *((chart, table) for chart in (22, 23, 24, 25) for table in ("lines", "pairs")),
    *((chart, "overtime") for chart in (23, 25)),
)
def shift(case):
    home, away, home_lines = shift_at(case, case.roll)
    args = case.args
    if case.result != "pairs":
        assert home[:3] == home_lines[args.get("home") or args["line"]]
        assert away[:3] == LINES[int(args.get("visitor") or args["line"]) - 1]
    if case.result != "lines":
        assert home[3:] == PAIRS[int(args.get("home") or args["pair"]) - 1]
        assert away[3:] == PAIRS[int(args.get("visitor") or args["pair"]) - 1]


@checks((26, "main"), (27, "main"), (28, "main"))
def penetration(case):
    hook = [("hook", 6)] * (case.roll == 1)
    rink = Rink(
        *throw("penetration", case),
        *hook,
        manpower={26: "5v5", 27: "4v4", 28: "3v3"}[case.chart],
        players={2: {"penetration": case.penetration}, 104: {"defense": case.defense}},
        charts=ALWAYS_DRIVES,
    )
    rink.run(outside, rink[104], may_pass=False)
    expected = {"inside": ([(2, "inside")], "home"), "turnover": ([], "away")}
    assert (rink.shots, rink.puck) == expected[case.result]


@checks((29, "main"))
def rebound_main(case):
    then = [("rebound_rare", 4)] * (case.result == "rare")
    players = {1: {"offense": case.offense}, 101: {"defense": case.defense}}
    rink = Rink(("scramble", 2), *throw("rebound", case), *then, players=players)
    assert (*rink.chance(rebound), rink.shots) == {
        "rare": ("loose_zone", 1, []),
        "rebound_shot": ("faceoff", 1, [(1, "close")]),
        "cleared": ("forecheck", 101, []),
    }[case.result]


def rare_rebound(*script):
    """The two LWs are after it."""
    rink = Rink(("scramble", 2), ("rebound", 20), *script)
    return rink, rink.run(rebound)


@checks((30, "main"))
def rebound_rare(case):
    then = {"off_skate": [("review", 6)], "collision": [("collision", 6)]}.get(case.result, [])
    rink, step = rare_rebound(*throw("rebound_rare", case), *then)
    hitters = [roll.who for roll in rink.rolls("hit")]
    end = rink.faceoff if step == "faceoff" else step
    assert (end, hitters, rink.shots, rink.penalties()) == {
        "contested_rebound": ("away", [101], [(1, "close")], {}),
        "matching_minors": ("away", [], [], {1: [2], 101: [2]}),
        "high_stick": ("neutral", [], [], {}),
        "loose_zone": ("loose_zone", [], [], {}),
        "off_skate": ("neutral", [], [(1, "skate")], {}),
        "collision": ("away", [], [], {}),
    }[case.result]


@checks((30, "review"))
def review(case):
    rink, _ = rare_rebound(("rebound_rare", 5), *throw("review", case))
    assert (rink.home.goals, rink.faceoff) == (case.result == "goal", "neutral")


@checks((30, "collision"))
def collision(case):
    rink, _ = rare_rebound(("rebound_rare", 6), *throw("collision", case))
    expected = {"attacker": (1, "neutral"), "defender": (101, "away")}[case.args["who"]]
    assert (rink.rolls("injury")[0].who, rink.faceoff) == expected
