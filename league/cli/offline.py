"""Commands that need no database."""

import re
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Annotated

from msgspec import Struct
from typer import Argument, Option, Typer

from games.archive import archive_file, read_archive
from games.evidence import Evidence
from games.exhibition import Exhibition
from games.real_table import RealTable
from games.receipts import pinned_key, receipts_in
from games.rulebooks import rulebook
from games.verify import Audit
from league.cli.arguments import AsJson, Seed, Settings, settings
from league.cli.output import answer, count, progress_bar, say, show_table
from league.cli.prompting import converse, show_told
from league.cli.verdicts import conclude, show_remarks
from league.importers.upload import decode, read_file
from league.wording import label
from rules.core.errors import Refused
from rules.core.events import Json
from rules.core.game import Outcome
from rules.core.rulebook import TeamFile

app = Typer(rich_help_panel="Without a league")

_RECAP = 10
"""How many of its last events are told again when a game is taken up."""

Rulebook = Annotated[str, Argument(metavar="RULEBOOK", help="The sport.")]
Team = Annotated[Path, Argument(help="A team file.")]
Neutral = Annotated[bool, Option("--neutral", help="Play at a neutral ground.")]


class Series(Struct):
    games: int
    mean_score: tuple[float, float]
    home_wins: int
    draws: int
    away_wins: int
    """A game that a shoot-out settles is counted for its winner."""


@app.command()
def play(
    sport: Rulebook,
    home: Team,
    away: Team,
    seed: Seed = None,
    games: Annotated[int, Option(min=1, max=10_000_000, help="How many to play.")] = 1,
    log: Annotated[Path | None, Option(help="Write the first game's archive here.")] = None,
    ask: Annotated[
        bool, Option("--ask", help="Type in real dice. With --log, go on with the game there.")
    ] = False,
    neutral: Neutral = False,
    winner: Annotated[bool, Option("--winner", help="Settle a level game.")] = False,
    options: Settings = None,
    as_json: AsJson = False,
) -> None:
    """Play an exhibition between two team files. A single game is told roll by roll."""
    context = {"neutral": neutral, "winner_needed": winner}
    exhibition = _exhibition(sport, (home, away), seed, options, context)
    if ask:
        if games > 1:
            raise Refused("bad_usage", "Give --ask or --games, not both.")
        _play_with_real_dice(exhibition, log, as_json)
        return
    if log:
        with archive_file(log) as write:
            write([exhibition.first_game()])
    series = _series_of(exhibition.outcomes(games), games)
    answer(series, as_json, lambda _: _show_series(exhibition, series))


@app.command()
def worksheet(
    sport: Rulebook,
    home: Team,
    away: Team,
    neutral: Neutral = False,
    options: Settings = None,
    as_json: AsJson = False,
) -> None:
    """Work out the part of a game that needs no dice."""
    sides = _exhibition(sport, (home, away), None, options, {"neutral": neutral}).worksheet()
    answer(dict(zip(("home", "away"), sides, strict=True)), as_json, _show_worksheet)


@app.command()
def verify(
    file: Annotated[Path, Argument(help="An archive of a league or a game.")],
    head: Annotated[
        str | None, Option(metavar="HASH", help="A head hash from earlier, such as a receipt's.")
    ] = None,
    receipt: Annotated[
        list[Path] | None,
        Option(metavar="FILE", help="A saved receipt, reply or weekly head. May be repeated."),
    ] = None,
    key: Annotated[
        list[str] | None,
        Option(metavar="FINGERPRINT", help="Trust only this signing key. May be repeated."),
    ] = None,
    tell: Annotated[bool, Option("--tell", help="Tell a single game roll by roll.")] = False,
    as_json: AsJson = False,
) -> None:
    """Replay an archive, and check every hash, roll and fact in it."""
    if head is not None and not re.fullmatch(r"[0-9a-fA-F]{64}", head.strip()):
        raise Refused("bad_usage", "A head hash is 64 hexadecimal digits.")
    keys = [pinned_key(each) for each in key or ()]
    receipts = [each for path in receipt or () for each in receipts_in(_text_of(path), path.name)]
    evidence = Evidence(head=bytes.fromhex(head) if head else None, receipts=receipts, keys=keys)
    with read_archive(file) as streams, progress_bar("Verifying") as progress:
        audit = Audit(evidence, progress)
        verdict = audit.run(streams)
    if tell and not as_json and (remarks := audit.remarks()):
        show_remarks(verdict.stream, remarks)
    conclude(verdict, as_json)


def _text_of(file: Path) -> str:
    return decode(read_file(file), remedy="Save it as UTF-8.").text


def _exhibition(
    sport: str,
    files: Sequence[Path],
    seed: str | None,
    options: list[str] | None,
    context: dict[str, bool],
) -> Exhibition:
    rules = rulebook(sport.lower())
    teams = [TeamFile(file.name, _text_of(file)) for file in files]
    occasion = {name: True for name, asked in context.items() if asked}
    return Exhibition(rules, teams, seed=seed, options=settings(options), context=occasion)


def _play_with_real_dice(exhibition: Exhibition, log: Path | None, as_json: bool) -> None:
    table = RealTable(exhibition, log)
    show_told(table.so_far()[-_RECAP:], stderr=as_json)
    converse(table, stderr=as_json)
    if table.prompt is None:
        answer(_series_of([table.outcome], 1), as_json, lambda _: None)
        return
    if log is None:
        table.save(log := Path(f"unfinished-{table.stream.head[:8]}.jsonl"))
    advice = f"The game so far is in {log}. To go on, give the same command with: --log {log}"
    answer({"games": 0, "log": str(log)}, as_json, lambda _: say(f"\n{advice}"))


def _series_of(outcomes: Iterable[Outcome], games: int) -> Series:
    goals, wins = [0, 0], [0, 0, 0]
    with progress_bar("Playing") as progress:
        for played, outcome in enumerate(outcomes, start=1):
            goals = [total + scored for total, scored in zip(goals, outcome.score, strict=True)]
            ours, theirs = outcome.shootout or outcome.score
            wins[1 + (ours < theirs) - (ours > theirs)] += 1
            progress(played, games)
    return Series(games, (goals[0] / games, goals[1] / games), *wins)


def _show_series(exhibition: Exhibition, series: Series) -> None:
    home, away = (seat.name for seat in exhibition.opening.seats)
    if series.games == 1:
        audit = Audit()
        audit.run([exhibition.first_game()])
        show_remarks(f"{home} v {away}", audit.remarks())
        return
    results = (
        (f"{home} win", series.home_wins),
        ("Draw", series.draws),
        (f"{away} win", series.away_wins),
    )
    rows = ((name, f"{games:,}", f"{games / series.games:.1%}") for name, games in results)
    show_table(
        f"{home} v {away}, {count(series.games, 'game')}", ["Result", ">Games", ">Share"], rows
    )
    say(f"\nMean score: {series.mean_score[0]:.2f} - {series.mean_score[1]:.2f}")


def _show_worksheet(sides: dict[str, Json]) -> None:
    for venue, side in sides.items():
        figures = {name: value for name, value in side.items() if not isinstance(value, list)}
        title = f"{figures.pop('club', '')} ({venue})"
        players = side["players"]
        headings = [
            f"{'' if isinstance(value, str) else '>'}{label(name)}"
            for name, value in players[0].items()
        ]
        show_table(title, headings, (list(player.values()) for player in players))
        say()
        for name, value in figures.items():
            say(f"{label(name) + ':':16}{'none' if value is None else value}")
        for note in side.get("notes", ()):
            say(note, style="yellow")
