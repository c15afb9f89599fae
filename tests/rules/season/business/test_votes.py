from rules.season.business.honours import present_award, winners
from rules.season.business.votes import AwardChosen, BallotRevealed
from rules.season.entries import Honoured
from rules.season.seals import all_revealed
from tests.rules.season.business.town import FOOTBALL, FREE, Town, refused


def present(town, key):
    """Pass the season's last deadline, and give one award."""
    town.season.week = town.season.weeks
    town.lock()
    award = next(each for each in FOOTBALL.awards(town.league) if each.key == key)
    present_award(town.office, award, winners(town.league, award, FOOTBALL.award_leaders))
    return [(each.club, each.citation, each.prize) for each in town.noted(Honoured)]


def test_votes_stay_sealed_from_the_week_they_are_cast_until_the_last_deadline():
    town = Town(**FREE)
    town.vote("ayr", pressman="Cork")
    town.end_week()
    town.vote("bray", pressman="cork")
    town.vote("cork", pressman="ayr")
    town.end_week()
    assert not town.noted(BallotRevealed)

    assert present(town, "pressman") == [("cork", "2 votes", 35_000)]
    assert town.gains() == {"cork": 35_000}
    assert "ballot" not in town.seen_by("deal")


def test_a_manager_has_one_vote_and_his_last_ballot_counts():
    town = Town()
    town.vote("ayr", pressman="bray")
    town.vote("ayr", pressman="cork")

    assert present(town, "pressman") == [("cork", "1 vote", 35_000)]


def test_tied_winners_share_the_prize_rounded_down():
    town = Town()
    for voter, choice in (("ayr", "bray"), ("bray", "cork"), ("cork", "ayr")):
        town.vote(voter, tactician=choice)

    present(town, "tactician")

    assert town.gains() == {"ayr": 16_666, "bray": 16_666, "cork": 16_666}


def test_with_no_votes_nothing_is_given():
    town = Town()
    town.vote("ayr", trade="bray")

    assert (present(town, "pressman"), town.gains()) == ([], {})


def test_a_ballot_is_refused_with_every_fault():
    with refused("bad_ballot") as faults:
        Town().vote("ayr", pressman="Ayr", trade="Brey", presman="bray", rookie="bray")

    assert faults["pressman"] == "A manager cannot vote for himself."
    assert 'Did you mean "Bray"?' in faults["trade"]
    assert 'Did you mean "pressman"?' in faults["presman"]
    assert "decided by a vote" in faults["rookie"]


def test_a_vote_for_oneself_that_reaches_the_log_is_not_counted():
    town = Town()
    town.business.ballots["ayr"] = '{"pressman":"ayr"}'

    assert present(town, "pressman") == []


def test_a_club_with_no_manager_has_no_vote():
    town = Town()
    town.clubs["ayr"].managed = False

    with refused("no_manager"):
        town.vote("ayr", pressman="bray")


def test_the_last_deadline_closes_the_vote_and_waits_for_the_ballots_as_sealed():
    town = Town()
    town.vote("ayr", pressman="bray")
    town.season.week, town.season.locked = town.season.weeks, True

    assert not all_revealed(town.league)
    with refused("vote_closed"):
        town.vote("bray", pressman="ayr")
    with refused("broken_seal"):
        town.clerk.enter(BallotRevealed(club="ayr", salt="salt", votes='{"pressman":"cork"}'))


def test_the_commissioner_names_a_manager_of_the_year_and_may_change_his_mind():
    town = Town()
    for club in ("cork", None, "deal"):
        town.clerk.enter(AwardChosen(by="test", award="manager_of_year_2", club=club))

    assert present(town, "manager_of_year_2") == [("deal", "", 50_000)]


def test_the_commissioner_chooses_only_his_own_awards_and_within_their_divisions():
    with refused("wrong_division"):
        Town().clerk.enter(AwardChosen(by="test", award="manager_of_year_1", club="deal"))
    with refused("no_such_award"):
        Town().clerk.enter(AwardChosen(by="test", award="pressman", club="deal"))
