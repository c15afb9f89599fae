import pytest

from rules.core.errors import Conflict
from rules.core.visibility import Sight
from rules.season.closing import SeasonEndApproved
from rules.season.entries import Honoured
from rules.season.rulings.acts import GameVoided
from rules.season.rulings.facts import LeftStanding
from rules.season.rulings.impact.notes import notes
from rules.season.rulings.impact.trial import try_out
from rules.season.state import LEAGUE
from tests.rules.season.form_book import FormBook, fixtures, pairs, won_by
from tests.rules.season.paper_league import PaperLeague
from tests.rules.season.rulings.bench import assert_replays, books, played, reverse, rule

PLAY_OFFS = "play_offs_2"


def after_the_semi_finals(**options):
    """Clubs 9 and 10 have beaten 12 and 11, and the final is open for orders."""
    book = FormBook(sizes=(6, 6), play_offs=True, meetings=1, **options)
    book.play_until(6)
    book.play_turn()
    semi = fixtures(book.league.season, PLAY_OFFS, "semi_final")[0]
    (final,) = fixtures(book.league.season, PLAY_OFFS, "final")
    assert (semi.clubs, final.clubs, final.stage) == (
        ("club-9", "club-12"),
        ("club-9", "club-10"),
        "open",
    )
    return book, semi, final


def test_correcting_a_semi_final_puts_the_true_winner_in_a_final_that_is_open_for_orders():
    book, semi, final = after_the_semi_finals()
    for club in final.clubs:
        book.send_orders(club, book.draft(club))

    rule(book, "award", game=semi.game, score=(0, 2))

    assert (final.clubs, list(final.seals)) == (("club-12", "club-10"), ["club-10"])
    season = book.play_season()
    assert season.competitions[PLAY_OFFS].placings == {
        "club-10": 1,
        "club-12": 2,
        "club-9": 3,
        "club-11": 3,
    }
    assert_replays(book)


def test_after_the_final_the_score_is_corrected_and_the_bracket_stands():
    book, semi, _ = after_the_semi_finals(approve_season_end=True)
    book.play_week()

    rule(book, "award", game=semi.game, score=(0, 2))

    assert semi.score == (0, 2)
    assert book.league.season.competitions[PLAY_OFFS].placed(1) == ["club-9"]
    assert [(each.what, each.club) for each in book.noted(LeftStanding)] == [("tie", "club-9")]


def test_a_final_waits_for_the_replay_of_a_semi_final_and_takes_its_winner():
    book, semi, final = after_the_semi_finals()
    book.upset = lambda fixture: won_by("club-12", fixture)

    rule(book, "replay", game=semi.game)
    assert (book.league.fixture(semi.replaced_by).week, final.week) == (6, 7)
    season = book.play_season()

    assert final.clubs == ("club-12", "club-10")
    assert season.moves["club-12"] == 1
    assert_replays(book)


def test_a_final_that_is_replayed_after_the_last_week_gives_the_season_another():
    book, _, final = after_the_semi_finals(approve_season_end=True)
    book.play_week()
    season = book.league.season
    book.upset = lambda fixture: won_by("club-10", fixture)

    rule(book, "replay", game=final.game)
    assert (season.played_out, season.week) == (False, 7)
    book.play_week()

    assert season.played_out
    assert season.competitions[PLAY_OFFS].placed(1) == ["club-10"]
    assert_replays(book)


def test_nobody_wins_a_final_that_is_void():
    book, _, final = after_the_semi_finals(approve_season_end=True)
    book.play_week()

    rule(book, "void", game=final.game)

    assert book.league.season.competitions[PLAY_OFFS].placed(1) == []


def test_play_offs_that_have_not_begun_are_seeded_again_from_a_corrected_table():
    book = FormBook(sizes=(6, 6), play_offs=True, meetings=1)
    book.play_until(6)
    season, before = book.league.season, books(book.league)
    game = next(it for it in fixtures(season, LEAGUE) if {*it.clubs} == {"club-8", "club-9"})

    award = rule(book, "award", game=game.game, score=won_by("club-9", game).score)
    assert pairs(season, PLAY_OFFS, "semi_final")[0] == ["club-8", "club-12"]

    reverse(book, award)
    assert books(book.league) == before


def test_play_offs_wait_for_a_league_game_that_is_postponed_past_the_last_round():
    book = FormBook(sizes=(6, 6), play_offs=True, meetings=1)
    book.play_until(5)
    game = book.next_fixture("club-9")

    rule(book, "postpone", game=game.game)
    season = book.play_season()

    assert (game.week, game.stage) == (6, "played")
    assert [each.week for each in fixtures(season, PLAY_OFFS)] == [7, 7, 8]
    assert season.competitions[PLAY_OFFS].placed(1) == ["club-9"]
    assert_replays(book)


def test_a_corrected_group_sends_its_true_winner_into_the_draw():
    book = FormBook(sizes=(8,), cup=True)
    book.play_until(7)
    cup = book.league.season.competitions["cup"]
    last = cup.groups["A"].rows[-1].club
    assert last not in cup.entrants

    for game in (each for each in fixtures(book.league.season, "cup") if last in each.clubs):
        rule(book, "award", game=game.game, score=won_by(last, game).score)

    drawn = [club for tie in pairs(book.league.season, "cup", "semi_final") for club in tie]
    assert last in drawn
    assert len({*drawn}) == 4
    assert book.play_season().competitions["cup"].placed(1)


def test_a_closed_season_keeps_its_table_and_has_no_replays():
    book = FormBook(meetings=1)
    book.play_season()
    tables, balances = books(book.league)["places"], books(book.league)["balances"]

    rule(book, "void", game="paper.1.1")

    assert books(book.league)["places"] == tables
    assert books(book.league)["balances"] != balances
    assert_replays(book)
    with pytest.raises(Conflict, match="Season 1 is closed"):
        rule(book, "replay", game="paper.1.1")


def test_a_final_board_seats_whoever_a_corrected_or_replayed_board_sends_through():
    paper = PaperLeague(sport="slapshot", sizes=(12,))
    paper.play_week()
    board, *_, final = paper.league.season.fixtures.values()
    last = board.seats[board.places.index(len(board.seats))]
    assert last not in final.seats

    upside_down = tuple(len(board.seats) + 1 - place for place in board.places)
    rule(paper, "award", game=board.game, score=board.score, places=upside_down)
    assert last in final.seats

    rule(paper, "replay", game=board.game)
    replay, season = paper.league.fixture(board.replaced_by), paper.play_season()
    assert (replay.week, final.week, final.stage) == (2, 3, "played")
    assert replay.seats[replay.places.index(1)] in final.seats
    assert season.places[1][0] == final.seats[final.places.index(1)]
    assert_replays(paper)


class Slugs:
    club = competition = game = player = staticmethod(str)


def warning_of_voiding(paper, fixture):
    trial = try_out(GameVoided(by="test", game=fixture.game, reason="Upheld"), paper.clerk)
    return next(note for note in notes(trial, Slugs, Sight()) if "will not wait" in note)


def test_a_preview_says_who_gains_by_a_void_game_in_a_tie():
    book, semi, final = after_the_semi_finals(approve_season_end=True)
    assert "level, so club-9 goes through" in warning_of_voiding(book, semi)
    book.play_week()
    assert "no title" in warning_of_voiding(book, final)

    rink = PaperLeague(sport="hockey", sizes=(2,), meetings=1, playoff_teams=2)
    while not (series := [it for it in played(rink.league) if it.phase]):
        rink.play_turn()
    assert "If its other games leave the tie level" in warning_of_voiding(rink, series[0])


def test_a_preview_says_that_a_void_board_sends_on_its_first_seats():
    paper = PaperLeague(sport="slapshot", sizes=(12,))
    paper.play_week()
    board = played(paper.league)[0]

    assert f"order of their seats: {board.seats[0]}, " in warning_of_voiding(paper, board)


def test_a_void_final_board_ranks_nobody_and_gives_no_title():
    paper = PaperLeague(sport="slapshot", sizes=(4,), approve_season_end=True)
    before = paper.league.season.places[1]
    paper.play_week()
    assert paper.league.season.places[1] != before

    rule(paper, "void", game="paper.1.1")

    assert paper.league.season.places[1] == before
    paper.enter(SeasonEndApproved(by="test", season=1))
    paper.play_turn()
    assert (paper.league.season.number, paper.noted(Honoured)) == (2, [])
