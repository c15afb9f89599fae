import tomllib
from collections import Counter
from pathlib import Path

import pytest

from rules.core.errors import Refused
from rules.football.league.names import spelling
from rules.season.entries import Fined, Injured, Suspended
from rules.season.facts import ClubMoved, SideChanged
from rules.season.options import founding_options
from tests.rules.football.league.derby import FOOTBALL
from tests.rules.season.paper_league import PaperLeague

PRESET = Path(__file__).parents[4] / "fixtures" / "presets" / "saefl.toml"


def on_sheet(paper, fixture, club):
    sheet = paper.games[fixture.game][0].seats[fixture.clubs.index(club)].sheet
    return {player["id"] for player in sheet["starters"] + sheet["bench"]}


@pytest.mark.parametrize("policy", ["auto", "repeat"])
def test_a_red_card_bars_the_next_round_by_every_route_and_no_more(policy):
    paper = PaperLeague(sizes=(12,), nmr_policy=policy)
    first_orders = {club: paper.draft(club) for club in paper.league.clubs}
    for club, orders in first_orders.items():
        paper.send_orders(club, orders)
    paper.play_week()
    bans = paper.noted(Suspended)
    assert bans

    for ban in bans:
        with pytest.raises(Refused, match="is suspended for 1 more game"):
            paper.send_orders(ban.club, first_orders[ban.club])
    second = {ban: paper.next_fixture(ban.club) for ban in bans}
    paper.play_week()

    for ban, fixture in second.items():
        assert ban.player not in on_sheet(paper, fixture, ban.club)
        assert not paper.league.players[ban.player].games_out("suspension")
    assert bool(paper.noted(SideChanged)) == (policy == "repeat")


def test_nobody_unavailable_plays_even_when_stale_orders_wear_a_squad_out():
    paper = PaperLeague(sizes=(3,), meetings=12, nmr_policy="repeat", match_stamina=4)
    league = paper.league
    managed = league.season.this_week()[0].home
    paper.send_orders(managed, paper.draft(managed))
    barred = stand_ins = 0
    while fixtures := league.season.this_week():
        out = {p.id for p in league.players.values() if p.absences or not p.counters["stamina"]}
        paper.play_week()
        playing = set().union(*(on_sheet(paper, fixtures[0], club) for club in fixtures[0].clubs))
        assert not playing & out
        barred += len(out)
        stand_ins += sum(player < 0 for player in playing)

    assert barred
    assert stand_ins


def test_a_season_rolls_over_with_three_up_three_down_and_a_clean_slate():
    paper = PaperLeague(sizes=(6, 6), economy=False)
    league = paper.league

    season = paper.play_season()

    assert set(league.division(1)) == {*season.places[1][:3], *season.places[2][:3]}
    assert len(paper.noted(ClubMoved)) == 6
    assert (league.season.number, len(league.season.fixtures)) == (2, 60)
    assert {player.counters["stamina"] for player in league.players.values()} == {30}
    assert not any(p.discipline or p.games_out("suspension") for p in league.players.values())
    fined = Counter()
    for fine in paper.noted(Fined):
        fined[fine.club] += fine.amount
    assert all(club.balance == 500_000 - fined[club.id] for club in league.clubs.values())


def test_an_injury_or_a_ban_points_at_the_moment_in_the_match_that_caused_it():
    paper = PaperLeague(sizes=(4,))
    paper.play_season()
    entries = paper.noted(Injured) + paper.noted(Suspended)

    assert {type(entry) for entry in entries} == {Injured, Suspended}
    for entry in entries:
        game, seq = entry.cause.split("#")
        assert paper.games[game][int(seq) - 1].player == entry.player


def test_no_two_players_in_a_league_share_a_name():
    players = PaperLeague(sizes=(12, 12, 12)).league.players.values()

    assert len({spelling(player.name) for player in players}) == len(players) >= 36 * 21


def test_the_preset_has_36_clubs_and_its_sample_options_are_the_defaults():
    head, _, samples = PRESET.read_text(encoding="utf-8").partition("[options]")
    divisions = [division["clubs"] for division in tomllib.loads(head)["divisions"]]
    options = tomllib.loads(samples.replace("\n# ", "\n"))

    assert [len(clubs) for clubs in divisions] == [12, 12, 12]
    assert len(set().union(*divisions)) == 36
    assert options
    assert options.items() <= founding_options(FOOTBALL, {}).items()
