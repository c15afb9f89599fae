"""Showing how some orders did."""

from league.access.viewer import Viewer
from league.batches.error_bars import Figure
from league.cli.output import count, say, show_table
from league.queries.leagues import club_name, league_row, sport_of
from league.trials.result import Trial


def show_trial(viewer: Viewer, trial: Trial) -> None:
    club, opponent = (club_name(viewer, each) for each in (trial.club, trial.opponent))
    rows = (
        (
            each.name,
            _mean(each.points),
            _mean(each.behind) if each.behind else "best",
            *map(_share, (each.won, each.drawn, each.lost)),
            *map(_mean, (each.goals_for, each.goals_against)),
        )
        for each in trial.candidates
    )
    headings = ("Sheet", ">Points", ">Behind", ">Won", ">Drawn", ">Lost", ">For", ">Against")
    games = count(trial.runs, "game")
    show_table(f"{club} against {opponent}: {games} for each sheet", headings, rows)
    say()
    say(trial.verdict, style="bold")
    if trial.line_up_from:
        say(f"{opponent} lined up as in {trial.line_up_from}.")
    else:
        say(f"{opponent} have shown no line-up here, so the auto-manager picked theirs.")
    say("Each ± is as far as the dice alone would move a figure, 19 times in 20.")
    if not sport_of(league_row(viewer)).open_odds:
        say("Hidden ratings were taken to be typical.")
    say("Nothing was sent.")


def _mean(figure: Figure) -> str:
    return f"{figure.value:.2f} ±{figure.margin:.2f}"


def _share(figure: Figure) -> str:
    return f"{figure.value:.0%} ±{100 * figure.margin:.0f}"
