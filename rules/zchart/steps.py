"""Where the chart meets the calendar: before a game, after it, and as a season runs out."""

from collections.abc import Callable

from rules.season.business.players import move
from rules.season.modifiers import count_game, end_modifiers, tokens
from rules.season.office import Office
from rules.season.state import LOAN, POOL, Fixture, Modifier, RareEvent
from rules.zchart import effects, offers
from rules.zchart.applying import begin_event, end_event
from rules.zchart.host import Host
from rules.zchart.line_ups import part_feuds, settle_line_ups
from rules.zchart.options import is_on
from rules.zchart.rolling import roll_chart
from rules.zchart.throw import LineUps


def before_game(office: Office, host: Host, fixture: Fixture) -> bool:
    """Go as far as can be gone, and return whether the game may start.

    It stops at any new question, so that a club with no manager has answered before play.
    """
    league = office.league
    if not is_on(league):
        return True
    asked = len(league.questions)
    if not (fixture.chart_rolled or fixture.is_friendly):
        part_feuds(office, host, fixture)
        roll_chart(LineUps(office, host, fixture))
    for event in list(league.season.rare_events.values()):
        if event.game == fixture.game and not event.begun and not _offer_immunity(office, event):
            begin_event(office, host, event)
    if len(league.questions) > asked:
        return False
    settle_line_ups(office, host, fixture)
    return True


def _offer_immunity(office: Office, event: RareEvent) -> bool:
    """Return whether anyone was asked."""
    undecided = (club for club in event.threatens if club not in event.answers)
    holders = [club for club in undecided if tokens(office.league, club)]
    for club in holders:
        offers.offer_immunity(office, event, club)
    return bool(holders)


def after_game(office: Office, host: Host, fixture: Fixture) -> None:
    """What comes after a game waits for its round, whose other games must not count for it."""
    if fixture.dice_of:
        # A replay with the same dice is the same occasion, and no further game.
        return
    season = office.league.season
    if not fixture.is_friendly:
        count_game(office, fixture, rule=effects.RULE)
    if season.rare_events and not season.frozen():
        _end_events(office, host, lambda event: season.fixtures[event.game].is_over)


def end_week(office: Office, host: Host) -> None:
    """It also clears up after any game that a ruling stopped once the chart had been rolled."""
    season = office.league.season
    _end_events(office, host, lambda event: True)
    last_round = season.week >= max(season.league_weeks, default=season.weeks)
    terms = ("game", "regular_season") if last_round else ("game",)
    _end(office, lambda modifier: modifier.effect.term in terms)


def _end_events(office: Office, host: Host, is_due: Callable[[RareEvent], bool]) -> None:
    """A strike is last, as it shortens whatever the round has caused."""
    due = [event for event in office.league.season.rare_events.values() if event.begun]
    for event in sorted(filter(is_due, due), key=lambda event: event.event == effects.STRIKE):
        end_event(office, host, event)


def close_season(office: Office) -> None:
    """Tokens, counted games and a feud's second season carry over. Nothing else does."""
    number = office.league.season.number

    def is_over(modifier: Modifier) -> bool:
        term = modifier.effect.term
        if term == "next_season":
            return modifier.season < number
        return term in ("regular_season", "season")

    _end(office, is_over)


def _end(office: Office, is_over: Callable[[Modifier], bool]) -> None:
    league = office.league
    over = list(filter(is_over, league.modifiers.values()))
    end_modifiers(office, over, rule=effects.RULE)
    for loan in (modifier for modifier in over if modifier.effect.kind == LOAN):
        player = league.players[loan.effect.player or 0]
        move(office, player, POOL, "His loan ended", because=(loan.entry,), rule=loan.rule)
