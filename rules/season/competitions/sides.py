"""Sides that are not the league's own: guests, and nations with the managers who run them."""

from itertools import count

from rules.core.events import ClubId
from rules.core.visibility import Public
from rules.season.facts import ClubJoined, PublicFact
from rules.season.fold import folds
from rules.season.office import Office
from rules.season.state import Club, ClubKind, League


class ClubsLinked(PublicFact, tag="clubs_linked", frozen=True, kw_only=True):
    """These are now the clubs whose managers may come to run a nation."""

    nation: Public[ClubId]
    clubs: Public[tuple[ClubId, ...]]


class SelectorsSet(PublicFact, tag="selectors_set", frozen=True, kw_only=True):
    """The first of these clubs that has a manager runs the nation."""

    nation: Public[ClubId]
    clubs: Public[tuple[ClubId, ...]]


def add_side(office: Office, name: str, kind: ClubKind, *, division: int = 0, rule: str) -> Club:
    """Enter a guest or a nation, under a slug that no club has or is about to have."""
    league = office.league
    stem = name.lower().replace(" ", "-")
    slugs = (f"{stem}-{repeat}" if repeat > 1 else stem for repeat in count(1))
    slug = next(each for each in slugs if each not in league.clubs and each not in league.joining)
    office.note(ClubJoined(club=slug, name=name, division=division, kind=kind, rule=rule))
    return league.clubs[slug]


@folds
def _clubs_linked(league: League, seq: int, event: ClubsLinked) -> None:
    league.clubs[event.nation].linked = event.clubs


@folds
def _selectors_set(league: League, seq: int, event: SelectorsSet) -> None:
    league.clubs[event.nation].selectors = event.clubs


FACTS = (ClubsLinked, SelectorsSet)
