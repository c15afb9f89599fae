"""Two people at once, on a database that really commits."""

from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

import pytest
from django.db import connection
from django.utils import timezone

from league.access.models import Account
from league.commands.signing_in import print_sign_in
from tests.league.access.cast import account_of, cast_of, done, mail_to, path_of, person, roles
from tests.league.world import Api, found

pytestmark = pytest.mark.usefixtures("committing_db")

ANYONE = Api("harbour")


def at_once(*requests):
    start = Barrier(len(requests))

    def send(request):
        api, *what = request
        start.wait()
        try:
            return api.send(*what).status_code
        finally:
            connection.close()

    with ThreadPoolExecutor(len(requests)) as pool:
        return sorted(pool.map(send, requests))


def test_an_invitation_used_by_several_at_once_lets_one_in():
    cast = cast_of(found())
    link = done(cast.commissioner, "POST", "invitations/", {"role": "auditor"})["link"]

    statuses = at_once(*[(ANYONE, "POST", path_of(link), {"name": "Nia"})] * 4)

    assert statuses == [201, 404, 404, 404]
    assert Account.objects.filter(name="Nia").count() == 1


def test_a_sign_in_link_used_by_several_at_once_gives_one_token():
    link = print_sign_in(account_of(person("Ana")), now=timezone.now()).link

    assert at_once(*[(ANYONE, "POST", path_of(link))] * 4) == [201, 404, 404, 404]


def test_requests_that_come_at_once_do_not_get_past_the_limit(settings, time_machine):
    settings.COMMISH_SENDS_MAIL = True
    time_machine.move_to("2031-03-07 10:05Z")
    person("Ana")

    statuses = at_once(*[(ANYONE, "POST", "/sign-in/", {"email": "ana@example.org"})] * 7)

    assert statuses == [202] * 5 + [429] * 2
    assert len(mail_to("ana@example.org")) == 5


def test_of_two_commissioners_who_leave_at_once_one_stays():
    cast = cast_of(found())
    done(cast.commissioner, "POST", "members/2/roles/", {"role": "commissioner"})

    statuses = at_once(
        (cast.commissioner, "DELETE", "/me/"), (cast.manager, "DELETE", "members/2/")
    )

    assert statuses == [204, 409]
    assert [held[0] for held in roles().values()] == ["commissioner"]
