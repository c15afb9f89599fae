from collections import Counter

from league.commands.advancing import advance
from league.commands.archives import rebuild
from league.projections.models import StatRow
from league.queries.records import records
from tests.league.world import found


def test_records_add_the_open_season_to_the_closed_ones_and_follow_rulings_on_those(commish, db):
    harbour = found(divisions=[("Ayr", "Bray")], meetings=2)
    advance(harbour, seasons=2)
    advance(harbour, weeks=1)
    assert [each.value for each in records(harbour).clubs["games"]] == [2 + 2 + 1] * 2

    commish("void", "harbour.1.1", "--reason", "Found out late")
    commish("result", "harbour.2.1", "19-0", "--reason", "Found out late")

    best, games = records(harbour, competition="league", top=100), Counter()
    for row in StatRow.objects.filter(player__gt=0):
        games[row.player] += row.games
    assert [each.value for each in best.clubs["games"]] == [1 + 2 + 1] * 2
    assert (best.biggest_wins[0].game, best.biggest_wins[0].score) == ("harbour.2.1", (19, 0))
    assert {each.id: each.value for each in best.careers["games"]} == games
    assert (best.seasons["games"][0].season, best.seasons["games"][0].value) == (2, 2)
    assert rebuild(harbour, check=True).differences == []
