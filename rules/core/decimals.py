"""The rules count on Python's usual decimal settings, which any program may change."""

from contextlib import AbstractContextManager
from decimal import (
    ROUND_HALF_EVEN,
    Context,
    DivisionByZero,
    InvalidOperation,
    Overflow,
    localcontext,
)

_USUAL = Context(
    prec=28, rounding=ROUND_HALF_EVEN, traps=[DivisionByZero, InvalidOperation, Overflow]
)


def usual_decimals() -> AbstractContextManager[Context]:
    """For wherever another program calls the rules."""
    return localcontext(_USUAL)
