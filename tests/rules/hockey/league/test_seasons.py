import pytest

from games.rulebooks import revisions
from rules.hockey.league.players import headcount
from rules.season.entries import AbsenceEntry, Honoured
from rules.season.facts import PlayerLeft
from rules.season.replay import ReplayClerk
from tests.rules.hockey.league.rink import ONE, Rink
from tests.rules.season.paper_league import lines_of


def test_invented_players_retire_and_as_many_newcomers_take_their_places():
    rink = Rink(sizes=(3,), season_games=1, playoff_teams=0, longest_career=3)
    founders = set(rink.league.players)
    for _ in range(5):
        rink.play_season()
        league = rink.league
        playing = [
            each
            for each in league.players.values()
            if each.counters.get("first_season", 0) <= league.season.number
        ]
        assert headcount(playing) == {"forward": 51, "defenseman": 24, "goalie": 9}
        assert all(each.club == "" for each in league.players.values() if each not in playing)
        assert len({each.name for each in league.players.values()}) == len(league.players)

    assert founders <= {each.player for each in rink.noted(PlayerLeft)}


def test_a_manager_is_told_that_a_keeper_will_retire():
    rink = Rink(longest_career=1)

    (warning,) = rink.send_lists(ONE, keepers=rink.names(ONE)[:1]).warnings

    assert (warning.code, warning.field) == ("retiring", "keepers[0]")


def check_seasons(seed, seasons, **options):
    rink = Rink(sizes=(3,), rolled=True, seed=seed, penalty_scale=250, **options)
    for _ in range(seasons):
        rink.play_season()
        for club in rink.league.clubs:
            roster = headcount(rink.league.squad(club))
            assert roster.total() == 25
            assert min(roster["forward"] - 12, roster["defenseman"] - 6, roster["goalie"] - 2) >= 0

    absences = [each for each in rink.noted(AbsenceEntry) if each.games]
    for absence in absences:
        game = absence.cause.partition("#")[0]
        same_season = [each for each in rink.games if each.split(".")[1] == game.split(".")[1]]
        later = (rink.games[each][0] for each in same_season[same_season.index(game) + 1 :])
        sheets = [seat.sheet for each in later for seat in each.seats if seat.club == absence.club]
        for sheet in sheets[: absence.games]:
            assert absence.player not in [
                each["id"] for each in sheet["skaters"] + sheet["goalies"]
            ]
    assert absences
    assert sum(each.kind == "title" for each in rink.noted(Honoured)) == seasons

    replay = ReplayClerk(lines_of(rink.events), revisions)
    opened = {game: events[0] for games in replay.decisions() for game, events in games.items()}
    assert replay.league == rink.league
    assert opened == {game: events[0] for game, events in rink.games.items()}


def test_rosters_stay_legal_nobody_who_is_out_dresses_and_the_log_replays():
    check_seasons("quick", 2, season_games=6, series_wins=2)


@pytest.mark.slow
@pytest.mark.parametrize("seed", "abc")
def test_the_same_holds_over_six_longer_seasons(seed):
    check_seasons(seed, 6, meetings=6, injury_chart=20, longest_career=5)
