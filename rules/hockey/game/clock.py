"""A whole game: three periods of action cards, then overtime and a shootout if they are needed."""

from collections.abc import Iterable

from rules.core.game import Outcome
from rules.core.table import Table
from rules.hockey import sheet
from rules.hockey.charts import HockeyCharts
from rules.hockey.charts.base import ActionCard
from rules.hockey.charts.numbered import CARDS
from rules.hockey.game.action_cards import play_card
from rules.hockey.game.chain import run_chain
from rules.hockey.game.facts import (
    CardKilled,
    GameForfeited,
    Listed,
    PenaltyServed,
    PeriodEnded,
    PeriodStarted,
    TeamDressed,
)
from rules.hockey.game.line_changes import change_for_card, open_benches
from rules.hockey.game.lineups import TooFewSkaters
from rules.hockey.game.opening import Opening, Team
from rules.hockey.game.penalty_box import Sentence
from rules.hockey.game.penalty_kill import after_killed_card
from rules.hockey.game.play import Kill, Play, Step
from rules.hockey.game.rota import PERIODS
from rules.hockey.game.shootout import shoot_out
from rules.hockey.game.side import Side, meet

MOST_OVERTIMES = 12
"""Charts can be edited so that nobody scores. Then even a play-off game goes to a shootout."""


class HockeyGame:
    """A game that is ready to start. Each call plays it afresh."""

    def __init__(self, opening: Opening, charts: HockeyCharts) -> None:
        self._opening = opening
        self._charts = charts
        self._resting: list[tuple[Side, Side]] = []
        self._rosters = [roster_of(opening.home), roster_of(opening.away)]

    def __call__(self, table: Table) -> Outcome:
        # Sides keep the units that they have formed. A game takes them out, so none are shared.
        try:
            sides = self._resting.pop()
        except IndexError:
            sides = meet(self._opening, self._charts)
        outcome = self._play(Play(self._opening, self._charts, sides, table))
        self._resting.append(sides)
        return outcome

    def _play(self, play: Play) -> Outcome:
        for roster in self._rosters:
            play.note(roster)
        try:
            for _ in range(PERIODS):
                play_period(play, CARDS)
            _break_tie(play)
        except TooFewSkaters as shortage:
            _end_period(play)
            play.note(GameForfeited(club=shortage.side.club, rule="house lineup"))
        box = play.scorer.finish(lines=play.in_detail)
        for totals in box.teams:
            play.note(totals)
        return box.outcome


def play_period(play: Play, cards: int) -> None:
    play.period += 1
    play.time_up, play.last_goal, play.kill = False, 0, None
    play.faceoff_due, play.faceoff_cause, play.faceoff_end = True, "new_period", None
    play.note(PeriodStarted(period=play.period, rule="house clock"))
    open_benches(play)
    if play.period == 1:
        _hold_back_the_late(play)
    deck = list(play.charts.deck)
    for play.card in range(1, cards + 1):
        run_card(play, deck, last=play.card == cards)
        if play.time_up:
            break
    _end_period(play)


def run_card(play: Play, deck: list[ActionCard], *, last: bool) -> None:
    """Change lines, draw a card and play it, and then run the penalty clocks."""
    change_for_card(play)
    home, away = play.sides
    home_timed, away_timed = home.box.running, away.box.running
    if home.strength != away.strength:
        # A unit that comes on during the card starts its count afresh.
        play.special_cards += 1
    if play.faceoff_due:
        play.faceoff_due = False
        run_chain(play, "faceoff")
    if not (play.time_up or play.faceoff_due):
        card = deck.pop(play.roll("card", sides=len(deck), rule="4.0") - 1)
        play.time_up = last
        run_chain(
            play, _kill_or_play(play, play.kill, card) if play.kill else play_card(play, card)
        )
    if home_timed:
        _run_penalty_clocks(play, home, home_timed)
    if away_timed:
        _run_penalty_clocks(play, away, away_timed)


def _kill_or_play(play: Play, kill: Kill, card: ActionCard) -> Step:
    play.kill = None
    if not kill.side.killing:
        return play_card(play, card)
    play.table.note(CardKilled(club=kill.side.club, count=play.card, rule="20"))
    return after_killed_card(play, kill)


def _run_penalty_clocks(play: Play, side: Side, timed: list[Sentence]) -> None:
    for ended in side.box.serve(timed):
        player = ended.player.id
        play.table.note(PenaltyServed(club=side.club, clock=play.clock, player=player, rule="18.0"))
        play.lines_stale = True


def _hold_back_the_late(play: Play) -> None:
    for side in play.sides:
        for player in side.players:
            if player.id in play.occasion.z_chart.late and side.can_lose(player):
                side.lose(player)
                player.back_next_period = True


def _break_tie(play: Play) -> None:
    options, playoff = play.options, play.occasion.winner_needed
    if playoff:
        while not play.home.lead and play.period < PERIODS + MOST_OVERTIMES:
            play_period(play, CARDS)
    elif not play.home.lead and options.overtime != "none":
        play.full_strength = int(options.overtime[0])
        play_period(play, options.overtime_cards)
    if not play.home.lead and (playoff or options.shootout):
        shoot_out(play)


def _end_period(play: Play) -> None:
    play.note(PeriodEnded(period=play.period, clock=play.clock, rule="house clock"))


def roster_of(team: Team) -> TeamDressed:
    skaters, goalies = _listed(team.sheet.skaters), _listed(team.sheet.goalies)
    return TeamDressed(club=team.club, skaters=skaters, goalies=goalies, rule="house lineup")


def _listed(players: Iterable[sheet.Skater | sheet.Goalie]) -> tuple[Listed, ...]:
    return tuple([Listed(player=player.id, name=player.name) for player in players])
