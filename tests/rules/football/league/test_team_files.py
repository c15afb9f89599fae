import pytest

from rules.core.rulebook import TeamFile
from rules.season.facts import PlayerLeft
from rules.season.office import Office
from tests.rules.season.paper_league import PaperLeague


@pytest.mark.parametrize("players", [21, 8])
def test_a_clubs_team_file_seats_the_side_that_would_play_today(players):
    paper = PaperLeague(sizes=(2,))
    league, sport = paper.league, paper.clerk.sport
    for player in league.clubs["club-1"].squad[players:]:
        Office(league, paper.clerk.table).note(PlayerLeft(player=player, club="club-1", reason="-"))
    files = [TeamFile(club, sport.team_file(league, club)) for club in league.clubs]

    seated = sport.seat_teams(files)[0]

    paper.play_week()
    (played,) = (seat for seat in paper.games["paper.1.1"][0].seats if seat.club == "club-1")
    for ours, theirs in zip(seated.sheet["starters"], played.sheet["starters"], strict=True):
        assert float(ours["nsl"]) == float(theirs["nsl"])
        assert (ours["plays"], ours["ethic"]) == (theirs["plays"], theirs["ethic"])
    assert (seated.name, len(seated.sheet["bench"])) == ("Club 1", len(played.sheet["bench"]))
