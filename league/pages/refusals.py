"""Refusals for those who know games and members by name, and not by number as programs do."""

import re
from collections import Counter

from league.access.viewer import Viewer
from league.queries.choices import named_fixtures
from league.queries.people import member_names
from league.templatetags.pages import naming
from rules.core.errors import Fault, Refused


def name_subjects(viewer: Viewer, refusal: Refused) -> None:
    texts = [refusal.message, *(fault.message for fault in refusal.faults)]
    refusal.message, *said = with_names(viewer, texts)
    refusal.faults = tuple(map(Fault, (fault.place for fault in refusal.faults), said))


def with_names(viewer: Viewer, texts: list[str]) -> list[str]:
    """What is quoted stays as typed. A game keeps its id beside another of the same name."""
    whole = "\n".join(texts)
    game = re.compile(rf'(?<![\w"/.-]){viewer.league}\.[0-9]+\.[0-9]+(?![\w"#/-]|\.\w)')
    found = named_fixtures(viewer, set(game.findall(whole))).values()
    alike = Counter(each.name for each in found)
    titles = {it.id: it.name + f" ({it.id})" * (alike[it.name] > 1) for it in found}
    people = member_names(viewer) if "member " in whole.lower() else {}
    return [game.sub(lambda it: titles.get(it[0], it[0]), naming(text, people)) for text in texts]
