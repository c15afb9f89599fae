import pytest

from rules.season import entries
from rules.season.facts import OrdersMissed, PlayerLeft
from rules.season.inputs import RoleGranted
from rules.season.rulings.acts import GameVoided
from tests.rules.season.paper_league import PaperLeague
from tests.rules.season.reported.tabletop import cause_of, faults, settle, side_of


@pytest.fixture
def paper():
    return PaperLeague()


@pytest.fixture
def match(paper):
    return paper.next_fixture("club-1")


def test_scorers_and_cards_count_for_the_players_who_are_named(paper, match):
    first, second, third = paper.league.squad(match.home)[:3]
    home = {
        "played": [third.id],
        "goals": [{"player": first.name}, {"player": first.id}],
        "offences": [{"player": second.id, "kind": "booking"}],
    }

    settle(paper, match, score=[3, 1], home=home)

    tallies = paper.league.season.tallies["league"][match.home]
    assert {player: (each.games, each.stats) for player, each in tallies.items()} == {
        first.id: (1, {"goals": 2, "shots": 2}),
        second.id: (1, {"bookings": 1}),
        third.id: (1, {}),
    }
    assert paper.league.season.places[1][0] == match.home


def test_a_send_off_bans_a_player_and_the_next_reported_match_serves_the_ban():
    paper = PaperLeague(send_off_points=10)
    match, player = paper.next_fixture("club-1"), paper.league.squad("club-1")[5]
    cards = [{"player": player.id, "kind": kind} for kind in ("booking", "send_off")]

    settle(paper, match, score=[0, 0], **{side_of(match, "club-1"): {"offences": cards}})

    (points,), (ban,) = map(paper.noted, (entries.DisciplinaryPointsAdded, entries.Suspended))
    assert (points.points, ban.games, ban.rule) == (10, 1, "17.1")
    incident = cause_of(paper, ban)
    assert (incident.type_name(), incident.kind) == ("incident_reported", "send_off")

    paper.play_week()
    match = paper.next_fixture("club-1")
    side = side_of(match, "club-1")
    assert faults(paper, match, score=[1, 1], **{side: {"played": [player.id]}}) == {
        f"{side}.played[0]": f"{player.name} is suspended for 1 more game, and cannot have played."
    }
    settle(paper, match, score=[1, 1])
    assert not player.absences


def test_injuries_cost_games_and_stamina_and_may_end_a_career(paper, match):
    hurt, finished = paper.league.squad(match.away)[3:5]
    stamina = hurt.counters["stamina"] - paper.league.options["match_stamina"]
    injuries = [
        {"player": hurt.id, "games": 3, "stamina": 4},
        {"player": finished.id, "games": 0, "retires": True},
    ]

    settle(paper, match, score=[0, 0], away={"injuries": injuries})

    assert (hurt.games_out("injury"), hurt.counters["stamina"]) == (3, stamina - 4)
    assert [cause_of(paper, each).name for each in paper.noted(entries.Injured)] == [
        hurt.name,
        finished.name,
    ]
    assert [each.player for each in paper.noted(PlayerLeft)] == [finished.id]


def test_nobody_misses_orders_for_it_and_its_gate_is_paid_once(paper, match):
    for member, club in enumerate(paper.league.clubs, start=1):
        paper.enter(RoleGranted(by="test", member=member, role="manager", club=club))
    settle(paper, match, score=[2, 0])

    paper.play_week()

    missed = {each.club for each in paper.noted(OrdersMissed)}
    assert missed == set(paper.league.clubs) - set(match.clubs)
    assert not [each for each in paper.noted(entries.Fined) if each.club in match.clubs]
    gates = [each.club for each in paper.noted(entries.Paid) if each.account == "gates"]
    assert gates.count(match.home) == 1
    assert paper.league.clubs[match.home].counters["morale"] == 2


def test_every_fault_is_named_by_its_field(paper, match):
    ours, theirs = (paper.league.squad(club)[0] for club in match.clubs)
    home = {
        "played": [ours.id, ours.name],
        "goals": [{"player": ours.id, "assists": [ours.id]}, {"player": ours.id}],
        "offences": [
            {"player": theirs.name, "kind": "booking"},
            {"player": ours.id, "kind": "yellow"},
            {"kind": "send_off"},
        ],
        "suspensions": [{"player": ours.id, "games": 1}],
        "injuries": [{"player": "Qqqq", "games": 1}],
    }
    club = paper.league.clubs[match.home].name

    assert faults(paper, match, score=[1, 0], overtime=True, shootout=[4, 3], home=home) == {
        "overtime": "A match has no extra time.",
        "shootout": "There is one only if a tie is level after its last match.",
        "home.played[1]": "It repeats home.played[0].",
        "home.goals[0].assists": "This sport counts no assists.",
        "home.goals[1]": f"{club} scored 1 goal in play, but the report lists 2.",
        "home.offences[0]": f"{theirs.name} does not play for {club}.",
        "home.offences[1].kind": "It must be one of: booking, send_off.",
        "home.offences[2]": "It must name a player.",
        "home.suspensions[0]": "A report in this sport has no such part.",
        "home.injuries[0]": f'{club} has no player "Qqqq".',
    }


def test_a_report_of_the_wrong_shape_is_refused_by_field(paper, match):
    found = faults(paper, match, score=[-1, "2"], hom={}, away={"goals": [{"player": 1.5}, 7]})

    assert list(found) == ["score[0]", "score[1]", "hom", "away.goals[0].player", "away.goals[1]"]


def test_a_level_cup_final_needs_a_shoot_out_which_decides_the_cup():
    paper = PaperLeague(sizes=(4, 4), cup=True)
    while not (
        finals := [each for each in paper.league.season.this_turn() if each.phase == "final"]
    ):
        paper.play_turn()
    (final,) = finals

    assert "needs a winner" in faults(paper, final, score=[1, 1])["shootout"]
    assert "level" in faults(paper, final, score=[1, 1], shootout=[3, 3])["shootout"]
    settle(paper, final, score=[1, 1], shootout=[3, 4])

    assert list(paper.league.season.competitions["cup"].placed(1)) == [final.away]


def test_voiding_it_takes_back_its_goals_bans_and_retirements():
    paper = PaperLeague(send_off_points=10)
    match = paper.next_fixture("club-1")
    scorer, finished = paper.league.squad(match.home)[3:5]
    home = {
        "goals": [{"player": scorer.id}],
        "offences": [{"player": scorer.id, "kind": "send_off"}],
        "injuries": [{"player": finished.id, "games": 0, "retires": True}],
    }
    settle(paper, match, score=[1, 0], home=home)

    paper.enter(GameVoided(by="test", game=match.game, reason="It was never played."))

    tallies = paper.league.season.tallies["league"][match.home].values()
    assert not any(each.games or each.stats.get("goals") for each in tallies)
    assert (scorer.absences, scorer.disciplinary_points) == ([], 0)
    assert finished.id in paper.league.players
