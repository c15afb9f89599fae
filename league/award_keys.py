"""The key under which an award's honours are kept."""

from collections.abc import Sequence

from league.hosting import slug_for
from rules.core.events import Json
from rules.season.business.policy import Award, amended
from rules.season.names import name_key


def award_key(name: str, rulebook_awards: Sequence[Award], house_awards: Json) -> str:
    """A name keeps its key, so that an award that comes back has its old honours."""
    for award in (*amended((), house_awards), *rulebook_awards):
        if name_key(award.name) == name_key(name):
            return award.key
    key = f"house_{slug_for(name).replace('-', '_')}".rstrip("_")
    return f"{key}_{len(house_awards) + 1}" if house_awards.get(key) or key == "house" else key
