"""Effective match performance: what a player is worth in a slot (rule 20)."""

from decimal import Decimal
from functools import lru_cache

from msgspec import Struct

from rules.football.charts import FootballCharts
from rules.football.match.facts import BonusesSet, EmpWorkedOut
from rules.football.match.plan import Plan
from rules.football.options import MatchOptions
from rules.football.positions import ATTACKERS, Position, Style, Tactic
from rules.football.sheet import Player
from rules.football.units import PARTS, WHOLE, half_up

FULL_TIME = 90

# In hundredths of a percent: for each point of morale, each cap and a grudge card.
_MORALE, _CAP, _GRUDGE = 100, 40, 1000
ILLEGAL_FORMATION_COST = 400

_MOST_CMA, _CMA_DIVISOR = Decimal(150), 1500
_ATTACKERS_WEIGHT = 3

_MILLION = 10**6
_FULL_BONUS = _CMA_DIVISOR * _MILLION
"""100%, in a unit that holds any CMA and half of any captain's quality."""
_BONUS_STEP = _FULL_BONUS // WHOLE

# A factor of WHOLE each for the tactics, marking, being marked, the formation and a knock.
_LATER_DIVISORS = PARTS * WHOLE**5 * FULL_TIME
POINT = _MILLION * WHOLE * _FULL_BONUS * _LATER_DIVISORS
"""One point of EMP. It is the product of every divisor in a match, so none leaves a remainder."""
_HUNDREDTH = POINT // 100
_HALF_HUNDREDTH = _HUNDREDTH // 2


def hundredths(emp: int) -> int:
    """Round an exact EMP half up to hundredths of a point."""
    return (emp + _HALF_HUNDREDTH) // _HUNDREDTH


def changed(emp: int, percent: int) -> int:
    """Raise or lower an exact EMP by hundredths of a percent, but not below nothing."""
    return emp * max(0, WHOLE + percent) // WHOLE if percent else emp


def base_skill(player: Player, plays: Position, charts: FootballCharts) -> int:
    """Return his NSL after any loss for playing out of position (rule 8.7), for comparing."""
    return int(player.nsl * _MILLION) * charts.out_of_position[player.position][plays]


class Emp(Struct, frozen=True, kw_only=True):
    """A player's exact worth over a whole match. In goal he has only `skill`."""

    attack: int = 0
    defence: int = 0
    skill: int = 0
    worth: int
    """The three together."""
    working: EmpWorkedOut


class Assessor:
    """Works out the EMP of one side's players, given both sides' plans."""

    def __init__(
        self,
        plan: Plan,
        theirs: Plan,
        options: MatchOptions,
        charts: FootballCharts,
        *,
        at_home: bool,
    ) -> None:
        self._plan = plan
        self._their_tactic = theirs.tactic
        self._charts = charts
        self._formation = -ILLEGAL_FORMATION_COST if plan.illegal_formation else 0
        self._marking = dict.fromkeys(plan.markers, plan.marking.on_marker)
        self._marked = dict.fromkeys(theirs.markers.values(), theirs.marking.on_target)
        sheet = plan.sheet
        captain = next(starter for starter in sheet.starters if starter.id == sheet.captain)
        cma = int(min(sheet.cma, _MOST_CMA) * _MILLION)
        assistants = options.physio_percent * sheet.physio + options.scout_percent * sheet.scout
        self.bonuses = shared = BonusesSet(
            club=plan.club,
            leadership=charts.qualities[captain.leadership],
            morale=_MORALE * sheet.morale,
            cma=half_up(cma, _BONUS_STEP),
            assistants=int(assistants * 100),
            home=int(options.home_bonus_percent * 100) * at_home,
            cards=_GRUDGE * sheet.grudge + int(options.boost_percent * 100) * sheet.boost,
            rule="20",
        )
        for_all = cma + _BONUS_STEP * (shared.assistants + shared.home + shared.cards)
        self._captains_bonus = for_all + _BONUS_STEP * shared.leadership
        self._others_bonus = for_all + _BONUS_STEP * shared.leadership // 2

    def emp(self, player: Player, plays: Position, because: tuple[int, ...] = ()) -> Emp:
        is_captain = player.id == self._plan.sheet.captain
        bonus = self._captains_bonus if is_captain else self._others_bonus
        if plays == "GK":
            return self._in_goal(player, bonus, because)
        return self._outfield(player, plays, bonus, because)

    def _in_goal(self, player: Player, bonus: int, because: tuple[int, ...]) -> Emp:
        """A keeper's own qualities, his caps and morale do nothing for him (rule 9.1)."""
        pre_emp = base_skill(player, "GK", self._charts) * (_FULL_BONUS + bonus) * _LATER_DIVISORS
        skill = changed(pre_emp, self._formation)
        working = EmpWorkedOut(
            club=self._plan.club,
            player=player.id,
            plays="GK",
            fit=self._charts.out_of_position[player.position]["GK"],
            bonus=half_up(bonus, _BONUS_STEP),
            pre_emp=hundredths(pre_emp),
            formation=self._formation,
            skill=hundredths(skill),
            rule="20",
            because=because,
        )
        return Emp(skill=skill, worth=skill, working=working)

    def _outfield(
        self, player: Player, plays: Position, bonus: int, because: tuple[int, ...]
    ) -> Emp:
        charts, plan = self._charts, self._plan
        determination = charts.qualities[player.determination]
        ethic = charts.qualities[player.ethic]
        caps = _CAP * player.caps
        bonus += _BONUS_STEP * (determination + ethic + caps + self.bonuses.morale)
        effort = base_skill(player, plays, charts) * (_FULL_BONUS + bonus)

        role = _role(plays, plan.style, plan.tactic, self._their_tactic, charts)
        attack, defence = effort * role.attack, effort * role.defence
        marking, marked = self._marking.get(player.id, 0), self._marked.get(player.id, 0)
        if marking or marked or self._formation:
            attack = changed(changed(changed(attack, marking), marked), self._formation)
            defence = changed(changed(defence, marking), self._formation)

        working = EmpWorkedOut(
            club=plan.club,
            player=player.id,
            plays=plays,
            fit=charts.out_of_position[player.position][plays],
            determination=determination,
            ethic=ethic,
            caps=caps,
            bonus=half_up(bonus, _BONUS_STEP),
            pre_emp=hundredths(effort * _LATER_DIVISORS),
            attack_parts=role.attack_parts,
            tactics_attack=role.tactics_attack,
            tactics_defence=role.tactics_defence,
            marking=marking,
            marked=marked,
            formation=self._formation,
            attack=hundredths(attack),
            defence=hundredths(defence),
            weight=_shooting_weight(attack, plays),
            rule="20",
            because=because,
        )
        return Emp(attack=attack, defence=defence, worth=attack + defence, working=working)


class _Role(Struct, frozen=True):
    """What the style and both tactics make of a slot, whoever plays in it."""

    attack_parts: int
    tactics_attack: int
    tactics_defence: int
    attack: int
    defence: int
    """Multiplying by this, or by `attack`, also brings a value into the unit of `POINT`."""


@lru_cache(maxsize=8192)
def _role(
    plays: Position,
    style: Style,
    ours: Tactic | None,
    theirs: Tactic | None,
    charts: FootballCharts,
) -> _Role:
    parts = charts.attack_parts[style, plays]
    on_attack, on_defence = charts.tactical_change(plays, ours, theirs)
    attack = changed(_LATER_DIVISORS * parts // PARTS, on_attack)
    defence = changed(_LATER_DIVISORS * (PARTS - parts) // PARTS, on_defence)
    return _Role(parts, on_attack, on_defence, attack, defence)


def _shooting_weight(attack: int, plays: Position) -> int:
    """How many faces of the die that picks a shooter are his."""
    weight = attack // _HUNDREDTH or 1
    return weight * _ATTACKERS_WEIGHT if plays in ATTACKERS else weight
