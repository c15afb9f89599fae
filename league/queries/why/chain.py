"""Following events back to what caused them, and keeping the story short."""

from collections.abc import Iterable, Sequence
from itertools import groupby

from msgspec import Struct

from league.access.viewer import Forbidden
from league.queries.why.reader import Reader, Told
from rules.core.events import Roll
from rules.core.words import count, sentence, words
from rules.season.entries import AbsenceEntry, Entry, Fined
from rules.season.rare_events import RareEventRolled

LONGEST_LIST = 12
"""More events of one type than this are told as a group."""
MOST_LINKS = 80
"""From here on, links name their grounds and do not tell them."""
_DEEPEST_IN_A_GAME = 2
"""Enough for a result, its goals and their rolls."""


class Link(Struct, frozen=True, kw_only=True):
    """One line of an explanation. Those that follow it, one deeper, are its grounds."""

    ref: str | None
    """The event, as `STREAM#SEQ`. A total or a group has none."""
    type: str
    rule: str
    text: str
    depth: int
    because: list[str]
    """The events behind it, or those in the group. Ask about any of them to go deeper."""


class Chain:
    """Gathers links. No event is told twice."""

    def __init__(self, reader: Reader) -> None:
        self.reader = reader
        self.links: list[Link] = []
        self._told: set[str] = set()

    def say(
        self,
        kind: str,
        text: str,
        depth: int,
        because: Iterable[str] = (),
        *,
        ref: str | None = None,
        rule: str = "",
    ) -> None:
        link = Link(
            ref=ref, type=kind, rule=rule, text=sentence(text), depth=depth, because=list(because)
        )
        self.links.append(link)

    def explain(self, ref: str) -> None:
        """Start from the entries that the event caused, since those are what people ask about."""
        asked = self.reader.read(ref)
        effects = self.reader.effects(asked)
        if not asked.text and not effects:
            raise Forbidden("forbidden", f"{asked.ref} is not for you to see. Ask an auditor.")
        if isinstance(asked.event, Entry) or not effects:
            self.follow(asked, 0)
        self._follow_all(sorted(effects, key=_interest), 0, None, 0)
        if asked.text:
            self.follow(asked, 0)

    def follow(self, told: Told, depth: int, after: Told | None = None, in_game: int = 0) -> None:
        """Tell an event that the viewer may see, then its grounds, then what became of it."""
        if told.ref in self._told:
            return
        self._told.add(told.ref)
        kind, rule = told.event.type_name(), getattr(told.event, "rule", "")
        text = f"{_setting(told, after)}{told.text}"
        self.say(kind, text, depth, told.grounds, ref=told.ref, rule=rule)
        if isinstance(told.event, RareEventRolled) and not self.reader.viewer.books:
            # Its sentence has just given these rolls to everyone.
            self._told.update(self.reader.cite(roll.seq) for roll in told.event.rolls)
        if len(self.links) < MOST_LINKS and in_game < _DEEPEST_IN_A_GAME:
            grounds = [self.reader.read(ref) for ref in told.grounds] + self.reader.line_up(told)
            self._follow_all(grounds, depth + 1, told, in_game + bool(told.sides))
        if isinstance(told.event, Entry):
            for sequel in self.reader.sequels(told):
                self.follow(sequel, depth, told)

    def _follow_all(
        self, events: Sequence[Told], depth: int, after: Told | None, in_game: int
    ) -> None:
        for kind, group in groupby(events, key=_kind):
            fresh = [told for told in group if told.ref not in self._told]
            refs = [told.ref for told in fresh]
            if fresh and not fresh[0].text:
                self._told.update(refs)
                rule = getattr(after.event, "rule", "") if after else ""
                only = refs[0] if len(refs) == 1 else None
                text = _withheld(kind, len(refs))
                self.say(kind, text, depth, () if only else refs, ref=only, rule=rule)
            elif len(fresh) > LONGEST_LIST:
                self.say(
                    kind, f'{count(len(fresh), "event")} of the kind "{words(kind)}"', depth, refs
                )
            else:
                for told in fresh:
                    self.follow(told, depth, after, in_game)


def _interest(told: Told) -> tuple[bool, bool, str]:
    """Bans and injuries come first, and then fines."""
    event = told.event
    return not isinstance(event, AbsenceEntry), not isinstance(event, Fined), event.type_name()


def _kind(told: Told) -> str:
    """Of a hidden event, a viewer learns only whether it was a roll."""
    return told.event.type_name() if told.text or isinstance(told.event, Roll) else "hidden"


def _withheld(kind: str, number: int) -> str:
    if kind == "hidden":
        return f"it also rests on {count(number, 'event')} that you may not see"
    made = "a roll was made" if number == 1 else f"{number} rolls were made"
    return f"{made}. An auditor can see what came up, and what was needed"


def _setting(told: Told, after: Told | None) -> str:
    """Say where and when, unless the link above has said so."""
    week = f"week {told.week}"
    if after is None or after.season != told.season:
        week = f"season {told.season}, {week}"
    elif after.week == told.week:
        week = ""
    sides = told.sides if after is None or after.stream != told.stream else ""
    setting = ", ".join(filter(None, [sides, week]))
    return f"{setting}. " if setting else ""
