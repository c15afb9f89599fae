"""Whistles, delayed penalties, and where the faceoff goes (chart 21)."""

from collections.abc import Iterator

from rules.hockey.game.facts import PenaltyDelayed
from rules.hockey.game.incident import Call, Incident
from rules.hockey.game.line_changes import change_lines, count_manpower
from rules.hockey.game.play import Play, Step
from rules.hockey.game.sentencing import pass_sentence
from rules.hockey.game.side import Side


def whistle(play: Play, cause: str, zone: Side | None = None) -> Step:
    """Stop play for a cause on chart 21. `zone` is the end under attack: usually the defenders'."""
    return stop_play(play, cause, _place(play, cause, zone or play.defenders))


def stop_play(play: Play, cause: str, end: Side | None) -> Step:
    """Stop play for a faceoff in a side's end, or at neutral. Penalties may yet move it."""
    incident = play.incident
    if incident.calls or incident.ejections or play.delayed:
        play.incident, play.delayed, play.lines_stale = Incident(), None, True
        pass_sentence(play, incident)
        count_manpower(play)
        end = _place_after(play, incident, end)
    elif play.lines_stale and not play.time_up:
        count_manpower(play)
    play.faceoff_cause, play.faceoff_end = cause, end
    if play.lines_stale and not play.time_up:
        change_lines(play, play.clock)
    return "faceoff"


def delay_penalty(play: Play, offenders: Side) -> None:
    """Rule 13.5: play goes on, and the other side sends out an extra attacker."""
    if play.delayed is None:
        play.delayed = offenders
        play.note(PenaltyDelayed(club=offenders.club, rule="13.5", because=(play.table.last,)))
        change_lines(play, play.clock)


def _place(play: Play, cause: str, zone: Side) -> Side | None:
    row = play.look_up(21, "main", cause)
    if row.result != "own_end":
        return zone if row.result == "zone" else None
    if row.args["team"] == "icing":
        return play.attackers
    return next((side for side in play.sides if side.other.on_power_play), None)


def _place_after(play: Play, incident: Incident, end: Side | None) -> Side | None:
    """Where several causes apply, a modern power play comes first, and then the neutral zone."""
    power_play = any(
        call.costs_a_man and call.player.side.other.on_power_play for call in incident.calls
    )
    if power_play and play.options.modern_faceoffs:
        return _place(play, "modern_power_play", end or play.defenders)
    if end is None:
        return None
    places = [_place(play, cause, end) for cause in _causes(play, incident, end, power_play)]
    return None if None in places else next(iter(places), end)


def _causes(play: Play, incident: Incident, zone: Side, power_play: bool) -> Iterator[str]:
    calls = incident.calls
    if len(calls) > 1 and (fewest := min(_penalized(calls, side) for side in play.sides)):
        yield "two_or_more_each_team" if fewest > 1 else "one_each_team_in_zone"
    if power_play and any(call.offense in ("instigator", "third_man") for call in calls):
        yield "instigator_or_third_man"
    if any(call.kind == "bench_minor" and call.player.side is not zone for call in calls):
        yield "attacker_bench_minor"
    for player in incident.examined:
        yield "defender_injury_check" if player.side is zone else "attacker_injury_check"


def _penalized(calls: list[Call], side: Side) -> int:
    return len({call.player for call in calls if call.player.side is side})
