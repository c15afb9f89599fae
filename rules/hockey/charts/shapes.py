"""What the game needs of each numbered chart: its tables, their columns and their results."""

from collections.abc import Mapping, Sequence
from typing import Annotated, Any, Literal, TypeAlias, get_args

from msgspec import Meta, Struct

from rules.core.forms import Form
from rules.hockey.cards import PASSING, PENALTY, Penalty

Slot: TypeAlias = Literal["LW", "C", "RW", "LD", "RD"]
SLOTS: Mapping[int, tuple[Slot, ...]] = {
    5: ("LW", "C", "RW", "LD", "RD"),
    4: ("LW", "RW", "LD", "RD"),
    3: ("C", "LD", "RD"),
}
"""The positions that are filled, by the number of skaters."""

Role: TypeAlias = Literal[
    "offender", "victim", "avenger", "third_man", "responder", "bench_leaver",
    "bench_leaver_each_team", "backup_goalies", "next_each_team", "next_teammates",
    "next_opponents", "tough_teammates", "others_on_ice", "other_skaters",
    "other_skaters_but_victim_and_mildest",
]  # fmt: skip
Games: TypeAlias = Annotated[int, Meta(ge=0, le=100)]


class Give(Form, frozen=True, kw_only=True):
    """The penalties that a chart gives to the players in one role."""

    who: Role
    minutes: tuple[Literal[2, 5, 10], ...]
    eject: bool = False
    games: Games = 0
    count: Annotated[int, Meta(ge=1, le=18)] = 1


class Shape(Struct, frozen=True):
    purpose: str
    """What its rolls are for, or "" if it is looked up without dice."""
    results: Mapping[str, Mapping[str, Any]]
    """Each code, with the type of each of its `args`."""
    keys: Mapping[str, Sequence[int | str]] = {}
    """Whatever picks a column, with every value that it can have."""
    dice: str | None = None
    """Set if the game depends on these dice and no others."""


def _plain(codes: str) -> dict[str, dict[str, Any]]:
    return {code: {} for code in codes.split()}


def _lookup(results: Mapping[str, Mapping[str, Any]], **keys: Sequence[int | str]) -> Shape:
    return Shape("", results, keys, dice="none")


def _cases(cases: str) -> Shape:
    return _lookup({"assess": {"give": tuple[Give, ...]}}, case=cases.split())


_BY_PENALTY = {"penalty": PENALTY}
_BY_TOUGH_PLAYERS = {"tough_players": range(19)}
_EVEN, _UNEVEN = ("5v5", "4v4", "3v3"), ("5v4", "4v3", "5v3")
_SETTINGS = ("2/2", "3/2", "3/3")
_DEFENSE = range(1, 6)
_Minutes = Literal[0, 2, 4, 5, 7, 9, 12]
_OUT = {"out": {"games": Games}}
_PLAYER = {"player": {"position": Slot}}
_LOOSE = _plain("loose_zone loose_neutral")
_BRAWL = _plain("brawl no_brawl")
_STANDS = Shape("over_the_glass", _plain("delay_of_game faceoff"))
_CHASER = {"outside": {"who": Literal["first_man", "second_man", "either_defenseman"]}}

_ZoneSpot = Literal["high_left", "low_left", "high_slot", "low_slot", "low_right", "high_right"]
_NeutralSpot = Literal["left", "middle", "right"]
_Ratings = tuple[Literal["offense", "defense", "intimidation", "penetration"], ...]
_SPECIAL_RACE = {"contest": {"pp": Slot, "sh": Slot}, "unopposed": {"pp": Slot}}
_RESOLVE = Shape(
    "loose_resolve",
    {
        "compare": {
            "first": _Ratings,
            "then": _Ratings,
            "prize": Literal["possession", "outside_only", "outside"],
            "tie": Literal["faceoff", "fight_check"],
        }
    },
)

_STUPIDITIES = {
    "minutes": {"offender": _Minutes, "victim": _Minutes},
    "reroll": {"penalty": Penalty},
    "foul": {"kind": Literal["high_stick", "spear", "butt_end", "knee"]},
} | _plain("as_listed run attack attack_star attack_bench attack_coach ref stick_swing crowd")
_LOOSE_CAUSES = """shot_result goalie_result pass_for_inside_shot zone_faceoff inside_shot
    pp_failed_penetration pp_pass_jkl_for_inside_shot pp_icing_intercepted
    pp_icing_for_outside_shot pp_turnover_for_inside_shot pass_lost_or_for_outside_shot
    neutral_faceoff outside_only pp_pass_jkl_lost pp_icing_recovered_by_sh pp_giveaway_breakaway"""
_INJURY_CAUSES = """hit_10 hit_11 hit_12 hit_13 hit_14 hit_15 fight rebound major gross_misconduct
    match"""
_WHISTLES = """goal offside card_penalty attacker_bench_minor instigator_or_third_man
    attacker_injury_check kicked_in goalie_dumped two_or_more_each_team save intimidation_penalty
    goalie_card_penalty hooked_penetrating puck_in_stands one_each_team_in_zone
    missed_penalty_shot two_on_one_pass_covered defender_injury_check icing modern_power_play"""

_Number = Literal["1", "2", "3"]
_Line = Literal["1", "2", "3", "4", "top"]
_LINES = {"lines": {"visitor": _Line, "home": _Line, "home_no_timeout": _Line | None}}
_PAIRS = {"pairs": {"visitor": _Number, "home": _Number}}
_NUMBERING = {"numbering": {"top": _Number, "second": _Number, "checking": _Number}}


def _spot(spots: Any) -> Shape:
    return Shape("loose_spot", {"spot": {"spot": spots}})


def _race(results: Mapping[str, Mapping[str, Any]], skaters: Sequence[str], spots: Any) -> Shape:
    return Shape("loose_matchup", results, {"skaters": skaters, "spot": get_args(spots)})


def _forecheck(forecheckers: int) -> dict[str, Shape]:
    return {
        "main": Shape(
            "forecheck",
            _plain("outside_only outside contested breakout intimidation"),
            {"passing": PASSING, "forecheck": range(forecheckers, 5 * forecheckers + 1)},
        ),
        "shooter": Shape("steal", _PLAYER | _plain("any loose_zone"), {"skaters": _EVEN[:2]}),
    }


def _injuries(**keys: Sequence[int | str]) -> dict[str, Shape]:
    return {
        "tier": _lookup({"tier": {"tier": Annotated[int, Meta(ge=1, le=9)]}}, **keys),
        "duration": Shape("injury", _OUT | _plain("no_injury out_period"), {"tier": range(1, 10)}),
    }


def _early_shifts(options: int) -> dict[str, Shape]:
    return {
        "numbering": _lookup(_NUMBERING, option=range(1, options + 1)),
        "lines": Shape("", _LINES, {"period": (1, 2)}, dice="card"),
        "pairs": Shape("", _PAIRS, {"period": (1, 2)}, dice="card"),
    }


def _late_shifts(options: int) -> dict[str, Shape]:
    return _early_shifts(options) | {
        "lines": Shape("", _LINES, {"visitor": ("trailing", "leading")}, dice="card"),
        "pairs": Shape("", _PAIRS, dice="card"),
        "overtime": Shape("", {"shift": {"line": _Line, "pair": _Number}}, dice="card"),
    }


_PENETRATION = {
    "main": Shape(
        "penetration",
        _plain("inside turnover"),
        {"penetration": range(5), "defense": _DEFENSE},
        dice="d20",
    )
}

SHAPES: Mapping[str, Mapping[str, Shape]] = {
    "01-major-aftermath.toml": {
        "retaliation": Shape("retaliation", _plain("fight no_fight"), _BY_PENALTY),
        "match_penalty": _cases("no_brawl brawl_victim_hurt brawl_victim_unhurt"),
    },
    "02-third-man-in.toml": {"main": Shape("third_man", _plain("stays_out joins"), _BY_PENALTY)},
    "03-third-man-penalties.toml": {
        "main": Shape(
            "third_man_outcome",
            {"bench_brawl": {"bench": Literal["visitor", "home"]}} | _plain("contained melee"),
        ),
        "penalties": _cases("bench_brawl contained melee"),
    },
    "04-instigator.toml": {
        "main": Shape("instigator", _plain("no_penalty instigator"), _BY_PENALTY)
    },
    "05-stupid-check.toml": {"main": Shape("temper", _plain("as_listed stupid"), _BY_PENALTY)},
    "06-something-stupid.toml": {
        "main": Shape("something_stupid", _STUPIDITIES, _BY_PENALTY),
        "goalie_injury": Shape("goalie_injury", _OUT | _plain("no_injury")),
        "star_brawl": Shape("brawl", _BRAWL, _BY_TOUGH_PLAYERS),
        "bench_brawl": Shape("brawl", _BRAWL, _BY_TOUGH_PLAYERS),
        "referee": Shape("argument", _plain("calm punch"), {"penalty": ("A", "AA")}),
        "penalties": _cases(
            "foul run attack star_brawl bench_alone bench_brawl calm punch sticks_hit "
            "sticks_miss crowd"
        ),
    },
    "07-loose-zone-even.toml": {
        "spot": _spot(_ZoneSpot),
        "matchup": _race({"contest": {"attacker": Slot, "defender": Slot}}, _EVEN, _ZoneSpot),
    },
    "08-loose-neutral-even.toml": {
        "spot": _spot(_NeutralSpot),
        "matchup": _race({"contest": {"visitor": Slot, "home": Slot}}, _EVEN, _NeutralSpot),
        "resolve": _RESOLVE,
    },
    "09-loose-zone-special.toml": {
        "spot": _spot(_ZoneSpot),
        "matchup_pp_end": _race(_SPECIAL_RACE, _UNEVEN, _ZoneSpot),
        "matchup_sh_end": _race(_SPECIAL_RACE, _UNEVEN, _ZoneSpot),
    },
    "10-loose-neutral-special.toml": {
        "spot": _spot(_NeutralSpot),
        "matchup": _race(_SPECIAL_RACE, _UNEVEN, _NeutralSpot),
        "resolve": _RESOLVE,
    },
    "11-loose-location.toml": {"main": _lookup(_LOOSE, cause=_LOOSE_CAUSES.split())},
    "12-forecheck-two.toml": _forecheck(2),
    "13-forecheck-three.toml": _forecheck(3),
    "14-hold-the-zone.toml": {
        "main": Shape(
            "pinch",
            _plain("pinch retreat"),
            {"setting": (*_SETTINGS, "goalie_pulled"), "hold": range(1, 6)},
        )
    },
    "15-clear-the-zone.toml": {
        "main": Shape(
            "hold_the_zone",
            _plain("held cleared two_on_one pass_g pass_h pass_b"),
            {"edge": range(-4, 5)},
        )
    },
    "16-breakout-pass.toml": {
        "main": Shape(
            "breakout_pass",
            _plain("icing outside_only outside possible_breakaway"),
            {"setting": _SETTINGS, "passing": PASSING},
        ),
        "receiver": Shape("pass_target", _PLAYER, {"skaters": _EVEN[:2]}),
    },
    "17-dump-and-chase.toml": {
        "first_man": Shape("first_man", _plain("wing_first center_first")),
        "main": Shape(
            "chase",
            _plain("frozen chasers_win defense_wins loose stands whistle"),
            {"edge": range(-8, 9)},
        ),
        "winner": Shape("chase_winner", _CHASER | _plain("goalie_plays")),
        "loose": Shape("loose_place", _LOOSE),
        "stands": _STANDS,
        "whistle": Shape("linesman", _plain("offside icing")),
    },
    "18-goalie-puckhandling.toml": {
        "main": Shape(
            "puck_handling",
            {
                "loose": {"table": Literal["loose_high", "loose_deep"]},
                "cleared": {"who": Literal["center", "other_defenseman"]},
                **_CHASER,
                **_LOOSE,
                **_plain("dumped long_pass stands regroup"),
            },
            {"goalie_assist": range(21)},
        ),
        "dumped": Shape("goalie_dumped", _plain("minor empty_net_shot")),
        "loose_high": Shape("loose_place", _LOOSE),
        "loose_deep": Shape("loose_place", _LOOSE),
        "receiver": Shape("pass_target", _PLAYER),
        "stands": _STANDS,
    },
    "19-injury-duration.toml": _injuries(missed_percent=range(101)),
    "20-injury-by-cause.toml": _injuries(cause=_INJURY_CAUSES.split()),
    "21-faceoff-location.toml": {
        "main": _lookup(
            {"own_end": {"team": Literal["icing", "short_handed"]}} | _plain("neutral zone"),
            cause=_WHISTLES.split(),
        )
    },
    "22-shifts-early-top-1-or-3.toml": _early_shifts(4),
    "23-shifts-late-top-1-or-3.toml": _late_shifts(4),
    "24-shifts-early-top-2.toml": _early_shifts(2),
    "25-shifts-late-top-2.toml": _late_shifts(2),
    "26-penetration-5-on-5.toml": _PENETRATION,
    "27-penetration-4-on-4.toml": _PENETRATION,
    "28-penetration-3-on-3.toml": _PENETRATION,
    "29-rebound.toml": {
        "main": Shape(
            "rebound",
            _plain("rare rebound_shot cleared"),
            {"offense": range(1, 5), "defense": _DEFENSE},
        )
    },
    "30-rebound-rare.toml": {
        "main": Shape(
            "rebound_rare",
            _plain("contested_rebound matching_minors high_stick loose_zone off_skate collision"),
        ),
        "review": Shape("review", _plain("goal no_goal")),
        "collision": Shape("collision", {"injury_check": {"who": Literal["attacker", "defender"]}}),
    },
}
"""By file name, which starts with the chart's number, and then by table."""
