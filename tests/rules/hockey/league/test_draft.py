import pytest

from rules.core.errors import Refused
from rules.hockey.league.affairs import HockeyAffairs
from rules.hockey.league.players import best_first, draft_value, headcount
from rules.season.business.offers import TradeOffered, answer_to
from rules.season.business.players import PlayerMoved, pool
from rules.season.business.state import Parcel
from rules.season.entries import Suspended
from rules.season.state import Player
from tests.rules.hockey.league.rink import ONE, TWO, Rink, goalie, season_of, skater, team

SHORT = {"mode": "draft", "season_games": 3, "playoff_teams": 0}


def picks(rink, after=0):
    moves = [each for each in rink.events[after:] if isinstance(each, PlayerMoved)]
    return [each for each in moves if each.reason.startswith("Drafted")]


def faults(refusal):
    return {fault.place: fault.message for fault in refusal.value.faults}


@pytest.mark.parametrize(
    ("position", "card", "value"),
    [
        ("C", {"goals": 20, "assists": 21, "games": 82, "defense": 3}, 56),
        ("D", {"goals": 2, "assists": 3, "games": 10, "defense": 1}, 15),
        ("G", {"leak": 95}, 75),
    ],
)
def test_a_players_draft_value(position, card, value):
    player = Player(id=1, name="", club="", position=position, card=card, hidden={}, counters={})

    assert draft_value(player) == value


def test_a_first_draft_has_a_rolled_order_that_turns_round():
    rinks = [Rink(season_of(4), sizes=(3,), seed=seed, **SHORT) for seed in "abcd"]
    orders = [[each.club for each in picks(rink)[:9]] for rink in rinks]

    assert all(order[:3] == order[5:2:-1] == order[6:] for order in orders)
    assert len({tuple(order) for order in orders}) > 1


def test_a_draft_league_adds_up_a_traded_players_rows():
    traded = [skater("Rover", ONE, games=4, goals=1), skater("Rover", TWO, games=6, goals=5)]
    rink = Rink([*season_of(2), *traded], **SHORT)

    (rover,) = (each for each in rink.league.players.values() if each.name == "Rover")
    assert (rover.card["games"], rover.card["goals"]) == (10, 6)


def test_automatic_picks_go_by_value_but_leave_room_for_the_minimums():
    rink = Rink(season_of(4), max_players=20, **SHORT)
    first = rink.league.players[picks(rink)[0].player]

    assert draft_value(first) == max(map(draft_value, rink.league.players.values()))
    for club in (ONE, TWO):
        assert headcount(rink.league.squad(club)) == {"forward": 12, "defenseman": 6, "goalie": 2}


def test_automatic_picks_stop_at_three_goalies():
    rink = Rink(season_of(4, goalies=5), **SHORT)

    assert len(rink.names(ONE, "goalie")) == 3


def test_no_list_takes_a_goalie_whom_another_team_needs():
    rink = Rink(season_of(2, forwards=20), draft_week=True, **SHORT)
    rink.send_lists(ONE, draft=["Goalie 1a", "Goalie 1b", "Goalie 2a", "Goalie 2b"])
    rink.send_lists(TWO, draft=[f"Forward 1{letter}" for letter in "abcdef"])
    rink.play_week()

    assert [len(rink.names(club, "goalie")) for club in (ONE, TWO)] == [2, 2]


def test_a_draft_week_has_no_games_and_follows_the_managers_lists():
    rink = Rink(season_of(4), draft_week=True, **SHORT)
    assert rink.names(ONE) == rink.league.season.this_week() == []

    rink.send_lists(ONE, draft=["Back 4g", "forward 3m"])
    rink.play_week()

    firsts = [rink.league.players[each.player].name for each in picks(rink) if each.club == ONE]
    assert firsts[:2] == ["Back 4g", "Forward 3m"]
    assert len(firsts) == 25


def test_later_drafts_go_from_the_foot_of_the_table_with_the_champions_last():
    rink = Rink(season_of(5), sizes=(4,), mode="draft", meetings=1, series_wins=1)
    in_order = rink.result
    rink.result = lambda game: {"score": in_order(game)["score"][:: -1 if game.phase else 1]}
    before = len(rink.events)
    rink.play_season()

    one_round = ["club-3", "club-2", "club-1", "club-4"]
    assert [each.club for each in picks(rink, before)[:8]] == one_round * 2


def test_a_team_keeps_its_fifteen_most_valuable_players_by_default():
    rink = Rink(season_of(4), **SHORT)
    values = {each.id: draft_value(each) for each in rink.league.squad(ONE)}
    rink.play_season()

    released = [each.player for each in rink.noted(PlayerMoved) if each.former == ONE]
    assert len(released) == 10
    assert max(map(values.pop, released)) <= min(values.values())


def test_a_manager_keeps_exactly_those_he_lists_and_only_once():
    rink = Rink(season_of(4), **SHORT)
    roster = list(rink.league.clubs[ONE].squad)
    rink.send_lists(ONE, keepers=roster[-2:])
    rink.play_season()

    assert [each.player for each in rink.noted(PlayerMoved) if each.former == ONE] == roster[:-2]
    assert rink.league.business.instructions == {}


def test_drafted_club_orders_are_accepted_as_they_are():
    rink = Rink(season_of(4), **SHORT)
    drafted = rink.clerk.sport.draft_club_orders(rink.league, ONE)

    assert rink.send_lists(ONE, **drafted).orders == drafted
    assert len(drafted["keepers"]) == 15


def test_every_fault_in_the_lists_is_named():
    rink = Rink(season_of(4), keepers=1, **SHORT)
    ours, theirs = rink.league.clubs[ONE].squad, rink.league.clubs[TWO].squad

    with pytest.raises(Refused) as refusal:
        rink.send_lists(ONE, keepers=[*ours[:2], theirs[0]], draft=[1, 1, "Nobody", []], bids=[])

    assert set(faults(refusal)) == {
        "bids",
        "keepers",
        "keepers[2]",
        *(f"draft[{n}]" for n in "123"),
    }


def test_a_replay_has_no_draft_and_keeps_its_rosters():
    rink = Rink(season_of(2), season_games=1, playoff_teams=0)
    with pytest.raises(Refused, match="A replay has no keepers"):
        rink.send_lists(ONE, keepers=["Forward 1a"])
    rink.play_season()

    assert rink.noted(PlayerMoved) == []


def test_the_next_set_waits_and_then_a_kept_player_gets_his_new_card():
    rink = Rink(season_of(4), **SHORT)
    kept, gone = rink.names(ONE, "forward")[:2]
    rink.befalls("suspension", kept, games_out=5)
    rink.play_week()
    later = [each for each in season_of(4) if each.name not in (kept, gone)]
    rink.send_lists(ONE, keepers=[kept, gone])
    rink.load([*later, skater(kept, "club-4", goals=0, assists=0), goalie("Rookie", ONE)])
    assert rink.player(kept).club == ""

    rink.play_season()

    player = rink.player(kept)
    assert (player.club, player.card["goals"], player.games_out("suspension")) == (ONE, 0, 3)
    assert player.id not in [each.player for each in picks(rink)]
    assert rink.noted(Suspended)[-1].cause.startswith("paper#")
    assert len(rink.league.players) == len(later) + 2


def test_in_a_replay_the_next_set_brings_its_own_rosters_and_length():
    rink = Rink(season_of(2), playoff_teams=0)
    rink.play_week()
    rink.load([*team(1), *team(2, forwards=12), skater("Forward 2m", ONE, games=14)])
    assert "Forward 2m" in rink.names(TWO)

    rink.play_season()

    assert "Forward 2m" in rink.names(ONE)
    assert (len(rink.league.season.fixtures), pool(rink.league)) == (14, [])


def test_a_set_that_is_loaded_before_any_game_comes_in_at_once():
    rink = Rink(**SHORT)
    rink.load(season_of(3))

    assert len(rink.league.players) == 66
    assert [len(rink.names(club)) for club in (ONE, TWO)] == [25, 25]


def offer(rink, gives, takes, **cash):
    gives, takes = (tuple(rink.player(name).id for name in names) for names in (gives, takes))
    parcels = {"gives": Parcel(players=gives, **cash), "takes": Parcel(players=takes)}
    return rink.enter(TradeOffered(by="test", club=ONE, partner=TWO, **parcels))


def test_an_agreed_trade_is_made_at_the_end_of_the_week():
    rink = Rink(season_of(2))
    trade = offer(rink, ["Forward 1a"], ["Back 2a"])
    rink.enter(answer_to(rink.league, trade, TWO, "accept", by="test"))
    rink.play_week()

    assert (rink.player("Forward 1a").club, rink.player("Back 2a").club) == (TWO, ONE)
    assert "Forward 1a" in rink.dressed(ONE)[0]


@pytest.mark.parametrize(
    ("gives", "takes", "cash", "problem"),
    [
        (["Goalie 1a"], ["Back 2a"], 0, "Club 1 would be short of goalies"),
        (["Forward 1a"], [], 0, "Club 2 would have 23 players"),
        (["Forward 1a"], ["Back 2a"], 1, "Trade players only"),
    ],
)
def test_a_trade_must_keep_both_rosters_within_their_limits(gives, takes, cash, problem):
    with pytest.raises(Refused, match=problem):
        offer(Rink(season_of(2), max_players=21), gives, takes, cash=cash)


def test_drafted_lists_waste_no_keeper_on_a_player_who_is_about_to_retire():
    rink = Rink(longest_career=3, keepers=8)
    squad = rink.league.squad(ONE)
    retiring = {each.id for each in squad if each.counters["last_season"] == 1}
    assert retiring & {each.id for each in best_first(squad)[:8]}

    kept = HockeyAffairs().draft_club_orders(rink.league, ONE)["keepers"]

    assert (len(kept), retiring & set(kept)) == (8, set())
