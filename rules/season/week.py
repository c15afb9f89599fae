"""Taking a live league through a week."""

from rules.core.dice import commitment
from rules.season import inputs
from rules.season.business.sending import reveal_business
from rules.season.calendar import due_step
from rules.season.clerk import STANDING, LiveClerk
from rules.season.revisions import next_revision
from rules.season.seals import unrevealed


def open_next_season(clerk: LiveClerk, *, drawn: bool = True) -> None:
    """Start a season, under the newest revision of the rules that can run the league."""
    reveal_business(clerk)
    number = clerk.league.season.number + 1
    revision, charts = next_revision(clerk.league, clerk.revisions)
    clerk.enter(inputs.SeasonOpened(season=number, drawn=drawn, revision=revision, charts=charts))
    open_games(clerk)


def open_games(clerk: LiveClerk) -> None:
    """Promise the secrets of this turn's games, which lets them take orders."""
    commitments = {
        fixture.game: commitment(clerk.vault.secret(fixture.game))
        for fixture in clerk.league.season.this_turn()
        if fixture.stage == "scheduled"
    }
    if commitments:
        clerk.enter(inputs.GamesCommitted(commitments=commitments))


def move_on(clerk: LiveClerk, *, stepwise: bool = False) -> bool:
    """Take the steps that are due, until games wait to be played or the next turn is open.

    With `stepwise`, also stop after each step of a season's closing, so that the caller can save
    it. Returns whether that is why it stopped.
    """
    turn = clerk.league.turn
    while clerk.league.turn == turn and (step := due_step(clerk.league)):
        if isinstance(step, inputs.SeasonOpened):
            open_next_season(clerk)
            continue
        clerk.enter(step)
        open_games(clerk)
        if isinstance(step, inputs.OrdersLocked):
            _reveal_orders(clerk)
            reveal_business(clerk)
        if stepwise and clerk.league.season.ended:
            return True
    return False


def _reveal_orders(clerk: LiveClerk) -> None:
    for fixture in clerk.league.season.this_week():
        for club in unrevealed(clerk.league, fixture) if fixture.stage == "locked" else ():
            standing = club not in fixture.seals
            vault = clerk.vault
            salt, orders = (
                vault.sealed(STANDING, club) if standing else vault.unseal(fixture.game, club)
            )
            clerk.enter(
                inputs.OrdersRevealed(
                    game=fixture.game, club=club, salt=salt, orders=orders, standing=standing
                )
            )
