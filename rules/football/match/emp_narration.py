"""The sums behind a player's EMP, in words, so that an auditor can do them again."""

from decimal import Decimal
from fractions import Fraction

from rules.football.match.cast import Cast
from rules.football.match.facts import BonusesSet, EmpWorkedOut
from rules.football.units import PARTS, WHOLE, from_hundredths


def percent(hundredths: int, sign: str = "+") -> str:
    return f"{Decimal(hundredths) / 100:{sign}}%"


def tell_bonuses(fact: BonusesSet, cast: Cast) -> str:
    return (
        f"{cast.name(fact.club)} adds to each NSL: leadership {percent(fact.leadership)} for the "
        f"captain and half that for the rest, morale {percent(fact.morale)} except in goal, "
        f"CMA {percent(fact.cma)}, physio and scout {percent(fact.assistants)}, "
        f"home ground {percent(fact.home)}, grudge card and boost {percent(fact.cards)}."
    )


def tell_emp(fact: EmpWorkedOut, cast: Cast) -> str:
    player = cast.players[fact.player]
    base = f"NSL {player.nsl}"
    if fact.fit != WHOLE:
        base += f", kept at {percent(fact.fit, sign='-')} as a natural {player.position},"
    own = _listed({"determination": fact.determination, "ethic": fact.ethic, "caps": fact.caps})
    bonuses = f"bonuses of {percent(fact.bonus)}" + (f" (the side's, and {own})" if own else "")
    steps = [f"{base} with {bonuses} makes {from_hundredths(fact.pre_emp)}"]
    if fact.plays != "GK":
        steps.append(f"the style puts {_attack_share(fact)} into attack")
    if changes := _changes(fact):
        steps.append(changes)
    return f"{cast.full(fact.player)} at {fact.plays}: {'; '.join(steps)}; so {_worth(fact)}."


def _attack_share(fact: EmpWorkedOut) -> str:
    share = str(Fraction(fact.attack_parts, PARTS))
    return {"0": "none", "1": "all"}.get(share, share)


def _changes(fact: EmpWorkedOut) -> str:
    return _listed(
        {
            "tactics in attack": fact.tactics_attack,
            "tactics in defence": fact.tactics_defence,
            "marking": fact.marking,
            "being marked in attack": fact.marked,
            "illegal formation": fact.formation,
        }
    )


def _worth(fact: EmpWorkedOut) -> str:
    if fact.plays == "GK":
        return f"his skill is {from_hundredths(fact.skill)}"
    attack, defence = from_hundredths(fact.attack), from_hundredths(fact.defence)
    return f"attack {attack}, defence {defence}, shooting weight {fact.weight}"


def _listed(terms: dict[str, int]) -> str:
    return ", ".join(f"{name} {percent(value)}" for name, value in terms.items() if value)
