"""Results, points, cards, bans, injuries and money, and the rolls behind them."""

from rules.core.events import Choice, Roll
from rules.core.words import count, money, series, words
from rules.season import entries, facts
from rules.season.competitions import discipline
from rules.season.shape.forfeits import GameAwarded
from rules.season.telling.registry import Names, player_of, tells


@tells
def _roll(event: Roll, names: Names) -> str:
    if isinstance(event.who, int):
        subject = f" for {names.player(event.who)}"
    else:
        subject = f" for {names.club(event.who)}" if event.who else ""
    needed = "" if event.at_most is None else f", where it took {event.at_most} or less"
    needed += "" if event.above is None else f", where it took more than {event.above}"
    return f"the {words(event.purpose)} roll{subject} was {event.value} on a d{event.sides}{needed}"


@tells
def _choice(event: Choice, names: Names) -> str:
    return f'{names.club(event.club)} answered "{event.answer}" on {words(event.purpose)}'


@tells
def _result_entered(event: entries.ResultEntered, names: Names) -> str:
    trust = ", as reported and taken on trust" if event.reported else ""
    return f"{names.game(event.game)} counts as {_score(event.score)}{trust}"


@tells
def _game_awarded(event: GameAwarded, names: Names) -> str:
    absent = series(map(names.club, event.forfeited))
    why = f", forfeited by {absent}" if event.forfeited else ""
    return f"{names.game(event.game)} was awarded as {_score(event.score)}{why}"


@tells
def _points_adjusted(event: entries.PointsAdjusted, names: Names) -> str:
    verb = "lost" if event.points < 0 else "gained"
    return f"{names.club(event.club)} {verb} {count(abs(event.points), 'point')} in the table"


@tells
def _disciplinary_points_added(event: entries.DisciplinaryPointsAdded, names: Names) -> str:
    player = player_of(event.club, event.player, names)
    return f"{player} was given {count(event.points, 'disciplinary point')}"


@tells
def _separate_points_added(event: discipline.SeparatePointsAdded, names: Names) -> str:
    player = player_of(event.club, event.player, names)
    points = count(event.points, "disciplinary point")
    return f"{player} was given {points} in {names.competition(event.competition)}"


@tells
def _suspended(event: entries.Suspended, names: Names) -> str:
    player = player_of(event.club, event.player, names)
    return f"{player} was suspended for {count(event.games, 'game')}. {event.reason}"


@tells
def _barred(event: discipline.Barred, names: Names) -> str:
    player = player_of(event.club, event.player, names)
    ban = f"{count(event.games, 'game')} of {names.competition(event.competition)}"
    return f"{player} was suspended for {ban}. {event.reason}"


@tells
def _injured(event: entries.Injured, names: Names) -> str:
    missed = (
        f"for {count(event.games, 'game')}" if event.games else "but ruled out of no later game"
    )
    return f"{player_of(event.club, event.player, names)} was injured {missed}. {event.reason}"


@tells
def _fined(event: entries.Fined, names: Names) -> str:
    verb = "was fined" if event.amount > 0 else "was refunded"
    return f"{names.club(event.club)} {verb} {money(abs(event.amount))}. {event.reason}"


@tells
def _paid(event: entries.Paid, names: Names) -> str:
    verb = "received" if event.amount > 0 else "paid"
    return f"{names.club(event.club)} {verb} {money(abs(event.amount))}. {event.reason}"


@tells
def _paid_to_club(event: entries.PaidToClub, names: Names) -> str:
    payer, payee = names.club(event.club), names.club(event.partner)
    return f"{payer} paid {money(event.amount)} to {payee}. {event.reason}"


@tells
def _honoured(event: entries.Honoured, names: Names) -> str:
    citation = f". {event.citation}" if event.citation else ""
    return f"{event.winner} won {event.name} in season {event.season}{citation}"


@tells
def _absences_shortened(event: facts.AbsencesShortened, names: Names) -> str:
    left = (f"{names.player(each.player)} {each.games_left}" for each in event.absences)
    return f"injuries or bans were shortened. Games still to miss: {series(left)}"


@tells
def _discipline_wiped(event: facts.DisciplineWiped, names: Names) -> str:
    return "every player's disciplinary points were wiped"


def _score(score: tuple[int, ...]) -> str:
    return "-".join(map(str, score))
