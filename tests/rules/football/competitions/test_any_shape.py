"""Whole seasons, really played, in leagues of random shape and with clubs coming and going."""

from collections import Counter

import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from games.rulebooks import revisions
from rules.season.facts import GameFrozen
from rules.season.inputs import RoleGranted
from rules.season.replay import ReplayClerk
from rules.season.shape.membership import ArrivalAnnounced
from rules.season.shape.withdrawals import ClubWithdrew
from rules.season.state import League
from rules.season.week import open_games
from tests.rules.season.paper_league import PaperLeague, lines_of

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
    """Replay the log, and look at each side as its game is frozen."""
    fielded = Counter()

    def watch(seq, event):
        if not isinstance(event, GameFrozen):
            return
        league, fixture = clerk.league, clerk.league.fixture(event.game)
        for seat in paper.games[event.game][0].seats:
            for line in seat.sheet["starters"] + seat.sheet["bench"]:
                if player := league.players.get(line["id"]):
                    fielded[league.season.number, fixture.week, fixture.round, player.id] += 1
                    assert is_available(league, player, seat.club, fixture.competition)

    clerk = ReplayClerk(lines_of(paper.events), revisions, watch)
    opened = {game: events[0] for games in clerk.decisions() for game, events in games.items()}

    assert max(fielded.values()) == 1
    assert opened == {game: events[0] for game, events in paper.games.items()}
    assert clerk.league == paper.league
    assert msgspec.msgpack.decode(msgspec.msgpack.encode(paper.league), type=League) == paper.league


def is_available(league, player, side, competition):
    if player.games_out("injury") or player.games_out("suspension", competition):
        return False
    if competition == "world_cup":
        return player.card["nation"] == league.clubs[side].name and player.counters["stamina"] > 21
    return player.club == side and player.counters["stamina"] and not player.games_out("suspension")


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
