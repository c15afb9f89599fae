"""The 15 events in football, where they differ from hockey and where they do not."""

from decimal import Decimal

import pytest

from rules.core.errors import Refused
from rules.core.game import Incident
from rules.football.business.money import running_costs
from rules.season.business.offers import TradeOffered
from rules.season.business.state import Parcel
from rules.season.entries import Fined, Injured, Paid, Suspended
from rules.season.rare_events import RareEventRolled
from rules.season.state import POOL
from rules.zchart.chart import chart_of
from tests.rules.zchart.loaded import AWAY, HOME, ZPitch


@pytest.fixture
def pitch():
    return ZPitch()


def outfielder(pitch, club):
    """Return the club's first dressed outfielder. He is pick 1 among the skaters."""
    return next(player for player in pitch.dressed(club) if player.position != "GK")


def skills(pitch, player):
    return [entry and Decimal(entry["nsl"]) for entry in pitch.named(player)]


def test_the_d15_counts_along_its_events(pitch):
    numbers = [row.number for row in chart_of(pitch.league).events]

    assert numbers == [1, 3, 4, 9, 10, 13, 14, 15, 16, 18, 20, 23, 24, 25, 26]


@pytest.mark.parametrize("token", [True, False])
def test_worked_example_3_a_bar_room_brawl(pitch, token):
    ours, theirs = pitch.dressed(pitch.home)[0], pitch.dressed(pitch.away)[0]
    if token:
        pitch.give_token(pitch.home)

    pitch.play(1, 7, 2, 1, 1, 6, 1, 2, 6, 4, 1)

    bans = {entry.player: entry.games for entry in pitch.noted(Suspended)}
    fines = [
        (each.club, each.amount, each.rule) for each in pitch.noted(Fined) if each.rule[0] == "Z"
    ]
    assert bans == ({theirs.id: 4} if token else {ours.id: 5, theirs.id: 4})
    assert fines == ([] if token else [(pitch.home, 10_000, "Z 14")])
    pitch.play_on(5)
    assert pitch.played(theirs) == "x----x"


def test_a_swapped_match_pays_its_gate_to_the_new_home_club(pitch):
    pitch.befall(1)
    pitch.play_season()

    gates = [each.club for each in pitch.noted(Paid) if each.account == "gates"]
    assert (gates.count(pitch.home), gates.count(pitch.away)) == (3, 9)


def test_a_collision_costs_games_and_no_stamina(pitch):
    first, second = pitch.dressed(pitch.home)[0], pitch.dressed(pitch.away)[0]
    stamina = first.counters["stamina"]

    pitch.befall(3, HOME, 1, AWAY, 1, 4, 2)
    assert first.counters["stamina"] == stamina
    pitch.play_on(2)

    assert (pitch.played(first), pitch.played(second)) == ("--x", "-xx")


def test_a_strike_heals_and_halves(pitch):
    player = pitch.dressed(pitch.home)[0]
    pitch.rule_out(player, injury=9, suspension=6)

    pitch.befall(4, 7)
    pitch.play_on(3)

    assert pitch.played(player) == "---x"


@pytest.mark.parametrize(
    ("printed", "roll", "changed"),
    [("9", 2, "10"), ("9", 5, "8"), ("12", 4, "12.5")],
)
def test_a_family_tragedy_moves_skill_by_one_for_ten_games(pitch, printed, roll, changed):
    player = outfielder(pitch, pitch.home)
    player.card["nsl"] = printed

    pitch.befall(9, HOME, 1, roll)
    for _ in range(10):
        # Ageing gives him a new card in mid-season.
        player.card["nsl"] = printed
        pitch.play()

    assert skills(pitch, player) == [Decimal(changed)] * 10 + [Decimal(printed)]


def test_a_fight_with_a_fan_fines_the_club_only_if_the_police_act(pitch):
    player = pitch.dressed(pitch.home)[0]

    pitch.befall(10, HOME, 1, 1, 1, 4)
    pitch.befall(10, pitch.side_of(pitch.away), 1, 1, 1, 3)
    pitch.play_on(2)

    assert pitch.played(player) == "x--x"
    assert [(each.club, each.amount) for each in pitch.noted(Fined) if each.rule == "Z 10"] == [
        (pitch.home, 10_000)
    ]


def test_a_defensive_coach_adds_half_a_point_for_the_season():
    pitch = ZPitch(meetings=2)
    player = outfielder(pitch, pitch.home)
    player.card["nsl"] = "9"

    pitch.befall(13, HOME, 1)
    player.card["nsl"] = "9"
    pitch.play()
    player.card["nsl"] = "9"
    pitch.play()

    assert skills(pitch, player) == [Decimal("9.5"), Decimal("9.5"), 9]


def test_a_club_gains_a_token_and_keeps_it(pitch):
    pitch.befall(15, AWAY)
    pitch.play_season()

    assert (pitch.tokens(pitch.home), pitch.tokens(pitch.away)) == (0, 1)


def test_an_oxygen_chamber_takes_a_game_off_and_nothing_else():
    pitch = ZPitch(meetings=3)
    player = outfielder(pitch, pitch.home)

    def hurt(games):
        values = {"leaves_field": 1, "stamina_lost": 5, "games_out": games, "retires": 0}
        pitch.incidents = [
            Incident(kind="injury", club=player.club, player=player.id, seq=5, values=values)
        ]

    hurt(0)
    pitch.befall(16, HOME)
    hurt(2)
    pitch.play_on(2)
    hurt(2)
    pitch.play()

    assert [entry.games for entry in pitch.noted(Injured)] == [0, 1, 2]


def test_one_who_signs_abroad_is_covered_by_a_free_agent_of_his_kind():
    pitch = ZPitch(meetings=4)
    keeper = next(each for each in pitch.dressed(pitch.home) if each.position == "GK")

    pitch.befall(18, HOME, pitch.league.squad(pitch.home).index(keeper) + 1, 2)

    cover = pitch.league.players[pitch.noted(RareEventRolled)[0].players[1]]
    assert (cover.position, cover.club) == ("GK", pitch.home)
    pitch.play_on(4)
    assert (pitch.played(keeper), cover.club) == ("x---x", POOL)


def test_doping_adds_a_point_of_skill_for_one_game(pitch):
    player = pitch.dressed(pitch.home)[0]
    player.card["nsl"] = "8"

    pitch.befall(20, HOME, 1)
    pitch.play(1, 6, 6)
    pitch.play()

    assert skills(pitch, player) == [9, None, 8]
    assert ([each.games for each in pitch.noted(Suspended)], pitch.in_force()) == ([2], [])


def test_a_keepers_skill_stops_at_ten(pitch):
    dressed = pitch.dressed(pitch.home)
    keeper = next(each for each in dressed if each.position == "GK")
    keeper.card["nsl"] = "9.5"

    pitch.befall(20, HOME, dressed.index(keeper) + 1)

    assert skills(pitch, keeper) == [10]


def test_a_car_accident_keeps_him_out_from_the_next_match(pitch):
    player = pitch.dressed(pitch.away)[0]

    pitch.befall(23, AWAY, 1, 1, 2, 1, 1, 1, 1)
    pitch.play_on(3)

    assert pitch.played(player) == "x--x"


def test_a_hypochondriac_is_replaced_in_his_managers_side_until_the_season_ends():
    pitch = ZPitch(meetings=3)
    player = pitch.dressed(pitch.home)[0]
    pitch.befall(24, HOME, 1)
    pitch.manage(pitch.home)
    pitch.send_orders(pitch.home, pitch.draft(pitch.home))

    pitch.play(2, 5)
    pitch.play()

    assert (pitch.played(player), pitch.in_force()) == ("x-x", [])


def test_a_walk_on_takes_no_pay_and_no_place_and_cannot_be_passed_on():
    pitch = ZPitch(meetings=4)
    league, sport, club = pitch.league, pitch.clerk.sport, pitch.home
    league.options["most_players"] = league.options["auto_squad_size"] = size = len(
        league.squad(club)
    )
    wages = running_costs(league, club)["wages"]

    pitch.befall(25, HOME, 8, 1, 1, 1)

    (lent,) = league.lent()
    assert (len(league.squad(club)), running_costs(league, club)["wages"]) == (size + 1, wages)
    assert not [each for each in pitch.noted(Fined) if each.rule == "23.5"]
    for orders in ({"cuts": [lent]}, {"listings": [{"player": lent, "reserve": 1}]}):
        with pytest.raises(Refused, match="only on loan"):
            sport.review_club_orders(league, club, orders)
    pitch.play_on(3)
    assert league.players[lent].club == POOL


def test_a_lent_player_cannot_be_traded(pitch):
    pitch.befall(25, HOME, 8, 1, 1, 1)
    gives = Parcel(players=tuple(pitch.league.lent()))

    with pytest.raises(Refused, match="only on loan"):
        pitch.enter(
            TradeOffered(
                by="test", club=pitch.home, partner=pitch.away, gives=gives, takes=Parcel()
            )
        )


def test_a_feud_lasts_two_seasons():
    pitch = ZPitch(meetings=2)
    squad = pitch.league.squad(pitch.home)
    second, first = [each for each in pitch.dressed(pitch.home) if each.position != "GK"][:2]

    pitch.befall(26, HOME, squad.index(first) + 1, squad.index(second) + 1)
    for _ in range(4):
        first.card["nsl"] = second.card["nsl"] = "10"
        pitch.play()

    assert (pitch.played(first), pitch.played(second)) == ("xxxxx", "x---x")


def test_orders_that_name_both_sides_of_a_feud_get_a_warning(pitch):
    orders = pitch.draft(pitch.home)
    first, second = (orders["starters"][place]["player"] for place in (3, 5))
    pitch.begin(kind="feud", club=pitch.home, player=first, others=(second,), term="season")
    standing = pitch.clerk.sport.review_standing_orders(pitch.league, pitch.home, orders)

    for review in (standing, pitch.send_orders(pitch.home, orders)):
        feuds = [each.field for each in review.warnings if each.code == "feud"]
        assert feuds == ["starters[5].player"]


def test_z15_the_lowest_numbers_play_when_a_club_is_short_and_still_serve_the_game(pitch):
    squad = pitch.league.squad(pitch.home)
    for player in squad[:4]:
        pitch.office.note(
            Suspended(club=pitch.home, player=player.id, games=2, reason="", cause="", rule="Z 14")
        )
    for player in [squad[0], *squad[13:]]:
        pitch.rule_out(player, injury=1)

    pitch.play_on(2)

    assert [pitch.played(player) for player in squad[:4]] == ["--", "x-", "x-", "--"]
    assert [player.games_out("suspension") for player in squad[:4]] == [0] * 4


@pytest.mark.parametrize(("rule", "fined"), [("Z 14", False), ("17.1", True)])
def test_z16_nobody_is_fined_for_a_side_that_the_chart_has_weakened(rule, fined):
    pitch = ZPitch(min_nsl_league="55")
    star = outfielder(pitch, pitch.home)
    for player in pitch.league.squad(pitch.home):
        player.card["nsl"] = "10" if player is star else "5"
    pitch.office.note(
        Suspended(club=pitch.home, player=star.id, games=1, reason="", cause="", rule=rule)
    )
    pitch.manage(pitch.home)

    warnings = pitch.send_orders(pitch.home, pitch.draft(pitch.home)).warnings
    pitch.play()

    assert any(each.code == "below_minimum_nsl" for each in warnings) == fined
    assert any(each.club == pitch.home for each in pitch.noted(Fined)) == fined
