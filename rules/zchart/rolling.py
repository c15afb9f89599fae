"""Rolling the chart for one game: the rolls that are owed, then the odds, then an event."""

from collections.abc import Callable, Mapping
from contextlib import suppress

from rules.core.events import ClubId
from rules.season.modifiers import end_modifiers
from rules.season.rare_events import NothingRolled, RareEventRolled
from rules.season.state import Modifier
from rules.zchart import effects, player_events, team_events
from rules.zchart.applying import begin_event
from rules.zchart.chart import Row, chart_of
from rules.zchart.options import options_of
from rules.zchart.summit import summit_series
from rules.zchart.throw import LineUps, NoCandidate, Throw

EVENTS: Mapping[str, Callable[[Throw, Row], None]] = {
    "scoreboard_falls": team_events.scoreboard_falls,
    "lost_finger": player_events.change_ratings,
    "collision": player_events.collision,
    "strike": team_events.strike,
    "puck_hits_the_bench": player_events.puck_hits_bench,
    "bad_ice": team_events.bad_ice,
    "video_review": team_events.video_review,
    "extra_positions": player_events.extra_positions,
    "family_tragedy": player_events.family_tragedy,
    "fight_with_a_fan": player_events.fight_with_fan,
    "shooting_practice": player_events.shooting_practice,
    "passing_coach": player_events.change_ratings,
    "defensive_coach": player_events.change_ratings,
    "bar_room_brawl": player_events.bar_room_brawl,
    "immunity": team_events.immunity,
    "oxygen_chamber": team_events.oxygen_chamber,
    "special_teams_training": player_events.special_teams,
    "signs_abroad": team_events.signs_abroad,
    "extra_incentives": team_events.extra_incentives,
    "doping": player_events.doping,
    "biased_referee": team_events.biased_referee,
    "bench_clearing_brawl": player_events.bench_clearing_brawl,
    "car_accident": player_events.car_accident,
    "hypochondriac": player_events.hypochondriac,
    "walk_on": team_events.walk_on,
    "feud": player_events.feud,
    "summit_series": summit_series,
}

FEELS_ILL, MORE_DOPING = "feels_ill", "more_doping"
"""The events that come of the rolls owed for a hypochondriac and for an episode of doping."""


def roll_chart(line_ups: LineUps) -> None:
    """Owed rolls take effect at once, since no token undoes them. A new event is only recorded."""
    league, clubs = line_ups.office.league, line_ups.fixture.clubs
    chart = chart_of(league)
    if row := chart.row("hypochondriac"):
        for club in clubs:
            _ask_after_health(line_ups, row, club)
    if row := chart.row("doping"):
        for club in clubs:
            for episode in effects.on_club(league, effects.DOPING, club):
                _go_on_doping(line_ups, row, episode)
    _roll_event(Throw(line_ups, effects.RULE))


def _ask_after_health(line_ups: LineUps, row: Row, club: ClubId) -> None:
    league = line_ups.office.league
    for modifier in effects.in_force(league, effects.HYPOCHONDRIA):
        player = league.players[modifier.effect.player or 0]
        if player in league.squad(club) and player in line_ups.dressed(club):
            throw = Throw(line_ups, row.rule)
            player_events.feels_ill(throw, row, player)
            _follow_up(throw, FEELS_ILL, club, modifier)


def _go_on_doping(line_ups: LineUps, row: Row, episode: Modifier) -> None:
    throw = Throw(line_ups, row.rule)
    with suppress(NoCandidate):
        player_events.doping_goes_on(throw, row, episode)
        end_modifiers(throw.office, [episode], rule=row.rule)
        _follow_up(throw, MORE_DOPING, episode.club, episode)


def _follow_up(throw: Throw, event: str, club: ClubId, owed: Modifier) -> None:
    if not throw.now:
        _note_nothing(throw)
        return
    throw.teams.append(club)
    entry = _note_event(throw, event, cause=throw.rolls[-1].seq, because=(owed.entry,))
    begin_event(throw.office, throw.host, throw.league.season.rare_events[entry])


def _roll_event(throw: Throw) -> None:
    options, events = options_of(throw.league), throw.chart.events
    if throw.roll("z_odds", options.z_chart_odds) != 1:
        _note_nothing(throw)
        return
    row = events[throw.roll("z_event", len(events)) - 1]
    cause, throw.rule = throw.office.last, row.rule
    if row.number in options.z_chart_events_off:
        _note_nothing(throw)
        return
    with suppress(NoCandidate):
        EVENTS[row.name](throw, row)
    _note_event(throw, row.name, cause=cause, immunity=row.immunity)


def _note_nothing(throw: Throw) -> None:
    rolls = tuple(throw.rolls)
    throw.office.note(NothingRolled(game=throw.fixture.game, rolls=rolls, rule=throw.rule))


def _note_event(
    throw: Throw, event: str, *, cause: int, because: tuple[int, ...] = (), immunity: bool = False
) -> int:
    return throw.office.note(
        RareEventRolled(
            game=throw.fixture.game,
            event=event,
            rolls=tuple(throw.rolls),
            club=next(iter(throw.teams), throw.fixture.home),
            players=tuple(throw.picked),
            details=tuple(throw.details),
            now=tuple(throw.now),
            after=tuple(throw.after),
            threatens=_threatened(throw) if immunity else (),
            cause=throw.office.cite(cause),
            because=(*because, *(roll.seq for roll in throw.rolls)),
            rule=throw.rule,
        )
    )


def _threatened(throw: Throw) -> tuple[ClubId, ...]:
    """Return the clubs that the event falls on, the home team first."""
    everything = (*throw.now, *throw.after)
    if any(effect.kind == effects.BAD_ICE for effect in everything):
        return throw.fixture.clubs
    hit = {effect.club for effect in everything}
    return tuple(
        club for club in dict.fromkeys((*throw.fixture.clubs, *throw.league.clubs)) if club in hit
    )
