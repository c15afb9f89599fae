import pytest
from django.utils import timezone

from league.access.links import DeadLink
from league.access.models import Account
from league.commands.first_run import adopt_league, welcome_owner
from league.commands.signing_in import sign_in
from league.queries.people import members
from tests.league.access.cast import person, secret_of


def welcome(*, asked=False):
    return welcome_owner(asked=asked, now=timezone.now())


def follow(welcomed):
    return sign_in(secret_of(welcomed.link), "Browser", now=timezone.now())


def test_an_empty_install_gets_one_owner_whose_newest_link_alone_works(db):
    first, second = welcome(), welcome()

    with pytest.raises(DeadLink):
        follow(first)
    follow(second)
    assert second.league is None
    assert [account.founder for account in Account.objects.all()] == [True]


def test_once_he_has_come_in_there_is_a_link_only_if_it_is_asked_for(db):
    follow(welcome())

    assert welcome() is None
    assert follow(welcome(asked=True)).name == "Commissioner"


def test_an_install_that_has_people_gets_no_owner_unasked(db):
    person("Ana")

    assert welcome() is None
    assert Account.objects.count() == 1


def test_an_adopted_league_has_him_as_its_one_commissioner(harbour):
    adopt_league("harbour")
    adopt_league("harbour")

    assert [member.roles for member in members(harbour)] == [["commissioner"]]
    assert welcome().league == "harbour"
