"""A whole game: three periods of action cards, then overtime and a shootout if they are needed."""

from collections.abc import Iterable

from rules.core.game import Outcome
from rules.core.table import Table
from rules.hockey import sheet
from rules.hockey.charts import HockeyCharts
from rules.hockey.charts.base import ActionCard
from rules.hockey.charts.numbered import CARDS
from rules.hockey.game.action_cards import play_card
from rules.hockey.game.box_score import box_score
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
from rules.hockey.game.opening import Opening
from rules.hockey.game.penalty_kill import after_killed_card
from rules.hockey.game.play import Play
from rules.hockey.game.rota import PERIODS
from rules.hockey.game.shootout import shoot_out

MOST_OVERTIMES = 12
"""Charts can be edited so that nobody scores. Then even a play-off game goes to a shootout."""


class HockeyGame:
    """A game that is ready to start. Each call plays it afresh."""

    def __init__(self, opening: Opening, charts: HockeyCharts) -> None:
        self._opening = opening
        self._charts = charts
        self._rosters = [
            TeamDressed(
                club=team.club,
                skaters=_listed(team.sheet.skaters),
                goalies=_listed(team.sheet.goalies),
                rule="house lineup",
            )
            for team in (opening.home, opening.away)
        ]

    def __call__(self, table: Table) -> Outcome:
        play = Play(self._opening, self._charts, table)
        for roster in self._rosters:
            play.note(roster)
        try:
            for _ in range(PERIODS):
                play_period(play, CARDS)
            _break_tie(play)
        except TooFewSkaters as shortage:
            _end_period(play)
            play.note(GameForfeited(club=shortage.side.club, rule="house lineup"))
        box = box_score(play.facts)
        for totals in box.teams:
            table.note(totals)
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
    home, away = play.sides
    change_for_card(play)
    home_timed, away_timed = home.box.running, away.box.running
    # A unit that comes on during the card starts its count afresh.
    play.special_cards += home.strength != away.strength
    if play.faceoff_due:
        play.faceoff_due = False
        run_chain(play, "faceoff")
    if not (play.time_up or play.faceoff_due):
        card = deck.pop(play.roll("card", sides=len(deck), rule="4.0") - 1)
        play.time_up = last
        kill, play.kill = play.kill, None
        if kill and kill.side.killing:
            play.note(CardKilled(club=kill.side.club, count=play.card, rule="20"))
            run_chain(play, after_killed_card(play, kill))
        else:
            run_chain(play, play_card(play, card))
    if home_timed or away_timed:
        for ended in home.box.serve(home_timed) + away.box.serve(away_timed):
            club, player = ended.player.side.club, ended.player.id
            play.note(PenaltyServed(club=club, clock=play.clock, player=player, rule="18.0"))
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


def _listed(players: Iterable[sheet.Skater | sheet.Goalie]) -> tuple[Listed, ...]:
    return tuple([Listed(player=player.id, name=player.name) for player in players])
