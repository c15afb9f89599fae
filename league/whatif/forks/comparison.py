"""Two histories side by side. Only what differs is listed, but a table that differs is whole."""

from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import zip_longest
from typing import Literal, TypeAlias, TypeVar

from msgspec import Struct

from league.whatif.forks.fork import Fork
from league.whatif.forks.matching import meetings
from league.whatif.forks.story import Spell, Story, Told
from rules.competition.standings import Row
from rules.core.events import reference
from rules.core.words import count, sentence, series, words
from rules.season.state import AbsenceKind, Fixture, Season

T = TypeVar("T")

Side: TypeAlias = Literal["real", "fork"]
_Entries: TypeAlias = Iterable[tuple[int, Told]]


class Moment(Struct, frozen=True, kw_only=True):
    event: int
    season: int
    week: int | None
    """Null once the season has closed."""


class Parting(Struct, frozen=True, kw_only=True):
    """The first result, card, ban, injury or payment in each history that the other lacks."""

    season: int
    week: int
    event: str | None
    """The real one, as `STREAM#SEQ`."""
    real: str | None
    fork: str | None


class OtherGame(Struct, frozen=True, kw_only=True):
    season: int
    week: int
    competition: str
    sides: str
    game: str | None
    """Its id in the real league. Null, like `real`, if it was never drawn there."""
    real: str | None
    fork: str | None
    other_winner: bool


class TablePlace(Struct, frozen=True, kw_only=True):
    place: int
    played: int
    goal_difference: int
    points: int


class TwoPlaces(Struct, frozen=True, kw_only=True):
    club: str
    real: TablePlace | None
    fork: TablePlace | None

    @property
    def climb(self) -> int:
        return self.real.place - self.fork.place if self.real and self.fork else 0


class OtherTable(Struct, frozen=True, kw_only=True):
    season: int
    name: str
    rows: list[TwoPlaces]
    """In the fork's order."""


class OtherOutcome(Struct, frozen=True, kw_only=True):
    """A tie of a knock-out, or an honour."""

    season: int
    name: str
    real: str | None
    fork: str | None


class OtherAbsence(Struct, frozen=True, kw_only=True):
    only_in: Side
    season: int
    week: int
    club: str
    player: str
    games: int


class OtherBalance(Struct, frozen=True, kw_only=True):
    club: str
    real: int
    fork: int

    @property
    def change(self) -> int:
        return self.fork - self.real


class LapsedInput(Struct, frozen=True, kw_only=True):
    event: str | None
    """Null if it was one of the changes."""
    season: int
    week: int
    what: str
    why: str


class TwoHistories(Struct, frozen=True, kw_only=True):
    changes: tuple[str, ...]
    forked: Moment
    """The last event that they share."""
    until: Moment
    stopped: str | None
    """Why the fork could not go as far as that, if so."""
    parting: Parting | None
    """Null if nothing came of the changes."""
    games_compared: int
    games_replayed: int
    """Those that did not start as they really did, and so were played again."""
    games: list[OtherGame]
    tables: list[OtherTable]
    brackets: list[OtherOutcome]
    honours: list[OtherOutcome]
    suspensions: list[OtherAbsence]
    injuries: list[OtherAbsence]
    money: list[OtherBalance]
    lapsed: list[LapsedInput]

    @property
    def span(self) -> str:
        forked, until = self.forked, self.until
        return (
            f"It leaves the real league after event {forked.event:,} ({_when(forked)}), "
            f"and runs beside it to {_when(until)}."
        )

    @property
    def headline(self) -> str:
        if not self.games:
            effects = (self.tables, self.brackets, self.honours, self.suspensions, self.injuries)
            is_other = self.parting or self.money or any(effects)
            return "No result would differ." if is_other else "Nothing would have come of it."
        turned = sum(game.other_winner for game in self.games)
        games = f"{count(len(self.games), 'result')} would differ"
        games += f", {turned:,} with another winner or none" if turned else ""
        if not self.games_compared:
            return f"{games}."
        return f"{games}. In that time the real league played {count(self.games_compared, 'game')}."


def _when(moment: Moment) -> str:
    if moment.week:
        return f"season {moment.season}, week {moment.week}"
    return f"the eve of season {moment.season + 1}"


def compare(fork: Fork) -> TwoHistories:
    plan, real, other = fork.plan, fork.real.story, fork.story
    start, end = fork.real.league_at_fork().season, real.league.season
    seasons = sorted({*real.seasons, *other.seasons})
    pairs = [(_season(real, number), _season(other, number)) for number in seasons]
    played = (each for season, _ in pairs for each in season.fixtures.values())
    return TwoHistories(
        changes=plan.changes,
        forked=_moment(plan.after, start),
        until=_moment(plan.until, end),
        stopped=fork.stopped,
        parting=_parting(plan.league, real, other),
        games_compared=sum((each.closed_by or 0) > plan.after for each in played),
        games_replayed=len(fork.games.played),
        games=[game for pair in pairs for game in _games(real, other, *pair)],
        tables=list(_tables(real, other)),
        brackets=[tie for pair in pairs for tie in _brackets(real, other, *pair)],
        honours=list(_honours(real, other)),
        suspensions=_absences(real, other, "suspension"),
        injuries=_absences(real, other, "injury"),
        money=list(_money(real, other)),
        lapsed=[
            LapsedInput(
                event=reference(plan.league, it.seq) if it.seq else None,
                season=it.season,
                week=it.week,
                what=it.what,
                why=it.why,
            )
            for it in fork.lapses
        ],
    )


def _moment(event: int, season: Season) -> Moment:
    return Moment(event=event, season=season.number, week=None if season.closed else season.week)


def _season(story: Story, number: int) -> Season:
    return story.seasons.get(number) or Season(number=number)


def _parting(slug: str, real: Story, fork: Story) -> Parting | None:
    """The other history's first is set beside the earlier one only if it is of the same kind."""
    ours, theirs = _unmatched(real.entries, fork.entries), _unmatched(fork.entries, real.entries)
    if not (found := [each for each in (ours, theirs) if each]):
        return None
    _, first = min(found, key=lambda it: (it[1].season, it[1].week, it[0]))
    ours, theirs = (it if it and it[1][:3] == first[:3] else None for it in (ours, theirs))
    return Parting(
        season=first.season,
        week=first.week,
        event=reference(slug, ours[0]) if ours else None,
        real=ours[1].text if ours else None,
        fork=theirs[1].text if theirs else None,
    )


def _unmatched(told: _Entries, others: _Entries) -> tuple[int, Told] | None:
    """Return the first entry that the others lack."""
    left = Counter(each for _, each in others)
    for seq, each in told:
        left[each] -= 1
        if left[each] < 0:
            return seq, each
    return None


def _games(real: Story, fork: Story, ours: Season, theirs: Season) -> list[OtherGame]:
    one, other, games = meetings(ours), meetings(theirs), []
    for meeting in one | other:
        was, now = one.get(meeting), other.get(meeting)
        if _result(was) == _result(now) or not any(it and it.is_over for it in (was, now)):
            continue
        winners = [_winner(it) for it in (was, now) if it and it.is_over]
        story, season, fixture = (real, ours, was) if was else (fork, theirs, other[meeting])
        games.append(
            OtherGame(
                season=season.number,
                week=fixture.week,
                competition=story.occasion(season, fixture),
                sides=sentence(story.sides(fixture)).removesuffix("."),
                game=was.game if was else None,
                real=_result(was),
                fork=_result(now),
                other_winner=winners[0] != winners[-1],
            )
        )
    return sorted(games, key=lambda game: game.week)


def _result(fixture: Fixture | None) -> str | None:
    if fixture is None:
        return None
    if not fixture.score:
        return fixture.stage if fixture.is_over else "not yet played"
    notes = [
        fixture.stage == "awarded" and "awarded",
        fixture.shootout and f"shoot-out {_score(fixture.shootout)}",
        fixture.overtime and not fixture.shootout and "after extra play",
        fixture.places and f"places {_score(fixture.places)}",
    ]
    return ", ".join([_score(fixture.score), *(note for note in notes if note)])


def _score(figures: Iterable[int]) -> str:
    return "-".join(map(str, figures))


def _winner(fixture: Fixture) -> list[int]:
    """Return the seats that came first: both after a draw, and none without a result."""
    figures = [-place for place in fixture.places] or fixture.shootout or fixture.score or ()
    return [seat for seat, figure in enumerate(figures) if figure == max(figures)]


def _tables(real: Story, fork: Story) -> Iterator[OtherTable]:
    one, other = _all_tables(real), _all_tables(fork)
    for season, name in sorted(one | other, key=lambda key: key[0]):
        was, now = (_places(each.get((season, name), ())) for each in (one, other))
        if was != now:
            rows = [
                TwoPlaces(club=fork.club(club), real=was.get(club), fork=now.get(club))
                for club in now | was
            ]
            yield OtherTable(season=season, name=name, rows=rows)


def _all_tables(story: Story) -> dict[tuple[int, str], tuple[Row, ...]]:
    return story.tables | {
        (season.number, f"{held.title}, group {name}"): group.rows
        for season in story.seasons.values()
        for held in season.competitions.values()
        for name, group in held.groups.items()
    }


def _places(rows: Iterable[Row]) -> dict[str, TablePlace]:
    return {
        row.club: TablePlace(
            place=place, played=row.played, goal_difference=row.goal_difference, points=row.points
        )
        for place, row in enumerate(rows, start=1)
    }


def _brackets(real: Story, fork: Story, ours: Season, theirs: Season) -> Iterator[OtherOutcome]:
    one, other = _ties(real, ours), _ties(fork, theirs)
    for name in one | other:
        was, now = one.get(name, []), other.get(name, [])
        for before, after in zip_longest(_less(was, now), _less(now, was)):
            yield OtherOutcome(season=ours.number, name=name, real=before, fork=after)


def _ties(story: Story, season: Season) -> dict[str, list[str]]:
    rounds: dict[str, list[str]] = {}
    for held in season.competitions.values():
        for phase, ties in held.ties.items():
            told = rounds[f"{held.title}, {words(phase)}"] = []
            for tie in (each for each in ties if len(each.clubs) > 1):
                winner = tie.verdict.winner if tie.verdict else None
                others = [story.club(club) for club in tie.clubs if club != winner]
                told.append(
                    f"{story.club(winner)} beat {series(others)}" if winner else " v ".join(others)
                )
    return rounds


def _honours(real: Story, fork: Story) -> Iterator[OtherOutcome]:
    for key in sorted(real.honours | fork.honours, key=lambda key: key[0]):
        was, now = (series(it.honours[key]) if key in it.honours else None for it in (real, fork))
        if was != now:
            yield OtherOutcome(season=key[0], name=key[1], real=was, fork=now)


def _absences(real: Story, fork: Story, kind: AbsenceKind) -> list[OtherAbsence]:
    """An injury that ends with its game keeps nobody out, and is not listed."""
    was, now = ([it for it in each.spells if it.kind == kind and it.games] for each in (real, fork))
    sides: dict[Side, list[Spell]] = {"real": _less(was, now), "fork": _less(now, was)}
    found = (
        OtherAbsence(
            only_in=side,
            season=spell.season,
            week=spell.week,
            club=spell.club,
            player=spell.player,
            games=spell.games,
        )
        for side, spells in sides.items()
        for spell in spells
    )
    return sorted(found, key=lambda it: (it.season, it.week, it.club, it.player))


def _money(real: Story, fork: Story) -> Iterator[OtherBalance]:
    for club in real.league.member_clubs():
        twin = fork.league.clubs.get(club.id)
        if twin and twin.balance != club.balance:
            yield OtherBalance(club=club.name, real=club.balance, fork=twin.balance)


def _less(items: Iterable[T], others: Iterable[T]) -> list[T]:
    return list((Counter(items) - Counter(others)).elements())
