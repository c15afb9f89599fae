"""What two cards do to each other."""

from msgspec import Struct

from rules.slapshot.cards import Card

HOME, AWAY = 0, 1

_SHOT_FROM_ABOVE = 4
_SHOT_WHEN_LEVEL = 6
_BEATS_THE_SIEVE = 7


class Chance(Struct, frozen=True):
    """A sure goal for one side, or a shot if a die must show `needed` or more."""

    side: int
    needed: int | None = None


def chance(home: Card, away: Card) -> Chance | None:
    match home.position == "goalie", away.position == "goalie":
        case True, True:
            return None
        case False, True:
            return _on_goal(HOME, home, away)
        case True, False:
            return _on_goal(AWAY, away, home)
    if home.value == away.value:
        return None
    return Chance(HOME if home.value > away.value else AWAY)


def _on_goal(side: int, skater: Card, goalie: Card) -> Chance | None:
    if skater.special == "tiny":
        return Chance(side)
    if goalie.special == "sieve" and skater.value >= _BEATS_THE_SIEVE:
        return Chance(side)
    if skater.value < goalie.value:
        return None
    return Chance(side, _SHOT_FROM_ABOVE if skater.value > goalie.value else _SHOT_WHEN_LEVEL)


def is_injured(card: Card, by: Card) -> bool:
    if by.special == "tiny":
        return card.bruiser
    if card.special == "tiny":
        return False
    if card.special == "goon":
        return by.special == "goon"
    return by.bruiser
