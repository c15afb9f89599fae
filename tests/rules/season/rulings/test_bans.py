"""The shipped chart gives a ban of one game at 10 points. Here a booking is worth 5."""

from rules.core.game import Incident, Outcome, StatLine
from rules.football import outcome as told
from rules.season.entries import Suspended
from tests.rules.season.form_book import FormBook
from tests.rules.season.rulings.bench import assert_replays, league_games_of, reverse, rule

CLUB = "club-1"


def season_of(*incidents):
    """One player of the club meets with each of the incidents, a week apart."""

    def upset(fixture):
        kind = incidents[fixture.week - 1] if fixture.week <= len(incidents) else None
        if CLUB not in fixture.clubs or kind is None:
            return None
        values = {told.RETIRES: 1, told.GAMES_OUT: 0, told.STAMINA_LOST: 0, told.LEAVES_FIELD: 1}
        incident = Incident(kind=kind, club=CLUB, player=1, seq=2, values=values)
        return Outcome(score=(1, 1), lines=(StatLine(club=CLUB, player=1),), incidents=(incident,))

    book = FormBook(upset=upset, booking_points=5)
    book.play_until(len(incidents) + 1)
    return book, [each.game for each in league_games_of(book.league, CLUB)]


def record(book):
    player = book.league.players[1]
    return player.disciplinary_points, player.games_out("suspension")


def test_voiding_an_earlier_card_lifts_the_ban_that_a_later_one_brought():
    book, games = season_of(told.BOOKING, told.BOOKING)
    assert record(book) == (10, 1)

    void = rule(book, "void", game=games[0])
    assert record(book) == (5, 0)

    reverse(book, void)
    assert record(book) == (10, 1)
    assert len(book.noted(Suspended)) == 1


def test_a_ban_is_not_restored_while_another_of_its_cards_is_void():
    book, games = season_of(told.BOOKING, told.BOOKING)
    second, first = (rule(book, "void", game=game) for game in (games[1], games[0]))

    reverse(book, second)
    assert record(book) == (5, 0)

    reverse(book, first)
    assert record(book) == (10, 1)


def test_a_later_card_takes_over_the_ban_and_what_was_served_is_not_served_again():
    book, games = season_of(told.BOOKING, told.BOOKING, None, told.BOOKING)
    assert record(book) == (15, 0)

    rule(book, "void", game=games[0])

    assert record(book) == (10, 0)
    assert [ban.cause for ban in book.noted(Suspended)] == [f"{games[1]}#2", f"{games[3]}#2"]
    assert_replays(book)


def test_a_card_that_comes_back_can_bring_a_ban_that_was_never_imposed():
    book, games = season_of(told.BOOKING)
    book.upset = season_of(None, told.BOOKING)[0].upset
    void = rule(book, "void", game=games[0])
    book.play_week()
    assert record(book) == (5, 0)

    reverse(book, void)

    assert record(book) == (10, 1)


def test_a_career_that_ended_in_a_void_game_goes_on():
    book, games = season_of(told.INJURY)
    assert 1 not in book.league.players

    void = rule(book, "void", game=games[0])
    assert book.league.clubs[CLUB].squad[0] == book.league.players[1].id == 1

    reverse(book, void)
    assert 1 not in book.league.players
    assert_replays(book)


def test_cards_of_a_closed_season_stay_wiped_when_their_game_is_restored():
    book, games = season_of(told.BOOKING, told.BOOKING)
    void = rule(book, "void", game=games[1])
    book.play_season()

    reverse(book, void)

    assert record(book) == (0, 0)
    assert_replays(book)


def test_a_ban_that_was_served_is_not_served_again_after_a_replay_with_the_same_dice():
    book, games = season_of(told.BOOKING, told.BOOKING, None)
    assert record(book) == (10, 0)

    rule(book, "replay", game=games[0], same_dice=True)

    assert len(book.noted(Suspended)) == 2
    assert record(book) == (10, 0)
    assert_replays(book)
