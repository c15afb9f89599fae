"""The names that people give leagues, clubs and players."""

import unicodedata

LONGEST_NAME = 80

_UNPRINTABLE = ("Cc", "Cs", "Zl", "Zp")


def name_key(text: str) -> str:
    """Return what two spellings of one name have in common, whatever their case and spacing."""
    return " ".join(unicodedata.normalize("NFKC", text).casefold().split())


def name_problem(text: str, *, longest: int = LONGEST_NAME) -> str | None:
    """Say why `text` cannot be a name, or any other one line that a league stores."""
    if not text.strip():
        return "It is empty."
    if len(text) > longest:
        return f"It has {len(text):,} characters. The most allowed is {longest:,}."
    for character in text:
        if unicodedata.category(character) in _UNPRINTABLE:
            return f"It holds a character that cannot be printed (U+{ord(character):04X})."
    return None
