"""Showing how some orders did."""

from league.batches.error_bars import Figure
from league.cli.output import count, say, show_table
from league.trials.result import Trial


def show_trial(trial: Trial) -> None:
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
    show_table(f"{trial.club} against {trial.opponent}: {games} for each sheet", headings, rows)
    say()
    say(trial.verdict, style="bold")
    if trial.line_up_from:
        say(f"{trial.opponent} lined up as in {trial.line_up_from}.")
    else:
        say(f"{trial.opponent} have shown no line-up here, so the auto-manager picked theirs.")
    say("Each ± is as far as the dice alone would move a figure, 19 times in 20.")
    say("Any hidden ratings were taken to be typical. Nothing was sent.")


def _mean(figure: Figure) -> str:
    return f"{figure.value:.2f} ±{figure.margin:.2f}"


def _share(figure: Figure) -> str:
    return f"{figure.value:.0%} ±{100 * figure.margin:.0f}"
