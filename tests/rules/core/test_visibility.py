import pytest
from msgspec import Struct

from rules.core.events import Choice, Fact, Roll
from rules.core.game import GameOpened, Seat, SecretRevealed
from rules.core.visibility import Audience, ForClub, Public, Record, Sight, redact

ANYONE = Sight()
ROVERS = Sight(clubs=["rovers"])
CITY = Sight(clubs=["city"])
AUDITOR = Sight(books=True)


class Report(Record, frozen=True, kw_only=True):
    club: Public[str] = "rovers"
    plan: ForClub[str] = "press"
    rating: int = 7


class Envelope(Struct, frozen=True):
    report: Report


class Folder(Record, frozen=True, kw_only=True):
    contents: Public[object]


class Undeclared(Fact, tag="undeclared", frozen=True, kw_only=True):
    club: Public[str]


@pytest.mark.parametrize(
    ("sight", "seen"),
    [
        (ANYONE, {"club": "rovers"}),
        (CITY, {"club": "rovers"}),
        (ROVERS, {"club": "rovers", "plan": "press"}),
        (AUDITOR, {"club": "rovers", "plan": "press", "rating": 7}),
    ],
)
def test_each_field_is_seen_by_its_audience_and_one_that_names_none_is_hidden(sight, seen):
    assert redact(Report(), sight) == seen


@pytest.mark.parametrize(
    "event",
    [
        Undeclared(club="rovers", rule="1"),
        Roll(purpose="shot", sides=6, value=1, who="rovers"),
        SecretRevealed(secret="00"),
    ],
)
def test_an_event_that_names_no_audience_is_only_in_the_books(event):
    assert redact(event, ANYONE) is None
    assert redact(event, ROVERS) is None
    assert redact(event, AUDITOR)


def test_a_choice_is_seen_by_its_club_under_its_stored_names():
    choice = Choice(purpose="corner", club="rovers", answer="left")

    assert redact(choice, ROVERS) == {
        "for": "corner",
        "club": "rovers",
        "answer": "left",
        "by": "",
        "missed": False,
    }
    assert redact(choice, CITY) is None


@pytest.mark.parametrize(
    ("contents", "seen"),
    [
        (Report(), {"club": "rovers"}),
        ((Report(),), [{"club": "rovers"}]),
        ({"week": [Report()]}, {"week": [{"club": "rovers"}]}),
        (Envelope(Report(plan="park", rating=9)), {"report": {"club": "rovers"}}),
        (SecretRevealed(secret="00"), None),
    ],
)
def test_a_record_keeps_its_secrets_inside_a_public_field(contents, seen):
    assert redact(Folder(contents=contents), CITY) == {"contents": seen}


def test_a_manager_sees_his_own_orders_in_a_games_opening_and_nobodys_sheet():
    seats = tuple(
        Seat(club=club, name=club.title(), orders=f"{club} orders", sheet={"skill": 9})
        for club in ("rovers", "city")
    )
    opening = GameOpened(game="cup.1.1", rulebook="penalty", revision=1, dice="seed", seats=seats)

    assert redact(opening, ROVERS)["seats"] == [
        {"club": "rovers", "name": "Rovers", "orders": "rovers orders", "first_orders": None},
        {"club": "city", "name": "City"},
    ]


def test_what_belongs_to_no_club_is_no_managers_to_see():
    assert not ROVERS.covers(Audience.CLUB)
