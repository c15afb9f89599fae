"""What a fork says of a league whose history is known."""

from contextlib import contextmanager

import msgspec
import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from games import log
from games.models import VaultItem
from games.rulebooks import rulebook
from league.batches.worker import run_batches
from league.commands.advancing import advance
from league.commands.orders import send_orders
from league.commands.reports import answer_report, send_report
from league.commands.rulings import make_ruling
from league.projections.snapshots import load_league
from league.whatif.forks.batch import WhatIf, what_if
from league.whatif.forks.fork import Fork
from league.whatif.forks.planning import plan_fork
from league.whatif.forks.starting_points import real_answers, team_sheet
from league.whatif.supposing import AlteredRuling, NewAnswer, NewOrders, NewRuling, Supposition
from rules.core.errors import Refused
from tests.league.access.cast import done
from tests.league.stored import stored
from tests.league.waiting import tables
from tests.league.world import Api, found

GAME = "harbour.1.1"
DERBY = [("Rovers", "United")]


def ask(viewer, **supposed):
    return what_if(viewer, Supposition(**supposed))


def rule(viewer, kind, **terms):
    return int(make_ruling(viewer, kind, "Upheld", **terms).event.partition("#")[2])


def points(both):
    (table,) = both.tables
    return {row.club: row.fork.points - row.real.points for row in table.rows}


def report(viewer, game, score):
    sent = send_report(viewer, game, {"score": score}, now=timezone.now())
    answer_report(viewer, sent.id, "confirmed", now=timezone.now(), own=True)


@contextmanager
def touching_nothing():
    before = stored()
    with CaptureQueriesContext(connection) as queries:
        yield
    assert not [each for each in queries if VaultItem._meta.db_table in each["sql"]]
    assert stored() == before


@pytest.fixture
def derby(db):
    """Rovers and United have played the first of their games."""
    viewer = found(divisions=DERBY)
    advance(viewer, weeks=1)
    return viewer


def test_a_deduction_is_left_out_altered_or_added(derby):
    docked = rule(derby, "deduct_points", club="Rovers", points=5)
    added = NewRuling(kind="deduct_points", terms={"club": "United", "points": "2"})

    with touching_nothing():
        left_out = ask(derby, leave_out=(docked,))
        altered = ask(derby, alter=(AlteredRuling(event=docked, terms={"points": 1}),))
        both = ask(derby, leave_out=(docked,), rulings=(added,))

    assert points(left_out) == {"Rovers": 5, "United": 0}
    assert points(altered) == {"Rovers": 4, "United": 0}
    assert points(both) == {"Rovers": 5, "United": -2}
    parting = altered.parting
    assert (parting.real, parting.fork) == (
        "Rovers lost 5 points in the table.",
        "Rovers lost 1 point in the table.",
    )
    assert (left_out.games, left_out.money, left_out.lapsed) == ([], [], [])


def test_a_later_ruling_on_one_that_was_left_out_no_longer_applies(derby):
    first = rule(derby, "fine", club="Rovers", amount=700)
    second = rule(derby, "fine", club="United", amount=300)
    reversals = [rule(derby, "reverse", ruling=each) for each in (second, first)]
    rule(derby, "reverse", ruling=reversals[0])

    both = ask(derby, leave_out=(second,))
    shifted = ask(derby, leave_out=(first,))

    assert [(it.club, it.change) for it in both.money] == [("United", 300)]
    assert [it.why for it in both.lapsed] == ["There was no such ruling."] * 2
    assert both.lapsed[0].event == f"harbour#{reversals[0]}"
    assert (shifted.money, len(shifted.lapsed)) == ([], 1)


def test_reported_results_stand_and_a_game_that_nobody_played_is_rolled(db):
    viewer = found(divisions=DERBY, wait_for_reports="always")
    report(viewer, GAME, [2, 1])
    advance(viewer, weeks=1)
    winner = load_league("harbour").league.fixture(GAME).home.title()
    postponed = rule(viewer, "postpone", game="harbour.1.2")
    advance(viewer, weeks=1)

    richer = ask(viewer, options={"points_for_win": "10"})
    on_time = ask(viewer, leave_out=(postponed,))

    assert (points(richer)[winner], richer.games, richer.games_replayed) == (7, [], 0)
    (game,) = on_time.games
    assert (game.game, game.real, on_time.games_replayed) == ("harbour.1.2", "not yet played", 1)


def test_a_ban_keeps_a_player_out_and_an_award_changes_only_its_game(derby):
    striker = load_league("harbour").league.squad("rovers")[-1]
    ban = NewRuling(kind="suspend", terms={"club": "rovers", "player": striker.id, "games": 4})
    award = NewRuling(kind="award", terms={"game": GAME, "score": "0-19"})

    banned, awarded = ask(derby, week=1, rulings=(ban,)), ask(derby, rulings=(award,))

    given = [
        (it.only_in, it.week, it.games) for it in banned.suspensions if it.player == striker.name
    ]
    assert given == [("fork", 1, 4)]
    assert [(it.game, it.fork) for it in awarded.games] == [(GAME, "0-19")]
    assert (awarded.games_replayed, awarded.injuries, awarded.suspensions) == (0, [], [])


def test_other_orders_are_played_and_the_same_ones_change_nothing(derby):
    sheet = team_sheet(derby, GAME, "rovers")
    weaker = sheet.replace(*weakening(derby, sheet))

    same = ask(derby, orders=(NewOrders(game=GAME, club="Rovers", orders=sheet),))
    other = ask(derby, orders=(NewOrders(game=GAME, club="Rovers", orders=weaker),))

    assert (same.parting, same.headline) == (None, "Nothing would have come of it.")
    assert (other.games_replayed, other.forked.week) == (1, 1)


def weakening(viewer, sheet):
    """Return a starter, and a player of his position who was not picked."""
    squad = load_league("harbour").league.squad("rovers")
    spare = next(it for it in squad if it.name not in sheet and it.position != "GK")
    starter = next(it for it in squad if it.name in sheet and it.position == spare.position)
    return starter.name, spare.name


def test_a_supposed_replay_with_the_same_dice_is_what_the_ruling_would_give(derby):
    sheet = team_sheet(derby, GAME, "rovers")
    terms = {"game": GAME, "same_dice": True}
    terms["orders"] = {"rovers": sheet.replace(*weakening(derby, sheet))}

    fork = Fork(plan_fork(derby, Supposition(rulings=(NewRuling(kind="replay", terms=terms),))))
    fork.run()
    rule(derby, "replay", **terms)

    real = load_league("harbour").league
    assert fork.story.league.season.tallies == real.season.tallies
    assert real.fixture("harbour.1.3").score == fork.story.league.fixture("harbour.1.3").score


def test_nothing_that_is_still_sealed_reaches_a_fork(derby):
    league = load_league("harbour").league
    (fixture,) = league.season.this_turn()
    draft = msgspec.to_builtins(rulebook("football").draft_orders(league, fixture, "rovers"))
    send_orders(derby, fixture.game, "rovers", draft | {"nonce": "hush"}, now=timezone.now())
    kept = [value.encode() for value in VaultItem.objects.values_list("value", flat=True)]

    with touching_nothing():
        fork = Fork(plan_fork(derby, Supposition(season=1, options={"home_bonus_percent": 25})))
        fork.run()

    history = msgspec.json.encode([fork.clerk.table.events, fork.clerk.league])
    assert not [secret for secret in (*kept, b"hush") if secret in history]
    assert fork.clerk.league.fixture(fixture.game).stage == "open"


@pytest.mark.slow
def test_a_board_in_play_lends_nothing_and_a_finished_one_takes_another_answer(db):
    boss, managers = tables.board(managed=("rovers",))
    in_play = ask(boss, season=1, options={"answer_hours": 5})
    with pytest.raises(Refused, match="has not been played"):
        real_answers(boss, "pond.1.1")
    tables.answer(managers["rovers"], tables.asked(managers["rovers"]))
    advance(boss, weeks=1, take_defaults=True)
    first = real_answers(boss, "pond.1.1")[0]

    other = ask(boss, answers=(NewAnswer(event=first.event, answer=first.others[0]),))
    same = ask(boss, answers=(NewAnswer(event=first.event, answer=first.answer),))

    assert (in_play.games, in_play.games_replayed) == ([], 0)
    assert (same.games_replayed, same.parting) == (1, None)
    assert other.parting is not None
    with pytest.raises(Refused, match="is not one of"):
        ask(boss, answers=(NewAnswer(event=first.event, answer="cheat"),))


def test_bad_changes_are_refused_with_their_cause(derby):
    def ruling(kind, **terms):
        return {"rulings": (NewRuling(kind=kind, terms=terms),)}

    bad = {
        "is no event 99,999": {"event": 99_999},
        "but not both": {"event": 5, "week": 1},
        "has no season 4": {"season": 4},
        "no week 30": {"week": 30},
        "from 1 to 5 seasons": {"seasons": 6},
        "at most 10 changes": {"leave_out": tuple(range(2, 13))},
        "nobody chose to do": {"leave_out": (1,)},
        "is no ruling": {"alter": (AlteredRuling(event=2, terms={}),)},
        'Did you mean "points_for_win"': {"options": {"points_for_wins": 2}},
        "no chart of that name": {"charts": {"odds.csv": ""}},
        "Choose from void": ruling("banish"),
        'Did you mean "points"': ruling("deduct_points", club="Rovers", point=1),
        "points: It must be a whole number": ruling("deduct_points", club="Rovers", points="a"),
        "club: It must be text": ruling("fine", club=[], amount=1),
        "whose player": ruling("suspend", player=1, games=1),
        "has not been played": {"orders": (NewOrders(game="harbour.1.2", club="Rovers"),)},
        "do not fit the side": {"orders": (NewOrders(game=GAME, club="Rovers", orders="{}"),)},
        "no answer to a question": {"answers": (NewAnswer(event=f"{GAME}#x", answer="a"),)},
    }

    for words, supposed in bad.items():
        with pytest.raises(Refused) as refusal:
            ask(derby, **supposed)
        assert words in str(refusal.value)


def test_an_auditor_asks_by_the_api_and_only_he_reads_the_answer(derby, commish, monkeypatch):
    auditor, boss = (Api.with_role(derby, role) for role in ("auditor", "commissioner"))
    body = {"rulings": [{"kind": "void", "terms": {"game": GAME}}]}
    head = log.tip("harbour")
    monkeypatch.setattr(WhatIf, "per_day", 1)

    job = done(auditor, "POST", "what-ifs/", body)
    run_batches()

    result = auditor.get(f"jobs/{job['id']}/")["result"]
    assert result == commish.json("what-if", "harbour", "--ruling", f"void game={GAME}")
    assert [(it["game"], it["fork"]) for it in result["games"]] == [(GAME, "void")]
    assert boss.get(f"jobs/{job['id']}/")["withheld"]
    assert auditor.send("POST", "what-ifs/", body).status_code == 429
    assert log.tip("harbour") == head


@pytest.mark.parametrize("season", [1, 2])
def test_another_chart_changes_the_games_that_read_it(derby, season):
    """By this chart everyone who plays is hurt, whatever his stamina."""
    if season == 2:
        advance(derby, seasons=1)
        advance(derby, weeks=1)
    risks = "".join(f"{stamina},100,99\n" for stamina in range(36, 0, -1))
    charts = {"injury_risk.csv": f"stamina,risk_percent,injury_die\n{risks}"}

    with touching_nothing():
        both = ask(derby, charts=charts)

    hurt = [each for each in both.injuries if each.only_in == "fork"]
    assert both.changes == ("The commissioner changed injury_risk.csv, at once.",)
    assert {(it.season, it.club) for it in hurt} == {(season, "Rovers"), (season, "United")}
    assert not both.stopped


def test_the_leagues_own_chart_changes_nothing(derby):
    own = load_league("harbour").league.charts["injury_risk.csv"]

    both = ask(derby, charts={"injury_risk.csv": own})

    assert (both.parting, both.games, both.injuries) == (None, [], [])
