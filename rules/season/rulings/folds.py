"""How each fact of a ruling changes a league."""

from bisect import insort
from operator import attrgetter

from msgspec import convert, to_builtins
from msgspec.structs import asdict

from rules.season import entries
from rules.season.business.players import rename
from rules.season.competitions.discipline import Barred, SeparatePointsAdded
from rules.season.competitions.state import Group, Tie
from rules.season.fold import BORROWED, folds
from rules.season.rulings import facts
from rules.season.state import LEAGUE, Absence, AbsenceKind, Fixture, League, Player, Season, Tally


def kind_of(entry: facts.Absences) -> AbsenceKind:
    return "injury" if isinstance(entry, entries.Injured) else "suspension"


def competition_of(entry: facts.Cancellable) -> str | None:
    return entry.competition if isinstance(entry, Barred | SeparatePointsAdded) else None


def record_of(player: Player, competition: str | None) -> dict[int, int]:
    """Return his disciplinary points by entry, in the general count or a competition's own."""
    return player.separate_discipline.get(competition, {}) if competition else player.discipline


def games_left(player: Player, entry: int) -> int:
    return sum(absence.games_left for absence in player.absences if absence.entry == entry)


def set_status(season: Season, event: facts.FixtureChanged) -> None:
    fixture = season.fixtures[event.game]
    for name, value in asdict(event.after).items():
        setattr(fixture, name, value)
    fixture.close(fixture.stage)
    if fixture.stage == "scheduled":
        fixture.commitment = None


@folds
def _cancelled(league: League, seq: int, event: facts.EntryCancelled) -> None:
    _count(league, event, left=0)


@folds
def _restored(league: League, seq: int, event: facts.EntryRestored) -> None:
    _count(league, event, left=event.left)


def _count(league: League, event: facts.EntryChanged, *, left: int) -> None:
    entry = event.was
    if isinstance(entry, facts.Money):
        paid = entry.amount if isinstance(entry, entries.Paid) else -entry.amount
        league.clubs[entry.club].balance += event.sign * paid
    elif isinstance(entry, entries.PointsAdjusted):
        league.season.adjustments[entry.club] += event.sign * entry.points
    elif player := league.players.get(entry.player):
        competition = competition_of(entry)
        if not isinstance(entry, facts.Cards):
            absence = Absence(
                entry=event.entry,
                kind=kind_of(entry),
                games_left=left,
                competition=competition,
                rule=entry.rule,
            )
            _set_absence(player, absence)
        elif left:
            record_of(player, competition)[event.entry] = left
        else:
            record_of(player, competition).pop(event.entry, None)


@folds
def _absence_corrected(league: League, seq: int, event: facts.AbsenceCorrected) -> None:
    player = league.players[event.player]
    absence = Absence(
        entry=event.entry,
        kind=event.kind,
        games_left=games_left(player, event.entry) + event.change,
        competition=event.competition,
        rule=event.rule,
    )
    _set_absence(player, absence)


def _set_absence(player: Player, absence: Absence) -> None:
    player.absences = [each for each in player.absences if each.entry != absence.entry]
    if absence.games_left:
        insort(player.absences, absence, key=attrgetter("entry"))


@folds
def _statistics_changed(league: League, seq: int, event: facts.StatisticsChanged) -> None:
    for line in event.lines if event.season == league.season.number else ():
        tallies = league.season.tallies[event.competition][line.club]
        player = max(line.player, BORROWED)
        tally = tallies.setdefault(player, Tally(name=line.name))
        tally.add(line, event.sign)
        if not tally.games:
            del tallies[player]


@folds
def _player_returned(league: League, seq: int, event: facts.PlayerReturned) -> None:
    fields = to_builtins(event.as_he_was) | {"id": event.player, "club": event.club}
    players = league.players | {event.player: convert(fields, Player)}
    league.players = dict(sorted(players.items()))
    insort(league.clubs[event.club].squad, event.player)


@folds
def _fixture_changed(league: League, seq: int, event: facts.FixtureChanged) -> None:
    season = league.season
    if event.season != season.number:
        return
    set_status(season, event)
    season.ruled_on = True
    if (fixture := season.fixtures[event.game]).is_to_come:
        # As in the draw, a week follows the league's last game, so that its tables become final.
        spare = fixture.competition == LEAGUE and not fixture.is_board
        season.weeks = max(season.weeks, fixture.week + spare)


@folds
def _replay_set(league: League, seq: int, event: facts.ReplaySet) -> None:
    fixtures = league.season.fixtures
    old = fixtures[event.replays]
    kept = ("competition", "division", "week", "round", "home", "away", "seats", "phase", "neutral")
    fixtures[event.game] = Fixture(
        **{name: getattr(old, name) for name in kept},
        game=event.game,
        stage="cancelled",
        dispensations=list(old.dispensations),
        replays=event.replays,
        dice_of=event.dice_of,
        commitment=fixtures[event.dice_of].commitment if event.dice_of else None,
    )


@folds
def _game_replaced(league: League, seq: int, event: facts.GameReplaced) -> None:
    season = league.season
    old, new = season.fixtures[event.game], season.fixtures[event.successor]
    old.replaced_by, new.replaced_by = new.game, None
    if competition := season.competitions.get(old.competition):
        meetings: list[Group | Tie] = [*competition.groups.values()]
        for meeting in [*meetings, *competition.ties.get(old.phase, ())]:
            meeting.games = tuple(new.game if game == old.game else game for game in meeting.games)


@folds
def _season_extended(league: League, seq: int, event: facts.SeasonExtended) -> None:
    league.season.played_out = league.season.approved = False


@folds
def _dispensation_set(league: League, seq: int, event: facts.DispensationSet) -> None:
    excused = league.season.fixtures[event.game].dispensations
    if event.granted:
        excused.append(event.club)
    else:
        excused.remove(event.club)


@folds
def _player_amended(league: League, seq: int, event: facts.PlayerAmended) -> None:
    player, after = league.players[event.player], event.after
    player.position = after.position or player.position
    player.card |= after.card
    player.counters |= after.counters
    player.hidden |= after.hidden
    if after.name:
        rename(league, event.player, after.name)


@folds
def _links_changed(league: League, seq: int, event: facts.LinksChanged) -> None:
    leavers = {link.nation: link.club for link in event.before}
    for link in event.after:
        nation, leaver = league.clubs[link.nation], leavers[link.nation]
        nation.linked = tuple(link.club if club == leaver else club for club in nation.linked)
        selectors = [club for club in nation.selectors if club != leaver]
        if link.in_line is not None:
            selectors.insert(link.in_line, link.club)
        nation.selectors = tuple(selectors)
        league.clubs[link.club].swapped_in = link.swapped_in
