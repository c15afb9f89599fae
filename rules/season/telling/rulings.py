"""Rulings, and what followed from them."""

from rules.core.words import count, money, series, words
from rules.season.competitions import corrections
from rules.season.rulings import acts, facts
from rules.season.telling.registry import Names, actor, player_of, quoted, retold, tells


def _ruled(ruling: acts.Ruling, deed: str) -> str:
    return f"{actor(ruling.by)} {deed}: {quoted(ruling.reason)}"


def _score(score: tuple[int, ...]) -> str:
    return "-".join(map(str, score))


@tells
def _game_voided(event: acts.GameVoided, names: Names) -> str:
    return _ruled(event, f"voided {names.game(event.game)}")


@tells
def _replay_ruled(event: acts.ReplayRuled, names: Names) -> str:
    dice = "the same dice" if event.same_dice else "new dice"
    clubs = series(names.club(each.club) for each in event.orders)
    orders = f" and corrected orders for {clubs}" if event.orders else ""
    return _ruled(event, f"ordered a replay of {names.game(event.game)}, with {dice}{orders}")


@tells
def _result_ruled(event: acts.ResultRuled, names: Names) -> str:
    return _ruled(event, f"ruled that {names.game(event.game)} counts as {_score(event.score)}")


@tells
def _game_postponed(event: acts.GamePostponed, names: Names) -> str:
    return _ruled(event, f"postponed {names.game(event.game)}")


@tells
def _dispensation_granted(event: acts.DispensationGranted, names: Names) -> str:
    excused = f"{names.club(event.club)} a dispensation for {names.game(event.game)}"
    return _ruled(event, f"granted {excused}")


@tells
def _points_deducted(event: acts.PointsDeducted, names: Names) -> str:
    points, club = count(abs(event.points), "point"), names.club(event.club)
    deed = f"deducted {points} from {club}" if event.points > 0 else f"gave {club} {points}"
    return _ruled(event, deed)


@tells
def _fine_ruled(event: acts.FineRuled, names: Names) -> str:
    verb = "fined" if event.amount > 0 else "refunded"
    return _ruled(event, f"{verb} {names.club(event.club)} {money(abs(event.amount))}")


@tells
def _suspension_ruled(event: acts.SuspensionRuled, names: Names) -> str:
    player, games = player_of(event.club, event.player, names), count(abs(event.games), "game")
    deed = f"suspended {player} for" if event.games > 0 else f"cut the ban of {player} by"
    return _ruled(event, f"{deed} {games}")


@tells
def _injury_ruled(event: acts.InjuryRuled, names: Names) -> str:
    state = f"injured for {count(event.games, 'game')}" if event.games else "fit"
    return _ruled(event, f"ruled that {player_of(event.club, event.player, names)} is {state}")


@tells
def _player_corrected(event: acts.PlayerCorrected, names: Names) -> str:
    given = {"name": event.name, "position": event.position, **event.ratings}
    changes = [f"{words(key)} {value}" for key, value in given.items() if value is not None]
    changes += ["hidden ratings"] if event.hidden else []
    player = player_of(event.club, event.player, names)
    return _ruled(event, f"corrected {player} ({series(changes)})")


@tells
def _nations_swapped(event: acts.NationsSwapped, names: Names) -> str:
    clubs = f"{names.club(event.club)} and {names.club(event.partner)}"
    return _ruled(event, f"swapped the nations of {clubs}")


@tells
def _ruling_reversed(event: acts.RulingReversed, names: Names) -> str:
    return _ruled(event, f"reversed ruling #{event.ruling}")


@tells
def _entry_cancelled(event: facts.EntryCancelled, names: Names) -> str:
    return _entry_changed(event, "cancelled", names)


@tells
def _entry_restored(event: facts.EntryRestored, names: Names) -> str:
    return _entry_changed(event, "restored", names)


def _entry_changed(event: facts.EntryChanged, verb: str, names: Names) -> str:
    if not event.was:
        return f"entry #{event.entry}, a payment that you may not see, was {verb}"
    return f'entry #{event.entry} was {verb}: "{retold(event.was, names)}"'


@tells
def _absence_corrected(event: facts.AbsenceCorrected, names: Names) -> str:
    change = f"{count(abs(event.change), 'game')} {'longer' if event.change > 0 else 'shorter'}"
    return f"the {event.kind} of {player_of(event.club, event.player, names)} was made {change}"


@tells
def _statistics_changed(event: facts.StatisticsChanged, names: Names) -> str:
    verb = "put back into" if event.sign > 0 else "taken out of"
    return f"{names.game(event.game)} was {verb} the players' statistics"


@tells
def _player_returned(event: facts.PlayerReturned, names: Names) -> str:
    return f"{names.player(event.player)} came back to {names.club(event.club)}"


@tells
def _fixture_changed(event: facts.FixtureChanged, names: Names) -> str:
    return f"{names.game(event.game)} is now {status_in_words(event.after)}"


def status_in_words(status: facts.Status) -> str:
    if status.score:
        return f"{'awarded as ' if status.stage == 'awarded' else ''}{_score(status.score)}"
    if status.stage in ("locked", "frozen"):
        return "in play"
    return status.stage if status.stage in ("void", "cancelled") else f"due in week {status.week}"


@tells
def _replay_set(event: facts.ReplaySet, names: Names) -> str:
    return f"{event.game} was made the replay of {names.game(event.replays)}"


@tells
def _game_replaced(event: facts.GameReplaced, names: Names) -> str:
    return f"{event.successor} took the place of {event.game}"


@tells
def _season_extended(event: facts.SeasonExtended, names: Names) -> str:
    return "the season was given another week"


@tells
def _dispensation_set(event: facts.DispensationSet, names: Names) -> str:
    verb = "may" if event.granted else "may no longer"
    return f"{names.club(event.club)} {verb} field a weak side in {names.game(event.game)}"


@tells
def _player_amended(event: facts.PlayerAmended, names: Names) -> str:
    return f"the record of {player_of(event.club, event.player, names)} was changed"


@tells
def _links_changed(event: facts.LinksChanged, names: Names) -> str:
    return series(
        f"{names.club(it.club)} was linked to {names.club(it.nation)}" for it in event.after
    )


@tells
def _left_standing(event: facts.LeftStanding, names: Names) -> str:
    competition = names.competition(event.competition)
    if event.what == "tie":
        stays = f"{names.club(event.club)} stays through" if event.club else "nobody goes through"
        tie = f"the {words(event.phase).replace(' final', '-final')} of {competition}"
        return f"{stays} from {tie}, as it is too late to change the next round"
    stage = f"the {words(event.phase)}" if event.phase else f"the knock-out of {competition}"
    return f"the clubs in {stage} stay the same, as it is too late to change them"


@tells
def _group_reopened(event: corrections.GroupReopened, names: Names) -> str:
    return f"group {event.group} of {names.competition(event.competition)} was ranked again"


@tells
def _tie_reopened(event: corrections.TieReopened, names: Names) -> str:
    competition = names.competition(event.competition)
    return f"tie {event.tie} in the {words(event.phase)} of {competition} was reopened"


@tells
def _places_taken(event: corrections.PlacesTaken, names: Names) -> str:
    return f"{_successions(event.clubs, names)} in {names.competition(event.competition)}"


@tells
def _sides_replaced(event: corrections.SidesReplaced, names: Names) -> str:
    return f"{_successions(event.clubs, names)} in {count(len(event.games), 'fixture')}"


def _successions(clubs: dict[str, str], names: Names) -> str:
    pairs = ((names.club(old), names.club(new)) for old, new in clubs.items())
    return series(f"{new} took the place of {old}" for old, new in pairs)
