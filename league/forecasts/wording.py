"""A forecast in words, alike on the site and on the command line."""

from math import ceil

from league.batches.error_bars import Chance
from league.forecasts.endings import Fate
from league.forecasts.odds import ClubOdds, Forecast, Title
from rules.core.words import count

FATES: dict[Fate, str] = {
    "title": "Title",
    "promotion": "Promotion",
    "play_offs": "Play-offs",
    "relegation": "Relegation",
}
_TITLES: dict[Title, str] = {
    "division": "The title goes to the club at the top of each division.",
    "league": "The title goes to the club at the top of the league's table.",
    "play_offs": "The title goes to the winner of the play-offs, and not to the top of the table.",
}


def percent(chance: Chance) -> str:
    """Only what is settled is given as 0% or 100%.

    >>> percent(Chance(0.0, 0.0, 0.02)), percent(Chance(0.0, 0.0, 0.0))
    ('<1%', '0%')
    """
    whole = round(100 * chance.chance)
    if chance.margin and whole in (0, 100):
        return ">99%" if whole else "<1%"
    return f"{whole}%"


def error_bar(chance: Chance) -> str:
    """It is empty for what is settled."""
    # In ten-thousandths first, or 0.29 would be rounded down to 28.
    low, high = (round(10_000 * each) for each in (chance.low, chance.high))
    return f"{low // 100}\N{EN DASH}{ceil(high / 100)}" if chance.margin else ""


def fates_of(clubs: list[ClubOdds]) -> list[Fate]:
    """Return those that a division has."""
    return [fate for fate in FATES if any(club.of(fate) for club in clubs)]


def notes(forecast: Forecast) -> list[str]:
    """Say what the figures mean, and how they were made."""
    said = [_TITLES[forecast.title_goes_to]]
    if any(club.promotion and club.play_offs for club in forecast.clubs):
        said.append("Promotion includes going up through the play-offs.")
    if not forecast.margin:
        return [*said, "Everything is settled."]
    seasons = count(forecast.runs, "season")
    if forecast.method == "quick":
        times = count(forecast.samples, "time")
        said.append(f"Each game that is left was played {times}, and {seasons} drawn from those.")
    else:
        said.append(f"Every game that is left was played, in {seasons}.")
    said.append("The range by each figure is its error bar, which holds 19 times in 20.")
    hidden = "had their true values" if forecast.hidden_ratings else "were guessed at random"
    said.append(f"Bots ran every club, and any hidden ratings {hidden}.")
    if forecast.invented:
        said.append(
            "This season has only imported results. The games that are left follow from the option "
            '"meetings", and a club with no players was given a new squad at random each time.'
        )
    return said
