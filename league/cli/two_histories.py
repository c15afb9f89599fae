"""Showing a what-if beside the real history."""

from collections.abc import Sequence

from league.cli.output import money, say, show_table
from league.whatif.forks.comparison import OtherAbsence, OtherOutcome, TablePlace, TwoHistories

_MOST_ROWS = 20
_UNDRAWN = "not drawn"
_SIDES = {"real": "really", "fork": "what if"}


def show_histories(both: TwoHistories) -> None:
    say("What if", style="bold")
    say("\n".join(f"  {change}" for change in both.changes or ["Nothing is changed."]))
    say(f"\n{both.span}\n{both.headline}")
    if both.stopped:
        say(f"The what-if stops short. {both.stopped}", style="yellow")
    if parting := both.parting:
        say(f"\nThey first part in season {parting.season}, week {parting.week}", style="bold")
        say(f"  Really:  {parting.real or 'Nothing of the kind.'}")
        say(f"  What if: {parting.fork or 'Nothing of the kind.'}")
    games = [
        (it.season, it.week, it.sides, it.real or _UNDRAWN, it.fork or _UNDRAWN, it.competition)
        for it in both.games
    ]
    _list("Games", [">Season", ">Week", "Sides", "Really", "What if", "In"], games)
    for table in both.tables:
        rows = [(it.club, *_place(it.real), *_place(it.fork)) for it in table.rows]
        headings = ["Club", ">Really", ">Pts", ">GD", ">What-if", ">Pts", ">GD"]
        show_table(f"{table.name}, season {table.season}", headings, rows)
    _outcomes("Knock-outs", both.brackets)
    _outcomes("Honours", both.honours)
    _absences("Suspensions", both.suspensions)
    _absences("Injuries", both.injuries)
    cash = [(it.club, money(it.real), money(it.fork), money(it.change)) for it in both.money]
    _list("Money", ["Club", ">Really", ">What-if", ">Change"], cash)
    if both.lapsed:
        say("\nWhat no longer applied", style="bold")
    for each in both.lapsed[:_MOST_ROWS]:
        say(f"  {each.event or 'Supposed'}: {each.what}\n    {each.why}")
    _say_more(len(both.lapsed))


def _place(place: TablePlace | None) -> tuple[object, ...]:
    return (place.place, place.points, place.goal_difference) if place else ("-", "", "")


def _outcomes(title: str, found: Sequence[OtherOutcome]) -> None:
    if found:
        say(f"\n{title}", style="bold")
    for each in found[:_MOST_ROWS]:
        say(f"  {each.name}, season {each.season}")
        say(f"    Really:  {each.real or 'none'}\n    What if: {each.fork or 'none'}")
    _say_more(len(found))


def _absences(title: str, found: Sequence[OtherAbsence]) -> None:
    rows = [(_SIDES[it.only_in], it.season, it.week, it.player, it.games, it.club) for it in found]
    _list(title, ["Only", ">Season", ">Week", "Player", ">Games", "Club"], rows)


def _list(title: str, headings: Sequence[str], rows: Sequence[Sequence[object]]) -> None:
    if rows:
        show_table(title, headings, rows[:_MOST_ROWS])
        _say_more(len(rows))


def _say_more(total: int) -> None:
    if total > _MOST_ROWS:
        say(f"And {total - _MOST_ROWS:,} more. --json has them all.")
