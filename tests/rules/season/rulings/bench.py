"""Making rulings in a paper league, and reading what they may change."""

from games.rulebooks import revisions
from rules.season.replay import ReplayClerk
from rules.season.rulings.acts import HiddenRatings
from rules.season.rulings.kinds import KINDS
from rules.season.state import LEAGUE
from rules.season.week import open_games
from tests.rules.season.paper_league import lines_of


def rule(paper, kind, **terms):
    """Make a ruling, play any game that it starts at once, and return its number."""
    waiting = {fixture.game for fixture in paper.league.season.frozen()}
    seq = paper.enter(KINDS[kind](by="test", reason="Upheld", **terms))
    for fixture in paper.league.season.frozen():
        if fixture.dice_of and fixture.game not in waiting:
            paper._finish(fixture.game)
    if not paper.league.season.locked:
        open_games(paper.clerk)
    return seq


def reverse(paper, seq):
    return rule(paper, "reverse", ruling=seq)


def any_ruling(dice, league):
    """Return a kind and its terms. The rules may well refuse it."""

    def one(things):
        return dice.choice(list(things))

    clubs = [club.id for club in league.member_clubs()]
    club, amount = one(clubs), one([-3, -1, 1, 2])
    fixtures = league.season.fixtures.values()
    begun = [each for each in fixtures if not each.is_to_come] or [*fixtures]
    over = one(one([begun, sorted(begun, key=lambda each: each.week)[-4:]]))
    coming, either = one(to_come(league) or [over]), one([over, *to_come(league)[:1]])
    places = tuple(dice.sample(range(1, len(either.seats) + 1), len(either.seats)))
    score = tuple(one(range(4)) for _ in either.clubs)
    rulings = [
        ("void", {"game": over.game}),
        ("replay", {"game": over.game}),
        ("replay", {"game": over.game, "same_dice": True}),
        ("award", {"game": either.game, "score": score, "places": places}),
        ("postpone", {"game": coming.game}),
        ("dispensation", {"game": coming.game, "club": coming.home}),
        ("deduct_points", {"club": club, "points": amount}),
        ("fine", {"club": club, "amount": amount}),
        ("swap_nations", {"club": club, "partner": one(clubs)}),
    ]
    if league.players:
        absent = [each for each in league.players.values() if each.absences]
        player = one([*absent, *league.squad(club)[:2]])
        who = {"club": player.club, "player": player.id}
        ratings = {"nsl": "5"} if "nsl" in player.card else {"games": 7}
        hidden = HiddenRatings(values={"ethic": 1}) if "nsl" in player.card else None
        rulings += [
            ("suspend", who | {"games": amount}),
            ("correct_injury", who | {"games": one(range(3))}),
            ("correct_player", who | {"name": "Zed Quill", "ratings": ratings, "hidden": hidden}),
        ]
    return one(rulings)


def books(league):
    """Return all that a ruling and its reversal must leave as they found it."""
    season = league.season
    return {
        "results": {
            each.game: (each.score, each.places, each.results)
            for each in season.fixtures.values()
            if each.score
        },
        "to come": {each.game: (each.week, each.clubs) for each in to_come(league)},
        "places": dict(season.places),
        "adjustments": {club: points for club, points in season.adjustments.items() if points},
        "groups": {
            (each.id, name): group.rows
            for each in season.competitions.values()
            for name, group in each.groups.items()
        },
        "balances": {club.id: club.balance for club in league.clubs.values()},
        "nations": {club.id: (club.linked, club.selectors) for club in league.clubs.values()},
        "players": {
            each.id: repr((each.name, each.card, each.hidden, each.absences, each.position))
            + repr(sorted(each.discipline.items()))
            for each in league.players.values()
        },
        "statistics": {
            (competition, club, player): (tally.games, {k: v for k, v in tally.stats.items() if v})
            for competition, clubs in season.tallies.items()
            for club, tallies in clubs.items()
            for player, tally in tallies.items()
        },
    }


def played(league):
    return [each for each in league.season.fixtures.values() if each.stage == "played"]


def to_come(league):
    return [each for each in league.season.fixtures.values() if each.is_to_come]


def league_games_of(league, club):
    fixtures = league.season.fixtures.values()
    return [each for each in fixtures if each.competition == LEAGUE and club in each.clubs]


def assert_replays(paper):
    clerk = ReplayClerk(lines_of(paper.events), revisions)
    for _ in clerk.decisions():
        pass
    assert books(clerk.league) == books(paper.league)
