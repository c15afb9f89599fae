"""Showing rulings, and what one changes."""

from collections.abc import Mapping, Sequence
from typing import TypeAlias

from league.cli.output import say, show_table
from league.queries.impact import Impact, Ruled
from league.queries.rulings import Ruling
from rules.core.events import ClubId
from rules.core.words import money, words
from rules.season.rulings.impact.clubs import MoneyChange, PlayerChange
from rules.season.rulings.impact.results import Pairing, TableChange
from rules.season.telling.rulings import status_in_words

Names: TypeAlias = Mapping[ClubId, str]


def show_rulings(rulings: Sequence[Ruling]) -> None:
    rows = (
        (
            each.event,
            each.season,
            each.week,
            words(each.kind) + ("" if each.stands else " (reversed)"),
            _terms(each.terms),
            each.by,
            each.reason,
        )
        for each in rulings
    )
    show_table("Rulings", ["Event", ">Season", ">Week", "Ruling", "Terms", "By", "Reason"], rows)


def _terms(value: object) -> str:
    if isinstance(value, dict):
        given = {words(name): each for name, each in value.items() if each or each == 0}
        return ", ".join(
            name if each is True else f"{name} {_terms(each)}"
            for name, each in given.items()
            if each is not False
        )
    if isinstance(value, list):
        return "-".join(map(_terms, value))
    return str(value)


def show_ruled(ruled: Ruled, names: Names) -> None:
    say(ruled.summary if ruled.event else f"It would read: {ruled.summary}")
    for title, headings, rows in _sections(ruled.impact, names):
        if rows:
            show_table(title, headings, rows)
    say()
    for note in ruled.impact.notes:
        say(note)
    say(
        f"The ruling is {ruled.event}." if ruled.event else "This was a dry run. Nothing is stored."
    )


def _sections(
    impact: Impact, names: Names
) -> list[tuple[str, list[str], Sequence[Sequence[object]]]]:
    games = [
        (it.game, status_in_words(it.before) if it.before else "", status_in_words(it.after))
        for it in impact.games
    ]
    ties = [
        (
            words(it.competition),
            words(it.phase),
            f"Was {_tie(it.before, names)}. Now {_tie(it.after, names)}.",
        )
        for it in impact.brackets
    ]
    later = [
        (it.game, it.week, _versus(it.clubs, names), "-".join(map(str, it.score)))
        for it in impact.later_games
    ]
    absence = ["Player", "Club", "Games to miss", ">Already missed"]
    return [
        ("Games", ["Game", "Was", "Becomes"], games),
        (
            "Tables",
            ["Club", "Table", "Place", "Played", "Goal difference", "Points"],
            [_table_line(each, names) for each in impact.tables],
        ),
        ("Brackets", ["Competition", "Round", "~Change"], ties),
        (
            "Cards",
            ["Player", "Club", "Points"],
            [_player(each, names)[:3] for each in impact.cards],
        ),
        ("Bans", absence, [_player(each, names) for each in impact.suspensions]),
        ("Injuries", absence, [_player(each, names) for each in impact.injuries]),
        (
            "Money",
            ["Club", "Balance", ">Of it, fines"],
            [_money(each, names) for each in impact.money],
        ),
        ("Later games, which stand", ["Game", ">Week", "Clubs", "Score"], later),
    ]


def _change(before: object, after: object) -> str:
    return str(after) if before == after else f"{before} to {after}"


def _table_line(change: TableChange, names: Names) -> tuple[str, ...]:
    old, new = change.before, change.after
    return (
        names[change.club],
        change.table,
        _change(old.place, new.place or "lots"),
        _change(old.played, new.played),
        _change(old.goal_difference, new.goal_difference),
        _change(old.points, new.points),
    )


def _versus(clubs: Sequence[ClubId], names: Names) -> str:
    return " v ".join(names[club] for club in clubs)


def _tie(tie: Pairing | None, names: Names) -> str:
    if tie is None:
        return "not drawn"
    return _versus(tie.clubs, names) + (f", won by {names[tie.winner]}" if tie.winner else "")


def _player(change: PlayerChange, names: Names) -> tuple[object, ...]:
    games = _change(change.before, change.after)
    return change.player, names[change.club], games, change.served or None


def _money(change: MoneyChange, names: Names) -> tuple[object, ...]:
    after = "unseen" if change.after is None else money(change.after)
    fines = money(-change.fines) if change.fines else None
    return names[change.club], _change(money(change.before), after), fines
