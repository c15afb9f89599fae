"""The benches: manpower, styles, special teams and the pulled goalie."""

from rules.hockey.charts.numbered import CARDS
from rules.hockey.game.facts import LinesChanged, PowerPlayStarted
from rules.hockey.game.lineups import choose_skaters, with_extra_attacker
from rules.hockey.game.play import CARD_SECONDS, Play
from rules.hockey.game.rota import PERIODS, rotas
from rules.hockey.game.side import Side
from rules.hockey.game.unit import FULL_STRENGTH, Unit
from rules.hockey.orders import Orders, Reshuffle

SHIFT_CARDS = 3

_MANPOWER = {ours: {theirs: f"{ours}v{theirs}" for theirs in (3, 4, 5)} for ours in (3, 4, 5)}


def open_benches(play: Play) -> None:
    """Make the lines for a new period, and bring back those who were out for the last one."""
    for side in play.sides:
        side.lines, side.pairs = side.regulars[_reshuffle(side.orders, play.period)]
        side.style, side.pulling = side.orders.style.normal, False
        for player in side.players:
            if player.back_next_period:
                player.back_next_period = False
                player.set_out(False)
    _set_rotas(play)
    play.lines_stale = True


def change_for_card(play: Play) -> None:
    """Make the changes that wait for a new card (rule 16.5)."""
    play.after_power_play = False
    if play.lines_stale:
        count_manpower(play)
    if play.period == PERIODS:
        _coach_third_period(play)
    if play.special_cards >= SHIFT_CARDS:
        _swap_special_teams(play)
        play.lines_stale = True
    if play.lines_stale or play.card in play.home.rota.changes:
        change_lines(play, play.clock - CARD_SECONDS)


def change_lines(play: Play, clock: int) -> None:
    """Put the right skaters on the ice, or raise `TooFewSkaters`. The manpower must be counted."""
    play.lines_stale = False
    home, away = play.sides
    _send_out(play, away, clock)
    _send_out(play, home, clock)
    ours, theirs = home.unit.count, away.unit.count
    home.manpower, away.manpower = _MANPOWER[ours][theirs], _MANPOWER[theirs][ours]
    home.outnumbered, away.outnumbered = ours < theirs, theirs < ours
    home.killing = home.outnumbered and away.on_power_play
    away.killing = away.outnumbered and home.on_power_play
    if home.strength != away.strength:
        _count_power_plays(play, away if home.on_power_play else home)


def count_manpower(play: Play) -> None:
    """A penalty costs a side a skater. In short-handed overtime it gives the other side one."""
    home, away = play.sides
    before = home.strength - away.strength
    for side in play.sides:
        if play.full_strength == FULL_STRENGTH:
            side.strength = FULL_STRENGTH - side.box.men_short
        else:
            side.strength = min(FULL_STRENGTH, play.full_strength + side.other.box.men_short)
    now = home.strength - away.strength
    home.on_power_play, away.on_power_play = now > 0, now < 0
    if now and now * before <= 0:
        _swap_special_teams(play)
    elif before and not now:
        play.after_power_play, play.special_cards = True, 0


def _reshuffle(orders: Orders, period: int) -> Reshuffle | None:
    if period < PERIODS:
        return None
    return orders.third_period if period == PERIODS else orders.overtime


def _set_rotas(play: Play) -> None:
    later = _reshuffle(play.home.orders, play.period)
    numbering = (later and later.numbering) or play.home.orders.numbering
    play.home.rota, play.away.rota = rotas(
        play.charts, play.period, numbering, visitors_lead=play.away.lead > 0
    )


def _coach_third_period(play: Play) -> None:
    if play.card == SHIFT_CARDS + 1:
        # The score after the first shift fixes the column for the rest of the period.
        _set_rotas(play)
    if play.card < play.endgame_from:
        return
    late = play.card >= play.standins.orders.late_from_card
    for side in play.sides:
        styles, pull, lead = side.orders.style, side.orders.pull_goalie, side.lead
        pulling = CARDS - play.card < pull.cards_left and 0 < -lead <= pull.max_deficit
        play.lines_stale |= pulling != side.pulling
        side.pulling = pulling
        if pulling:
            side.style = "3/3"
        elif late and lead:
            side.style = styles.late_leading if lead > 0 else styles.late_trailing
        else:
            side.style = styles.normal


def _swap_special_teams(play: Play) -> None:
    """Rule 19.1: the first two units take turns."""
    play.special_cards = 0
    for side in play.sides:
        if side.on_power_play:
            side.power_play_turn ^= 1
        elif side.other.on_power_play:
            side.penalty_kill_turn ^= 1


def _send_out(play: Play, side: Side, clock: int) -> None:
    skaters = choose_skaters(side, play.card)
    if side.pulling or play.delayed is side.other:
        skaters = with_extra_attacker(side, skaters)
    side.empty_net = len(skaters) > side.strength
    if not (unit := side.units.get(skaters)):
        unit = side.units[skaters] = Unit(skaters)
    if side.on_record != (showing := (unit, side.goalie, side.empty_net)):
        side.unit, side.on_record = unit, showing
        if not play.in_detail:
            return
        even = side.strength == side.other.strength
        play.note(
            LinesChanged(
                club=side.club,
                clock=clock,
                skaters=unit.ids,
                goalie=side.goalie.id,
                empty_net=side.empty_net,
                rule="13.5" if side.empty_net else side.rota.rule if even else "19.1",
            )
        )


def _count_power_plays(play: Play, short: Side) -> None:
    for sentence in short.box.running:
        if sentence.costs_a_man and not sentence.counted:
            sentence.counted = True
            play.note(PowerPlayStarted(club=short.other.club, rule="18.0"))
