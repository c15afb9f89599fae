from games import log
from league.commands.advancing import advance
from league.commands.archives import rebuild
from league.projections.kept import take_league
from league.projections.models import Snapshot


def test_a_league_with_a_damaged_snapshot_plays_on_from_its_log_and_takes_a_new_one(harbour):
    Snapshot.objects.update(state=b"\xc1 damaged")
    take_league(log.tip("harbour"))

    assert advance(harbour, weeks=1).games == 2
    assert rebuild(harbour, check=True).differences == []
