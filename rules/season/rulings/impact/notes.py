"""What a commissioner should know of a ruling besides its figures: above all, what stays."""

from collections.abc import Iterator

from rules.core.visibility import Sight
from rules.season.competitions.corrections import SidesReplaced
from rules.season.facts import GameFrozen
from rules.season.rulings import facts
from rules.season.rulings.impact.trial import Trial
from rules.season.rulings.impact.voids import warnings
from rules.season.telling import Names, tell

_TOLD = (facts.LeftStanding, facts.PlayerReturned, facts.SeasonExtended, facts.DispensationSet)


def notes(trial: Trial, names: Names, sight: Sight) -> list[str]:
    told = (tell(event, names, sight) for event in trial.events if isinstance(event, _TOLD))
    return list(dict.fromkeys([*filter(None, told), *_remarks(trial, names)]))


def _remarks(trial: Trial, names: Names) -> Iterator[str]:
    season = trial.after.season
    for event in trial.events:
        match event:
            case facts.FixtureChanged():
                yield from _on_fixture(trial, event)
                fixture = season.fixtures.get(event.game)
                if fixture and fixture.stage == "void" and not fixture.replaced_by:
                    yield from warnings(season, fixture, names)
            case GameFrozen():
                yield (
                    f"{event.game} is played once the ruling is made, by the sides as they stood "
                    "when it first began. Its result is not in this report."
                )
            case SidesReplaced() if not trial.rolled:
                yield "A club that comes into a game must send its own orders for it."
    if trial.rolled:
        yield "Dice will settle some lots or a draw when the ruling is made. They are not shown."


def _on_fixture(trial: Trial, change: facts.FixtureChanged) -> Iterator[str]:
    before, after = change.before.stage, change.after.stage
    if change.season != trial.before.season.number:
        yield (
            f"Season {change.season} is closed. The game's record and the records that it bears "
            "on change. That season's tables, brackets, promotions, prizes and honours do not."
        )
    if before == "played" == after:
        yield "Only the result changes. The game's statistics, cards, injuries and money stand."
    elif before == "played" and change.before.places:
        yield "The board's games and statistics are cancelled. Boards played since stand."
    elif before == "played":
        yield (
            "The game's statistics, cards, bans, injuries and money are cancelled. Games played "
            "since stand, as do games that players have missed, their stamina and morale."
        )
    elif before in ("open", "locked"):
        yield f"Any orders that were sent for {change.game} lapse."
