"""The questions that the chart puts to a manager, with the options that are legal now."""

from collections.abc import Iterable, Sequence

from msgspec.structs import replace

from rules.core.codec import as_json
from rules.core.events import ClubId, Json, PlayerId
from rules.core.table import Question
from rules.season.office import Office
from rules.season.questions import ask
from rules.season.state import Effect, League, RareEvent
from rules.zchart import effects
from rules.zchart.host import GOALIE, Host
from rules.zchart.options import options_of

IMMUNITY = "immunity"
PURPOSES = (IMMUNITY, effects.INCENTIVE_OFFERED, effects.WALK_ON_OFFERED)
USE, KEEP, NOBODY, NONE = "use", "keep", "nobody", "none"


def offer_immunity(office: Office, event: RareEvent, club: ClubId) -> None:
    """The manager is shown all that the event would do to his club."""
    at_stake = {
        when: [each for each in planned if each.club == club or each.kind == effects.BAD_ICE]
        for when, planned in (("now", event.now), ("after", event.after))
    }
    players = (
        player
        for planned in at_stake.values()
        for effect in planned
        for player in (effect.player, *effect.others)
        if player
    )
    league = office.league
    clubs = {each: league.clubs[each].name for each in event.threatens}
    shown = {"event": event.event, "players": _named(league, players), "clubs": clubs}
    shown |= as_json(at_stake)
    question = Question(purpose=IMMUNITY, club=club, options=(USE, KEEP), default=USE, shown=shown)
    _ask(office, event, question, blocks=True)


def make(office: Office, host: Host, event: RareEvent, offer: Effect) -> None:
    """Each incentive is a question of its own, and both have the same time."""
    league, club = office.league, offer.club
    if offer.kind == effects.WALK_ON_OFFERED:
        _ask(office, event, _walk_on(league, host, club, offer.others))
        return
    for _ in _lacking(league, club)[: offer.values["count"]]:
        _ask(office, event, _incentive(league, host, club))


def restate(league: League, host: Host, question: Question) -> Question:
    if question.purpose == effects.INCENTIVE_OFFERED:
        return replace(_incentive(league, host, question.club), hours=question.hours)
    if question.purpose == effects.WALK_ON_OFFERED:
        picked = [int(option) for option in question.options if option != NOBODY]
        return replace(_walk_on(league, host, question.club, picked), hours=question.hours)
    return question


def _ask(office: Office, event: RareEvent, question: Question, *, blocks: bool = False) -> None:
    ask(
        office,
        replace(question, hours=options_of(office.league).z_chart_deadline_hours),
        subject={"entry": event.entry, "cause": event.cause, "rule": event.rule},
        blocks=blocks,
        because=(event.entry,),
        rule=event.rule,
    )


def _lacking(league: League, club: ClubId) -> list[str]:
    return [each for each in effects.INCENTIVES if not effects.on_club(league, each, club)]


def _incentive(league: League, host: Host, club: ClubId) -> Question:
    """An option is `bench_coach`, or an incentive with its skater's number, as in `PP:17`."""
    skaters = [player.id for player in league.squad(club) if host.kind(player) != GOALIE]
    options = [
        option
        for each in _lacking(league, club)
        for option in ([each] if each == effects.BENCH_COACH else (f"{each}:{n}" for n in skaters))
    ] or [NONE]
    return Question(
        purpose=effects.INCENTIVE_OFFERED,
        club=club,
        options=tuple(options),
        default=options[0],
        shown={"players": _named(league, skaters)},
    )


def _walk_on(league: League, host: Host, club: ClubId, picked: Sequence[PlayerId]) -> Question:
    pool = {player.id for player in host.pool(league)}
    free = [player for player in picked if player in pool]
    options = (*map(str, free), NOBODY)
    return Question(
        purpose=effects.WALK_ON_OFFERED,
        club=club,
        options=options,
        default=options[0],
        shown={"players": _named(league, free)},
    )


def _named(league: League, players: Iterable[PlayerId]) -> Json:
    return {
        str(player.id): f"{player.name} ({player.position})"
        for player in map(league.players.__getitem__, players)
    }
