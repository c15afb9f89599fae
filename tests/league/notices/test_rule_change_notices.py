from league.commands.friendlies import schedule_friendly
from league.commands.options import set_options
from league.commands.payments import make_payment


def test_a_rule_change_is_announced_to_all_with_its_values(harbour, inbox):
    set_options(harbour, {"points_for_win": 2})

    mail = inbox.take()

    assert sorted(mail) == ["carla", "mo"]
    assert "points_for_win: was 3; becomes 2" in mail["mo"][0].body


def test_a_club_hears_of_its_own_payments_and_friendlies(harbour, inbox):
    make_payment(harbour, 5, "Grant", payee="united")
    assert inbox.subjects() == {}

    schedule_friendly(harbour, "united", "rovers")
    assert inbox.subjects() == {"mo": ["News of a friendly"]}
