"""Checking the names and addresses that people give."""

from django.core.exceptions import ValidationError
from django.core.validators import validate_email

from rules.core.errors import Fault, Refused
from rules.season.names import name_problem

LONGEST_EMAIL = 254


def check_details(*, name: str | None = None, email: str | None = None) -> None:
    """Refuse, with a fault for each that is given and cannot be used."""
    problems = {
        "name": None if name is None else name_problem(name),
        "email": None if email is None else _email_problem(email.strip()),
    }
    if faults := [Fault(field, problem) for field, problem in problems.items() if problem]:
        raise Refused("bad_fields", "Some fields are wrong.", faults)


def email_key(email: str) -> str:
    """Return an address as it is stored and compared."""
    return email.strip().lower()


def _email_problem(email: str) -> str | None:
    if problem := name_problem(email, longest=LONGEST_EMAIL):
        return problem
    # Beyond ASCII, two different addresses can look alike, or become one in small letters.
    if not email.isascii():
        return "Write it without accents. A domain that has them has an xn-- form too."
    try:
        validate_email(email)
    except ValidationError:
        return "It is not an address such as ana@example.org."
    return None
