from decimal import Decimal

import pytest

from rules.core.errors import Refused
from rules.core.game import Incident, Outcome, StatLine
from rules.football.competitions.nations import nations
from rules.football.competitions.release import choices, choose_release
from rules.football.competitions.world_cup import seeds
from rules.football.league.recovery import close_season
from rules.season.business.players import PlayerMoved
from rules.season.competitions.discipline import Barred
from rules.season.entries import Fined, Injured, Suspended
from rules.season.inputs import RoleGranted
from rules.season.office import Office
from tests.rules.season.form_book import FormBook, fixtures, won_by


class Internationals(FormBook):
    """Twenty clubs, two to a nation. `nation` plays in midweek, and `star` is its best striker."""

    def __init__(self, **options):
        super().__init__(
            sizes=(20,),
            world_cup=True,
            world_cup_first_season=1,
            economy=False,
            meetings=1,
            **options,
        )
        self.office = Office(self.league, self.clerk.table)
        self.match = fixtures(self.league.season, "world_cup")[0]
        self.nation = self.league.clubs[self.match.home]
        self.star = self.league.players[self.draft(self.nation.id)["starters"][-1]["player"]]

    def appoint(self, club):
        member = len(self.league.members) + 1
        self.enter(RoleGranted(by="test", member=member, role="manager", club=club))

    def picks_star(self):
        orders = self.draft(self.nation.id)
        return self.star.id in [line["player"] for line in orders["starters"]] + orders["bench"]

    def release(self, **lists):
        choose_release(self.office, self.star.club, **{"consent": None, "withhold": None} | lists)

    def befalls_star(self, kind, **values):
        """He plays in the nation's matches from now on, and this happens to him in each."""
        who = {"club": self.nation.id, "player": self.star.id}
        outcome = Outcome(
            score=(1, 0),
            lines=(StatLine(**who),),
            incidents=(Incident(kind=kind, seq=1, values=values, **who),),
        )
        self.upset = lambda fixture: outcome if fixture is self.match else None

    def play_next_international(self):
        self.match = next(
            each
            for each in fixtures(self.league.season, "world_cup")
            if self.nation.id in each.clubs and not each.is_over
        )
        self.play_until(self.match.week + 1)

    def refusal(self, orders):
        with pytest.raises(Refused) as refusal:
            self.send_orders(self.nation.id, orders)
        return [fault.message for fault in refusal.value.faults]


def test_the_nations_are_seeded_by_their_best_sixteen():
    league = Internationals().league
    groups = league.season.competitions["world_cup"].groups

    def best_16(nation):
        name = league.clubs[nation].name
        theirs = (
            each for each in league.players.values() if each.club and each.card["nation"] == name
        )
        return sum(sorted(Decimal(each.card["nsl"]) for each in theirs)[-16:])

    ranks = sorted(
        (best_16(nation) for group in groups.values() for nation in group.clubs), reverse=True
    )
    assert list(map(best_16, groups["A"].clubs)) == [ranks[rank - 1] for rank in (1, 4, 5, 8, 9)]


@pytest.mark.parametrize(
    ("season", "held"), [(2, False), (3, False), (4, True), (5, False), (6, True)]
)
def test_there_is_a_world_cup_in_even_seasons_from_the_fourth(season, held):
    league = FormBook(sizes=(8,), world_cup=True).league

    league.season.number = season

    assert bool(seeds(league)) == held


def test_the_best_placed_linked_manager_runs_the_nation_until_he_misses_a_match():
    cup = Internationals(nmr_fine=1000)
    better, worse = sorted(cup.nation.linked, key=lambda club: cup.league.clubs[club].number)
    assert cup.league.run_by(cup.nation.id) is None
    cup.appoint(worse)
    assert cup.league.run_by(cup.nation.id) == worse
    cup.appoint(better)

    cup.send_orders(cup.nation.id, cup.draft(cup.nation.id))
    running = []
    for _ in range(3):
        cup.play_next_international()
        running.append(cup.league.run_by(cup.nation.id))

    assert running == [better, worse, None]
    assert cup.nation.id not in {fine.club for fine in cup.noted(Fined)}


def test_last_season_s_table_decides_who_is_first_in_line():
    book = FormBook(
        sizes=(20,), world_cup=True, world_cup_first_season=2, meetings=1, economy=False
    )
    book.upset = lambda fixture: won_by(max(fixture.clubs, key=lambda club: int(club[5:])), fixture)

    book.play_season()

    lines = [[int(club[5:]) for club in side.selectors] for side in nations(book.league)]
    assert all(first > second for first, second in lines)


def test_a_manager_may_name_only_four_players_of_his_own_club():
    cup = Internationals()
    own = cup.nation.selectors[0]
    unlimited = cup.draft(cup.nation.id)
    for player in [line["player"] for line in unlimited["starters"]]:
        if (former := cup.league.players[player].club) != own:
            cup.office.note(PlayerMoved(player=player, former=former, club=own, reason=""))
    cup.appoint(own)

    assert "at most 4 players of your own club" in cup.refusal(unlimited)[0]
    draft = cup.send_orders(cup.nation.id, cup.draft(cup.nation.id)).orders
    named = [line["player"] for line in draft["starters"]] + draft["bench"]
    assert sum(cup.league.players[player].club == own for player in named) == 4


def test_a_nation_may_name_no_foreigner_and_play_no_card_or_boost():
    cup = Internationals()
    orders = cup.draft(cup.nation.id) | {"grudge": True, "boost": True}
    orders["bench"][-1] = cup.league.squad(cup.match.away)[0].id

    assert [message[:15] for message in cup.refusal(orders)] == [
        f"{cup.nation.name} has no player"[:15],
        "Cards and boost",
        "Cards and boost",
    ]


def test_a_player_with_21_sp_needs_his_club_s_consent():
    cup = Internationals()
    orders = cup.draft(cup.nation.id)

    cup.star.counters["stamina"] = 22
    cup.send_orders(cup.nation.id, orders)
    cup.star.counters["stamina"] = 21
    assert cup.refusal(orders) == [f"{cup.star.name} has only 21 SP, and needs his club's consent."]
    cup.release(consent=[cup.star.id])
    cup.send_orders(cup.nation.id, orders)


def test_a_withheld_player_misses_two_league_games():
    cup = Internationals()
    cup.play_until(cup.match.week)
    cup.release(withhold=[cup.star.id])
    assert not cup.picks_star()

    cup.play_week()
    cup.release(withhold=[])

    (ban,) = cup.noted(Barred)
    assert (ban.player, ban.games, ban.rule) == (cup.star.id, 2, "5.13")
    assert not on_sheet(cup, 1, cup.star)
    cup.play_week()
    assert not on_sheet(cup, 2, cup.star)
    assert not cup.star.absences


def on_sheet(cup, week, player):
    game = next(
        each
        for each in fixtures(cup.league.season, "league")
        if each.week == week and player.club in each.clubs
    )
    sheets = [seat.sheet for seat in cup.games[game.game][0].seats]
    return any(
        each["id"] == player.id for sheet in sheets for each in sheet["starters"] + sheet["bench"]
    )


def test_keeping_back_a_tired_player_costs_nothing():
    cup = Internationals()
    cup.star.counters["stamina"] = 21
    cup.release(withhold=[cup.star.id])

    cup.play_week()

    assert not cup.noted(Barred)


def test_a_club_s_latest_choice_stands_until_the_player_moves():
    cup = Internationals()
    star, former = cup.star, cup.star.club
    cup.release(consent=[star.id])
    cup.release(withhold=[star.id])
    assert choices(cup.league, former) == ([], [star.id])

    buyer = next(club.id for club in cup.league.member_clubs() if club.id != former)
    cup.office.note(PlayerMoved(player=star.id, former=former, club=buyer, reason=""))

    assert choices(cup.league, buyer) == ([], [])
    assert cup.picks_star()


def test_a_nation_has_no_morale_clubman_average_or_assistants():
    cup = Internationals()
    for player in cup.league.players.values():
        player.counters["games"] = 50

    cup.play_week()

    opening = cup.games[cup.match.game][0]
    sheet = opening.seats[0].sheet
    assert [Decimal(sheet[each]) for each in ("morale", "cma", "physio", "scout")] == [0] * 4
    assert opening.context == {"neutral": True}


def test_an_international_earns_a_cap_and_its_injury_keeps_him_from_his_club():
    cup = Internationals()
    cup.befalls_star("injury", leaves_field=1, stamina_lost=3, games_out=3, retires=0)

    cup.play_week()

    assert cup.noted(Injured)[0].club == cup.star.club
    assert [cup.star.counters[each] for each in ("caps", "games", "stamina")] == [1, 0, 27]
    assert cup.star.games_out("injury") == 2


def test_ten_international_points_cost_the_next_international_and_no_club_match():
    cup = Internationals()
    cup.befalls_star("send_off")

    cup.play_week()
    cup.upset = lambda fixture: None

    assert (cup.star.disciplinary_points, cup.star.games_out("suspension", "world_cup")) == (0, 1)
    assert on_sheet(cup, 1, cup.star)
    cup.play_next_international()
    seat = cup.games[cup.match.game][0].seats[cup.match.clubs.index(cup.nation.id)]
    assert cup.star.id not in [each["id"] for each in seat.sheet["starters"] + seat.sheet["bench"]]
    assert not cup.star.absences


def test_an_international_record_and_its_ban_outlast_the_season():
    cup = Internationals()
    cup.befalls_star("booking")
    for _ in range(3):
        cup.play_next_international()

    close_season(cup.office)

    (ban,) = cup.noted(Barred)
    assert (ban.games, len(ban.because)) == (1, 3)
    assert sum(cup.star.separate_discipline["world_cup"].values()) == 12
    assert cup.star.games_out("suspension", "world_cup") == 1


def test_a_club_ban_neither_stops_an_international_nor_is_served_by_it():
    cup = Internationals()
    star = cup.star
    cup.office.note(
        Suspended(club=star.club, player=star.id, games=2, reason="", cause="", rule="")
    )
    assert cup.picks_star()

    cup.play_week()

    assert star.games_out("suspension") == 1
