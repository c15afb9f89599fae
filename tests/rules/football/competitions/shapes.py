"""Leagues of random shape, and the check that only those who may play take the field."""

from collections import Counter

from hypothesis import strategies as st

from games.rulebooks import revisions
from rules.season.facts import GameFrozen
from rules.season.replay import ReplayClerk

OPTIONS = st.fixed_dictionaries(
    {
        "meetings": st.integers(1, 2),
        "promoted": st.integers(0, 3),
        "play_off_clubs": st.integers(2, 4),
        "midweek_deadline": st.booleans(),
        "world_cup_first_season": st.integers(1, 2),
        "withdrawal": st.sampled_from(["forfeit", "expunge", "caretaker"]),
        "nmr_policy": st.sampled_from(["repeat", "auto"]),
        "seed": st.text("abc", max_size=3),
    },
    optional=dict.fromkeys(("cup", "play_offs", "inter_league", "economy"), st.just(False)),
)
SIZES = st.lists(st.integers(2, 7), min_size=1, max_size=3).filter(lambda sizes: sum(sizes) >= 4)


def replay_checking_sides(lines, sheets_of):
    """Replay a league's log, and look at each side as its game is frozen.

    `sheets_of` gives a game's team sheets by club. Returns the clerk, and each game's opening.
    """
    fielded = Counter()

    def watch(seq, event):
        if not isinstance(event, GameFrozen):
            return
        league, fixture = clerk.league, clerk.league.fixture(event.game)
        for club, sheet in sheets_of(event.game).items():
            for line in sheet["starters"] + sheet["bench"]:
                if player := league.players.get(line["id"]):
                    fielded[league.season.number, fixture.week, fixture.round, player.id] += 1
                    assert is_available(league, player, club, fixture.competition)

    clerk = ReplayClerk(lines, revisions, watch)
    opened = {game: events[0] for games in clerk.decisions() for game, events in games.items()}

    assert max(fielded.values()) == 1
    return clerk, opened


def is_available(league, player, side, competition):
    if player.games_out("injury") or player.games_out("suspension", competition):
        return False
    if competition == "world_cup":
        return player.card["nation"] == league.clubs[side].name and player.counters["stamina"] > 21
    return player.club == side and player.counters["stamina"] and not player.games_out("suspension")
