"""What an installed sport offers, before any league is founded in it."""

from msgspec import Struct

from games.rulebooks import rulebook
from rules.core.kinds import in_words
from rules.season.options import founding_options, offered_options


class SportOption(Struct, frozen=True, kw_only=True):
    name: str
    default: object
    description: str
    takes: str
    """The values that it can have, in words."""


def sport_options(name: str) -> list[SportOption]:
    sport = rulebook(name)
    defaults = founding_options(sport, {})
    return [
        SportOption(
            name=option.name,
            default=defaults[option.name],
            description=option.description,
            takes=in_words(option.kind, unset="off", flag="yes or no"),
        )
        for option in offered_options(sport).values()
    ]
