"""The awards of rule 6, and what each is worth in a league."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from rules.football.business.options import terms_of
from rules.football.business.prize_chart import CHART, Prize, dollars
from rules.season.business.policy import Award
from rules.season.state import League


class _Kind(NamedTuple):
    prize: Prize
    name: str
    rule: str
    decided_by: Literal["record", "vote", "commissioner"] = "record"
    divisions: slice | None = None
    """Those that have one each. Without any, there is one for the whole league."""


_EACH = slice(None)

_KINDS = (
    _Kind("player_of_season", "Player of the Season", "6.2"),
    _Kind("defender_of_season", "Defender of the Season", "6.2"),
    _Kind("midfielder_of_season", "Midfielder of the Season", "6.2"),
    _Kind("attacker_of_season", "Attacker of the Season", "6.2"),
    _Kind("rookie", "Rookie of the Year", "6.3"),
    _Kind("golden_boot", "Golden Boot", "6.4", divisions=slice(0, 1)),
    _Kind("silver_boot", "Silver Boot", "6.5", divisions=slice(1, 2)),
    _Kind("bronze_boot", "Bronze Boot", "6.6", divisions=slice(2, None)),
    _Kind("manager_of_year", "Manager of the Year", "6.6", "commissioner", _EACH),
    _Kind("managers_manager", "Managers' Manager of the Year", "6.6", "vote"),
    _Kind("pressman", "Pressman of the Year", "6.8", "vote"),
    _Kind("top_keeper", "Top Goalkeeper", "6.9", divisions=_EACH),
    _Kind("best_defence", "Defence of the Season", "6.10", divisions=_EACH),
    _Kind("strike_rate", "Top Strike Rate", "6.11", divisions=_EACH),
    _Kind("giant_killer", "Giant Killer Award", "6.12", "vote"),
    _Kind("trade", "Trade Award", "6.13", "vote"),
    _Kind("wingplay", "Wingplay Award", "6.14"),
    _Kind("counter_punch", "Counter Punch Award", "6.15"),
    _Kind("hard_knocks", "School of Hard Knocks Shield", "6.16"),
    _Kind("most_improved", "Most Improved Team", "6.17"),
    _Kind("tactician", "Tactician Award", "6.18", "vote"),
)

_CONFIDENTIAL_RULES = ("6.2", "6.3")
"""Their awards are judged on match ratings, which only a player's club sees."""


def prize_money(league: League, prize: Prize, division: int = 1) -> int:
    terms = terms_of(league)
    return dollars(league.charts[CHART], terms.prizes, prize, division) if terms.economy else 0


def awards(league: League) -> list[Award]:
    return [award for kind in _KINDS for award in _awards_of(league, kind)]


def prize_of(award: Award) -> str:
    """Return the line of the chart that an award belongs to, whatever its division."""
    return award.key.removesuffix(f"_{award.division}")


def _awards_of(league: League, kind: _Kind) -> Iterator[Award]:
    divisions = list(enumerate(league.divisions, start=1))
    for number, title in divisions[kind.divisions] if kind.divisions else [(None, "")]:
        yield Award(
            key=f"{kind.prize}_{number}" if number else kind.prize,
            name=f"{kind.name}, {title}" if number else kind.name,
            decided_by=kind.decided_by,
            division=number,
            prize=prize_money(league, kind.prize, number or 1),
            rule=kind.rule,
            confidential=kind.rule in _CONFIDENTIAL_RULES,
        )
