"""The kinds of effect, and what those in force mean for a player or a team."""

from collections import Counter
from collections.abc import Mapping

from rules.core.events import ClubId, PlayerId
from rules.season.moving_in.columns import EffectKind
from rules.season.state import Absence, Fixture, League, Modifier, Player
from rules.season.state.modifiers import LOAN, TOKEN
from rules.zchart.options import is_on

RULE = "Z"
"""The rule of whatever the chart does apart from any one event."""

# These are carried out, and leave no modifier.
INJURY, SUSPENSION, FINE = "injury", "suspension", "fine"
HOME_GAMES_LOST = "home_games_lost"
STRIKE = "strike"
INCENTIVE_OFFERED, WALK_ON_OFFERED = "incentive", "walk_on"
"""Each is also the purpose of the question that follows."""

# These last, as do `LOAN` and `TOKEN`.
RATINGS = "ratings"
AWAY = "away"
RECALLED = "recalled"
LATE = "late"
"""He misses the first period: all that an oxygen chamber leaves of a one-game injury."""
EXTRA_POSITIONS = "extra_positions"
HYPOCHONDRIA = "hypochondria"
FEUD = "feud"
COACH_INJURED = "coach_injured"
CHAMBER = "oxygen_chamber"
DOPING = "doping"
BAD_ICE = "bad_ice"
VIDEO_REVIEW = "video_review"
REFEREE_AGAINST = "referee_against"
SPECIAL_TEAMS = "special_teams"
"""A skater has all three of `SKATERS_INCENTIVES`, and his team has used up none."""

SKATERS_INCENTIVES = ("FO", "PP", "PK")
BENCH_COACH = "bench_coach"
INCENTIVES = (*SKATERS_INCENTIVES, BENCH_COACH)

LASTING: Mapping[str, EffectKind] = {
    **dict.fromkeys((TOKEN, COACH_INJURED, CHAMBER, BAD_ICE, VIDEO_REVIEW), "club"),
    **dict.fromkeys((REFEREE_AGAINST, DOPING, BENCH_COACH), "club"),
    **dict.fromkeys((LOAN, RATINGS, AWAY, RECALLED, LATE, EXTRA_POSITIONS), "player"),
    **dict.fromkeys((HYPOCHONDRIA, SPECIAL_TEAMS, *SKATERS_INCENTIVES), "player"),
    FEUD: "players",
}
"""What a league's workbook may hold."""


def is_from_chart(absence: Absence) -> bool:
    return absence.rule.startswith(f"{RULE} ")


def in_force(league: League, kind: str) -> list[Modifier]:
    """Whatever is left from a season with the chart does nothing in a season without it."""
    return league.in_force(kind) if league.modifiers and is_on(league) else []


def on_club(league: League, kind: str, club: ClubId) -> list[Modifier]:
    return [modifier for modifier in in_force(league, kind) if modifier.club == club]


def in_game(league: League, kind: str, fixture: Fixture) -> list[Modifier]:
    return [modifier for modifier in in_force(league, kind) if _holds(modifier, fixture)]


def _holds(modifier: Modifier, fixture: Fixture) -> bool:
    match modifier.effect.term:
        case "game":
            return modifier.game == fixture.game
        case "home_games":
            return modifier.club == fixture.home and not fixture.neutral
        case _:
            return True


def rating_changes(
    league: League, fixture: Fixture, club: ClubId, player: PlayerId
) -> dict[str, int]:
    """Return the sum of the changes to each of his ratings. The sport holds them in range."""
    for modifier in league.modifiers.values():
        if modifier.effect.player == player or modifier.effect.kind == BAD_ICE:
            return _rating_changes(league, fixture, club, player)
    return {}


def _rating_changes(
    league: League, fixture: Fixture, club: ClubId, player: PlayerId
) -> dict[str, int]:
    total = Counter[str]()
    for modifier in in_game(league, RATINGS, fixture):
        if modifier.effect.player == player:
            total.update(modifier.effect.values)
    # A rink that goes bad twice is no worse for it.
    for ice in in_game(league, BAD_ICE, fixture):
        if club not in ice.effect.spares:
            total.update(ice.effect.values)
            break
    return {rating: change for rating, change in total.items() if change}


def incentives_of(league: League, player: PlayerId) -> list[str]:
    def has(kind: str) -> bool:
        return any(modifier.effect.player == player for modifier in in_force(league, kind))

    return [each for each in SKATERS_INCENTIVES if has(each) or has(SPECIAL_TEAMS)]


def lacks_coach(league: League, club: ClubId) -> bool:
    return bool(on_club(league, COACH_INJURED, club)) and not on_club(league, BENCH_COACH, club)


def games_saved(league: League, club: ClubId) -> int:
    """Return how much shorter a new injury is at a club. Chambers do not add up."""
    return 1 if on_club(league, CHAMBER, club) else 0


class Sidelines:
    """What keeps players out of a game. With `chart` false, it is as if there were no chart."""

    def __init__(self, league: League, *, chart: bool = True) -> None:
        self._chart = chart
        self._away = in_force(league, AWAY)
        self._recalled = {modifier.effect.player for modifier in in_force(league, RECALLED)}

    def absences(self, player: Player) -> list[Absence]:
        if self._is_excused(player):
            return [absence for absence in player.absences if not is_from_chart(absence)]
        return player.absences

    def away(self, player: Player, *, after_games: int = 0) -> str | None:
        """Say why he is away once his club has played some more games, to end a sentence."""
        for modifier in () if self._is_excused(player) else self._away:
            over = modifier.effect.term == "games" and modifier.games_left <= after_games
            if modifier.effect.player == player.id and not over:
                return f"is kept out by the Z-chart (rule {modifier.rule})"
        return None

    def bear_on(self, squad: list[Player]) -> bool:
        """Whether the chart may be keeping any of these players out."""
        away = {modifier.effect.player for modifier in self._away}
        return any(each.id in away or any(map(is_from_chart, each.absences)) for each in squad)

    def _is_excused(self, player: Player) -> bool:
        return not self._chart or player.id in self._recalled
