"""How each recorded event changes a league. A fold applies what was decided and decides nothing."""

# Importing a module registers its folds.
from rules.season.fold import clubs, league, players  # noqa: F401
from rules.season.fold.calendar import open_turn
from rules.season.fold.fixtures import BORROWED
from rules.season.fold.registry import fold, folds, found

__all__ = ["BORROWED", "fold", "folds", "found", "open_turn"]
