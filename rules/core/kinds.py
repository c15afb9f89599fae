"""Kinds of value, in words for the person who typed a wrong one."""

from msgspec import inspect as types


def in_words(kind: types.Type, *, unset: str, flag: str) -> str:
    """Finish the sentence "It must be ...".

    `unset` is how the reader leaves an optional value out, and `flag` how he writes a boolean.
    """
    match kind:
        case types.Metadata():
            return in_words(kind.type, unset=unset, flag=flag)
        case types.UnionType():
            return ", or ".join(in_words(each, unset=unset, flag=flag) for each in kind.types)
        case types.NoneType():
            return unset
        case types.BoolType():
            return flag
        case types.VarTupleType():
            item = in_words(kind.item_type, unset=unset, flag=flag)
            return f"a list with commas between its items, each {item}"
        case types.DictType():
            value = in_words(kind.value_type, unset=unset, flag=flag)
            return f"a list of NAME:VALUE with no name twice, each value {value}"
        case _:
            return _single(kind)


def _single(kind: types.Type) -> str:
    match kind:
        case types.LiteralType():
            return "one of " + ", ".join(map(str, kind.values))
        case types.EnumType():
            return "one of " + ", ".join(str(member.value) for member in kind.cls)
        case types.IntType():
            return f"a whole number{_bounds(kind)}"
        case types.StrType():
            return "text"
        case _:
            return "a number"


def _bounds(kind: types.IntType) -> str:
    match kind.ge, kind.le:
        case int(low), int(high):
            return f" from {low:,} to {high:,}"
        case int(low), None:
            return f" of {low:,} or more"
        case None, int(high):
            return f" of {high:,} or less"
        case _:
            return ""
