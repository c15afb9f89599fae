import pytest
from django.forms import model_to_dict

from games.prepared import prepared
from league.access.models import Account, Token

pytestmark = pytest.mark.django_db


@prepared
def accounts(name, after):
    return Account.objects.filter(id__gt=after, founder=True, name=name).order_by("id")


@prepared
def made_at(account):
    return Token.objects.filter(account=account).values_list("name", "created_at")


@prepared
def names():
    return Account.objects.order_by("-id").values_list("name", flat=True)[:2]


def test_each_call_has_its_own_arguments_and_they_stay_text():
    sly = "100%s'; --"
    first, second, _, odd = (
        Account.objects.create(name=name, founder=founder)
        for name, founder in [("Ana", True), ("Ana", True), ("Ana", False), (sly, True)]
    )
    assert accounts("Ana", 0) == [first, second]
    assert accounts("Ana", first.id) == [second]
    assert [model_to_dict(each) for each in accounts(sly, 0)] == [model_to_dict(odd)]
    assert accounts("Bo", 0) == []
    assert names() == [sly, "Ana"]


def test_values_come_back_in_their_own_types():
    account = Account.objects.create(name="Ana", founder=True)
    token = Token.objects.create(account=account, name="Phone", digest="d")
    assert made_at(account.id) == [("Phone", token.created_at)]
    assert accounts("Ana", 0)[0].founder is True
