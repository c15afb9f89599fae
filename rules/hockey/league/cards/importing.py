"""Loading a season's statistics as a league's set of cards."""

from collections.abc import Collection, Iterator, Sequence

import msgspec

from rules.core.charts import Charts
from rules.core.errors import Conflict
from rules.core.events import ClubId, PlayerId
from rules.hockey.cardmaker.constants import read_constants
from rules.hockey.cardmaker.maker import CardSet, make_cards
from rules.hockey.cardmaker.statistics import GoalieLine, SkaterLine
from rules.hockey.league import draft
from rules.hockey.league.cards import rows, sets
from rules.hockey.league.cards.layouts import LAYOUTS
from rules.hockey.league.dressing import DRESSED
from rules.hockey.league.laws import (
    FIRST_SEASON,
    NEXT,
    REAL_GAMES,
    SEASON_NUMBERS,
    SUCCEEDS,
    is_replay,
    laws_of,
    next_laws,
)
from rules.hockey.league.players import GOALIE, PLURALS, headcount, is_waiting
from rules.season.club_names import match_club
from rules.season.facts import LeagueCountersSet
from rules.season.inputs import Recruit
from rules.season.office import Office
from rules.season.seals import in_play
from rules.season.state import POOL, League


class StatisticsFiles:
    """Implements `rules.season.squad_files.SquadFiles`."""

    layouts = LAYOUTS
    gather = staticmethod(rows.gather)

    def club_of(self, league: League, typed: str) -> ClubId:
        """A draft league can use any season, whatever its teams were."""
        if _drafts(league):
            return POOL
        names = {club.id: club.name for club in league.member_clubs()}
        names |= league.joining if _must_wait(league) else {}
        return match_club(names, typed, league.aliases.clubs)

    def sign(self, office: Office, recruits: Sequence[Recruit]) -> None:
        """Once a season has begun, the new set waits in the pool for the next."""
        league = office.league
        if in_play(league):
            raise Conflict("week_in_play", "A week is being played. Import the cards after it.")
        for player in [each for each in league.players.values() if is_waiting(league, each)]:
            sets.see_off(office, player, "Another set of cards was loaded")
        cards, waits = _make(league, recruits), _must_wait(league)
        newcomers = _enter(office, cards, recruits)
        figures = {name: getattr(cards, name) for name in SEASON_NUMBERS}
        figures[REAL_GAMES] = cards.season_length
        numbers = {NEXT * waits + name: value for name, value in figures.items()}
        office.note(LeagueCountersSet(values=numbers, rule=sets.RULE))
        if not waits:
            sets.replace_set(office, [league.players[number] for number in newcomers])
            if not (league.season.closed or is_replay(league) or sets.awaits_draft(league)):
                draft.fill_rosters(office)

    def remarks(
        self, league: League, recruits: Sequence[Recruit], before: Collection[PlayerId]
    ) -> Iterator[str]:
        waits = sets.is_due(league)
        figures = {
            name: league.counters[NEXT * waits + name] for name in (*SEASON_NUMBERS, REAL_GAMES)
        }
        cards = sum(player not in before for player in league.players)
        numbers = ", ".join(f"{name} {figures[name]}" for name in SEASON_NUMBERS)
        yield f"Made {cards:,} cards from a season of {figures[REAL_GAMES]} games: {numbers}."
        if waits:
            yield f"The new cards wait in the pool until season {league.season.number + 1} opens."
            return
        if before:
            yield f"The new cards replace all {len(before):,} players. The schedule stands."
        for club in () if sets.awaits_draft(league) else league.member_clubs():
            roster = headcount(league.squad(club.id))
            if short := [
                PLURALS[group] for group, needed in DRESSED.items() if roster[group] < needed
            ]:
                yield f"{club.name} is short of {' and '.join(short)}, and will use call-ups."


def _must_wait(league: League) -> bool:
    """A set comes in at once only if no game has been played with the one that it replaces."""
    season = league.season
    return bool(season.tallies) or (season.ended and season.number > 0)


def _drafts(league: League) -> bool:
    return (next_laws if _must_wait(league) else laws_of)(league).league.mode == "draft"


def _make(league: League, recruits: Sequence[Recruit]) -> CardSet:
    lines = [recruit.values | {"name": recruit.name} for recruit in recruits]
    return make_cards(
        msgspec.convert([each for each in lines if each["position"] != GOALIE], list[SkaterLine]),
        msgspec.convert([each for each in lines if each["position"] == GOALIE], list[GoalieLine]),
        read_constants(Charts(league.charts)),
        join_trades=_drafts(league),
    )


def _enter(office: Office, cards: CardSet, recruits: Sequence[Recruit]) -> list[PlayerId]:
    league = office.league
    waits = _must_wait(league)
    clubs = {recruit.values["team"]: recruit.club for recruit in recruits}
    everyone = sets.all_of(cards)
    before = sets.predecessors(league.players.values(), everyone)
    numbers = []
    for index, made in enumerate(everyone):
        club = clubs[made.line.team]
        counters = {FIRST_SEASON: waits and league.season.number + 1, SUCCEEDS: before.get(index)}
        hidden = {
            sets.PERSON: made.line.person,
            sets.COUNTRY: made.line.country,
            sets.BOUND_FOR: waits and club,
        }
        player = sets.enter_card(
            office,
            made,
            POOL if waits else club,
            {name: value for name, value in counters.items() if value},
            {name: value for name, value in hidden.items() if value},
        )
        numbers.append(player.id)
    return numbers
