import pytest

from games import log
from league.commands.advancing import advance
from league.commands.archives import export_league, rebuild
from league.commands.desk import desk_of, rehearsal
from league.projections.kept import keep_league, take_league
from league.projections.snapshots import load_league, read_snapshot, save_snapshot
from rules.season.timetable import Paused


def at_the_desk():
    with desk_of("harbour") as desk:
        return desk.league


def pause(reason):
    with desk_of("harbour") as desk:
        desk.enter(Paused(by="operator", reason=reason))


def test_the_league_that_is_kept_between_writes_is_the_one_that_its_log_gives(harbour):
    first = at_the_desk()

    advance(harbour, weeks=2)

    assert at_the_desk() is first
    assert first == load_league("harbour").league


def test_a_dry_run_leaves_nothing_in_the_kept_league(harbour):
    with rehearsal(dry_run=True):
        pause("Snow")

    assert at_the_desk().timetable.paused is None


def test_a_write_that_fails_leaves_nothing_in_the_kept_league(harbour):
    def fail():
        with desk_of("harbour") as desk:
            desk.enter(Paused(by="operator", reason="Snow"))
            raise OSError

    with pytest.raises(OSError):  # noqa: PT011
        fail()

    assert at_the_desk().timetable.paused is None


def test_a_kept_league_catches_up_with_another_writer(harbour):
    tip = log.tip("harbour")
    ours = take_league(tip)
    pause("Snow")
    keep_league(ours, tip)

    assert at_the_desk() is ours.league
    assert ours.league.timetable.paused == "Snow"


@pytest.mark.parametrize("exports", [0, 1])
def test_a_kept_league_is_dropped_if_another_writer_took_the_place_of_its_events(harbour, exports):
    with rehearsal(dry_run=True):
        pause("Snow")
        tip = log.tip("harbour")
        ours = take_league(tip)
    pause("Floods")
    for _ in range(exports):
        export_league(harbour)
    keep_league(ours, tip)

    assert at_the_desk().timetable.paused == "Floods"


def test_a_rebuild_puts_a_kept_league_right_too(harbour):
    league, mark = read_snapshot("harbour")
    league.name = "Doctored"
    save_snapshot(league, mark.seq)
    assert at_the_desk().name == "Doctored"

    rebuild(harbour, check=False)

    assert at_the_desk().name != "Doctored"
