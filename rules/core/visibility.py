"""Who may see each event and each of its fields. Whatever does not say is hidden."""

from collections.abc import Collection, Iterator
from enum import Enum
from functools import cache
from typing import Annotated, Any, ClassVar, TypeVar, get_type_hints

from msgspec import Struct, to_builtins
from msgspec.structs import replace

T = TypeVar("T")
R = TypeVar("R", bound="Record")


class Audience(Enum):
    PUBLIC = "public"
    """Anyone who may see the league."""
    CLUB = "club"
    """The managers of the record's `club` and of any `partner`, and those who see the books."""
    BOOKS = "books"
    """Only those who see the books: auditors, and commissioners who manage no club."""


Public = Annotated[T, Audience.PUBLIC]
ForClub = Annotated[T, Audience.CLUB]


class Record(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """A stored value whose fields declare their audience, as `Public[int]` or `ForClub[int]`.

    Defaults are left out of the log, so adding a field with a default keeps old lines valid.
    For the same reason a released default never changes.
    """

    audience: ClassVar[Audience] = Audience.PUBLIC
    """Who may know that the record exists. Events narrow this."""


class Sight(Struct, frozen=True):
    """What one viewer is entitled to."""

    clubs: Collection[str] = ()
    books: bool = False

    def covers(self, audience: Audience, club: object = None, partner: object = None) -> bool:
        """Whether the viewer is in `audience`, for something that belongs to one club or two."""
        if self.books or audience is Audience.PUBLIC:
            return True
        return audience is Audience.CLUB and (club in self.clubs or partner in self.clubs)


def redact(record: Record, sight: Sight) -> dict[str, Any] | None:
    """Return the fields of `record` that the viewer may see, or None if all of it is hidden."""
    club, partner = getattr(record, "club", None), getattr(record, "partner", None)
    if not sight.covers(record.audience, club, partner):
        return None
    return {
        stored_name: _redact_value(getattr(record, name), sight)
        for name, stored_name, audience in _declared(type(record))
        if sight.covers(audience, club, partner)
    }


class _Withheld:
    """Stands in for a hidden value. It is false and empty, and a sentence can hold it."""

    def __bool__(self) -> bool:
        return False

    def __iter__(self) -> Iterator[object]:
        return iter(())

    def __format__(self, spec: str) -> str:
        return str(self)

    def __repr__(self) -> str:
        return "(hidden)"


WITHHELD = _Withheld()


def masked(record: R, sight: Sight) -> R | None:
    """Return `record` with `WITHHELD` for each hidden field, or None if all of it is hidden.

    Whatever is made from the result, such as a sentence, cannot give a hidden value away.
    """
    if sight.books:
        return record
    club, partner = getattr(record, "club", None), getattr(record, "partner", None)
    if not sight.covers(record.audience, club, partner):
        return None
    fields = {
        name: _mask_value(getattr(record, name), sight)
        if sight.covers(audience, club, partner)
        else WITHHELD
        for name, _, audience in _declared(type(record))
    }
    return replace(record, **fields)


def _mask_value(value: object, sight: Sight) -> object:
    if isinstance(value, Record):
        return masked(value, sight) or WITHHELD
    if isinstance(value, Struct):
        names = value.__struct_fields__
        return replace(value, **{name: _mask_value(getattr(value, name), sight) for name in names})
    if isinstance(value, tuple | list):
        return tuple(_mask_value(item, sight) for item in value)
    if isinstance(value, dict):
        return {key: _mask_value(item, sight) for key, item in value.items()}
    return value


def _redact_value(value: object, sight: Sight) -> object:
    if isinstance(value, Record):
        return redact(value, sight)
    if isinstance(value, Struct):
        # A plain struct hides nothing itself, but it may hold a record that does.
        names = zip(value.__struct_fields__, value.__struct_encode_fields__, strict=True)
        return {stored: _redact_value(getattr(value, name), sight) for name, stored in names}
    if isinstance(value, tuple | list):
        return [_redact_value(item, sight) for item in value]
    if isinstance(value, dict):
        return {key: _redact_value(item, sight) for key, item in value.items()}
    return to_builtins(value)


@cache
def _declared(record: type[Record]) -> list[tuple[str, str, Audience]]:
    hints = get_type_hints(record, include_extras=True)
    names = zip(record.__struct_fields__, record.__struct_encode_fields__, strict=True)
    return [(name, stored_name, _audience(hints[name])) for name, stored_name in names]


def _audience(hint: object) -> Audience:
    marks = getattr(hint, "__metadata__", ())
    return next((mark for mark in marks if isinstance(mark, Audience)), Audience.BOOKS)
