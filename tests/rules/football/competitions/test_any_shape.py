"""Whole seasons, really played, in leagues of random shape and with clubs coming and going."""

from collections import Counter

import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rules.season.inputs import RoleGranted
from rules.season.shape.membership import ArrivalAnnounced
from rules.season.shape.withdrawals import ClubWithdrew
from rules.season.state import League
from rules.season.week import open_games
from tests.rules.football.competitions.shapes import OPTIONS, SIZES, replay_checking_sides
from tests.rules.season.paper_league import PaperLeague, lines_of

WITHDRAWALS = st.dictionaries(st.integers(1, 12), st.integers(0, 30), max_size=3)


def play_a_season(paper, withdrawals):
    """Send each manager's drafts every other week. `withdrawals` picks a club for some weeks."""
    league, season = paper.league, paper.league.season
    while league.season is season:
        if (pick := withdrawals.pop(season.week, None)) is not None:
            members = league.member_clubs()
            paper.enter(
                ArrivalAnnounced(
                    by="test", club=f"new-{pick}-{season.week}", name=f"New {season.week}"
                )
            )
            paper.enter(
                ClubWithdrew(by="test", club=members[pick % len(members)].id, reason="Gone")
            )
            open_games(paper.clerk)
        for fixture in season.this_turn() if season.week % 2 else ():
            for side in fixture.clubs:
                if fixture.stage == "open" and league.run_by(side):
                    paper.send_orders(side, paper.draft(side, fixture), fixture)
        paper.play_turn()
    return season


def check_season(season):
    assert all(fixture.is_over for fixture in season.fixtures.values())
    assert all(each.placings is not None for each in season.competitions.values())
    booked = Counter(
        (fixture.week, fixture.round, club)
        for fixture in season.fixtures.values()
        for club in fixture.clubs
    )
    assert max(booked.values()) == 1
    verdicts = (
        tie.verdict
        for each in season.competitions.values()
        for ties in each.ties.values()
        for tie in ties
    )
    assert "seeding" not in {verdict.by for verdict in verdicts}


def check_replay(paper):
    def sheets_of(game):
        return {seat.club: seat.sheet for seat in paper.games[game][0].seats}

    clerk, opened = replay_checking_sides(lines_of(paper.events), sheets_of)

    assert opened == {game: events[0] for game, events in paper.games.items()}
    assert clerk.league == paper.league
    assert msgspec.msgpack.decode(msgspec.msgpack.encode(paper.league), type=League) == paper.league


def check_league(sizes, options, withdrawals):
    paper = PaperLeague(sizes=sizes, cups=True, **options)
    for member in (1, 2, 3):
        paper.enter(RoleGranted(by="test", member=member, role="manager", club=f"club-{member}"))

    check_season(play_a_season(paper, dict(withdrawals)))
    check_season(play_a_season(paper, {}))

    now = [len(paper.league.division(number)) for number in paper.league.division_numbers]
    growth = len(paper.noted(ArrivalAnnounced)) if options["withdrawal"] == "caretaker" else 0
    assert sum(now) == sum(sizes) + growth
    assert all(after >= before for after, before in zip(now, sizes, strict=True))
    check_replay(paper)


@settings(derandomize=True, max_examples=3, deadline=None)
@given(SIZES, OPTIONS, WITHDRAWALS)
def test_a_small_league_of_any_shape_plays_its_seasons_out(sizes, options, withdrawals):
    check_league(sizes, options, withdrawals)


@pytest.mark.slow
@settings(derandomize=True, max_examples=25, deadline=None)
@given(SIZES, OPTIONS, WITHDRAWALS)
def test_so_do_many_more(sizes, options, withdrawals):
    check_league(sizes, options, withdrawals)


@pytest.mark.slow
def test_so_do_five_divisions_of_twenty():
    check_league([20] * 5, {"withdrawal": "forfeit", "world_cup_first_season": 2}, {3: 7, 20: 50})
