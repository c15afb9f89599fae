"""Each event of a match in one sentence. A hidden fact's has its hidden values."""

from functools import singledispatch

from rules.core.events import Event, Roll
from rules.core.game import GameEnded, GameOpened, SecretRevealed
from rules.core.rulebook import Narrator
from rules.core.words import count
from rules.football.limits import Breach
from rules.football.match import facts
from rules.football.match.cast import Cast
from rules.football.match.emp import FULL_TIME, ILLEGAL_FORMATION_COST
from rules.football.match.emp_narration import percent, tell_bonuses, tell_emp
from rules.football.match.roll_narration import tell_roll
from rules.football.positions import DEFAULT_STYLE, STYLE_NAMES, TACTIC_NAMES
from rules.football.units import from_hundredths

_HINDRANCES = {
    "tactic": "the tactic in force allows no markers",
    "marker": "he does not start in defence or at DM",
    "target": "his target does not start in an outfield position",
}
_ATTEMPTS = {"shot": "shot", "penalty": "penalty", "shootout": "shoot-out kick"}


@singledispatch
def tell(event: Event, cast: Cast) -> str:
    return f"The log records {event.type_name().replace('_', ' ')}."


def commentary(cast: Cast) -> Narrator:
    """Tell facts in order, learning the players' names from the line-ups."""

    def comment(event: Event) -> str:
        cast.see(event)
        return tell(event, cast)

    return comment


tell.register(Roll, tell_roll)
tell.register(facts.BonusesSet, tell_bonuses)
tell.register(facts.EmpWorkedOut, tell_emp)


@tell.register
def _opened(event: GameOpened, cast: Cast) -> str:
    return f"{cast.home} plays {cast.away}."


@tell.register
def _lined_up(fact: facts.SideLinedUp, cast: Cast) -> str:
    tactic = f"{TACTIC_NAMES[fact.tactic]} ({fact.tactic})" if fact.tactic else "no tactic"
    parts = [
        ", ".join(f"{each.plays} {each.name}" for each in fact.starters),
        f"bench {', '.join(each.name for each in fact.bench) or 'empty'}",
        f"captain {cast.name(fact.captain)}",
        *(f"{cast.name(marker)} marks {cast.name(target)}" for marker, target in fact.markers),
        *["a grudge card"] * fact.grudge,
        *["a boost"] * fact.boost,
    ]
    style = f"{STYLE_NAMES[fact.style]} ({fact.style})"
    return f"{cast.name(fact.club)} lines up in {style} with {tactic}: {'; '.join(parts)}."


@tell.register
def _formation_penalised(fact: facts.FormationPenalised, cast: Cast) -> str:
    cost = percent(ILLEGAL_FORMATION_COST, sign="-")
    loss = f"{cast.name(fact.club)} loses {cost} of its EMP for an illegal formation"
    return f"{loss}: {_reasons(fact.breaches)}."


@tell.register
def _order_set_aside(fact: facts.OrderSetAside, cast: Cast) -> str:
    instead = STYLE_NAMES[DEFAULT_STYLE] if fact.order == "style" else "with no tactic"
    if fact.breaches:
        reason = f"for {fact.ordered} {_reasons(fact.breaches)}"
    elif fact.ordered is None:
        reason = f"it named no {fact.order}"
    else:
        reason = f'there is no {fact.order} called "{fact.ordered}"'
    return f"{cast.name(fact.club)} plays {instead}, since {reason}."


@tell.register
def _marking_set_aside(fact: facts.MarkingSetAside, cast: Cast) -> str:
    return f"{cast.full(fact.marker)} marks nobody, since {_HINDRANCES[fact.reason]}."


@tell.register
def _discipline_raised(fact: facts.DisciplineRaised, cast: Cast) -> str:
    change = f"goes from {cast.players[fact.player].discipline} to {fact.rating}"
    if fact.extra_chance:
        change = f"stays {fact.rating} and each card's chance rises by {fact.extra_chance}"
    return f"{cast.full(fact.player)} is a marker, so his discipline rating {change}."


@tell.register
def _booked(fact: facts.PlayerBooked, cast: Cast) -> str:
    return f"{cast.full(fact.player)} is booked."


@tell.register
def _sent_off(fact: facts.PlayerSentOff, cast: Cast) -> str:
    return f"Minute {fact.minute}: {cast.full(fact.player)} is sent off."


@tell.register
def _injured(fact: facts.PlayerInjured, cast: Cast) -> str:
    effects = {
        "leaves the field" if fact.leaves_field else "plays on": True,
        f"loses {percent(fact.emp_loss, sign='-')} of his EMP from now on": fact.emp_loss,
        f"loses {fact.stamina_lost} SP": fact.stamina_lost,
        f"will miss {count(fact.games_out, 'game')}": fact.games_out,
        "must retire": fact.retires,
    }
    told = " and ".join(effect for effect, applies in effects.items() if applies)
    return f"Minute {fact.minute}: {cast.full(fact.player)} is injured; he {told}."


@tell.register
def _voided(fact: facts.IncidentVoided, cast: Cast) -> str:
    incident = f"the {fact.kind.replace('_', '-')} of {cast.full(fact.player)}"
    return f"Minute {fact.minute}: {incident} is void, since he has already left."


@tell.register
def _withdrawn(fact: facts.PlayerWithdrawn, cast: Cast) -> str:
    player = f"{cast.full(fact.player)}, the outfielder with the lowest NSL,"
    return f"Minute {fact.minute}: {player} makes way for the reserve keeper."


@tell.register
def _came_on(fact: facts.SubstituteCameOn, cast: Cast) -> str:
    return f"Minute {fact.minute}: {cast.full(fact.player)} comes on at {fact.plays}."


@tell.register
def _moved_into_goal(fact: facts.MovedIntoGoal, cast: Cast) -> str:
    player = f"{cast.full(fact.player)}, the outfielder with the highest NSL,"
    return f"Minute {fact.minute}: with no reserve keeper left, {player} goes in goal."


@tell.register
def _left_empty(fact: facts.SlotLeftEmpty, cast: Cast) -> str:
    return f"Minute {fact.minute}: {cast.name(fact.club)} has nobody left to play {fact.plays}."


@tell.register
def _penalty_chance(fact: facts.PenaltyChanceSet, cast: Cast) -> str:
    return (
        f"{cast.name(fact.club)} gives away a penalty on {fact.chance} or less: twice the "
        f"discipline of its keeper and defenders ({fact.defence}) plus that of its midfielders "
        f"({fact.midfield}), halved after each penalty."
    )


@tell.register
def _penalty_conceded(fact: facts.PenaltyConceded, cast: Cast) -> str:
    return f"{cast.name(fact.club)} gives away a penalty."


@tell.register
def _sharecount(fact: facts.ShareCounted, cast: Cast) -> str:
    knock = f", {fact.knocked_minutes} of them after a knock" if fact.knocked_minutes else ""
    return (
        f"{cast.full(fact.player)} plays outfield for {fact.minutes} of {FULL_TIME} minutes{knock},"
        f" so he counts for {_attack_and_defence(fact)}."
    )


@tell.register
def _totals_added(fact: facts.TotalsAdded, cast: Cast) -> str:
    club = cast.name(fact.club)
    return f"The outfielders of {club}, added before rounding, make {_attack_and_defence(fact)}."


@tell.register
def _shots_earned(fact: facts.ShotsEarned, cast: Cast) -> str:
    attack, emp = from_hundredths(fact.attack_lead), from_hundredths(fact.emp_lead)
    cuts = {"the open game limit": fact.open_game_cut, "Solid Marking": fact.solid_marking_cut}
    steps = [
        f"{fact.base} for attack {attack:+} on the other side's defence, at one for each 1.5",
        *(f"less {cut} for {cause}" for cause, cut in cuts.items() if cut),
        f"plus {fact.smoother} for total EMP {emp:+} on the other side's, at one for each 5",
    ]
    return f"{cast.name(fact.club)} earns {count(fact.shots, 'shot')}: {'; '.join(steps)}."


@tell.register
def _attempt_made(fact: facts.AttemptMade, cast: Cast) -> str:
    if fact.keeper is None:
        result = "finds an empty net for a goal"
    elif fact.scored:
        result = f"beats {cast.name(fact.keeper)} for a goal"
    else:
        result = f"is saved by {cast.name(fact.keeper)}"
    return f"{_when(fact)}: a {_ATTEMPTS[fact.kind]} by {cast.full(fact.player)} {result}."


@tell.register
def _attempt_lost(fact: facts.AttemptLost, cast: Cast) -> str:
    club = cast.name(fact.club)
    return f"{_when(fact)}: {club} loses a {_ATTEMPTS[fact.kind]}, having nobody to take it."


@tell.register
def _won_by_lot(fact: facts.ShootoutWonByLot, cast: Cast) -> str:
    winner = cast.name(fact.club)
    return f"The shoot-out is level after {fact.kicks} kicks each, and {winner} wins it by lot."


@tell.register
def _ratings_given(fact: facts.RatingsGiven, cast: Cast) -> str:
    ratings = (f"{cast.name(player)} {from_hundredths(rating)}" for player, rating in fact.ratings)
    return f"Match ratings for {cast.name(fact.club)}: {', '.join(ratings)}."


@tell.register
def _ended(fact: GameEnded, cast: Cast) -> str:
    score = "-".join(map(str, fact.outcome.score))
    kicks = "-".join(map(str, fact.outcome.shootout or ()))
    return (
        f"Full time: {cast.home} {score} {cast.away}{f', {kicks} on penalties' if kicks else ''}."
    )


@tell.register
def _secret_revealed(event: SecretRevealed, cast: Cast) -> str:
    return f"The secret behind the dice was {event.secret}."


def _reasons(breaches: tuple[Breach, ...]) -> str:
    """Run the sentences of some breaches together as clauses."""
    sentences = map(str, breaches)
    return "; ".join(sentence[0].lower() + sentence[1:-1] for sentence in sentences)


def _attack_and_defence(fact: facts.ShareCounted | facts.TotalsAdded) -> str:
    return f"attack {from_hundredths(fact.attack)} and defence {from_hundredths(fact.defence)}"


def _when(fact: facts.AttemptMade | facts.AttemptLost) -> str:
    return "After full time" if fact.kind == "shootout" else f"Minute {fact.minute}"
