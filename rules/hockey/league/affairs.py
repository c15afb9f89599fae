"""A hockey team's business: its lists for the draft, its trades and its awards."""

from collections.abc import Iterator, Sequence
from typing import Annotated, Any

from msgspec import Meta

from rules.core.errors import Fault, Refused
from rules.core.events import ClubId, Json, PlayerId
from rules.core.forms import Form, field_faults
from rules.hockey.league import awards, draft
from rules.hockey.league.cards.sets import awaits_draft, will_draft
from rules.hockey.league.laws import (
    LAST_SEASON,
    STARTS_IN_A_ROW,
    SUCCEEDS,
    Laws,
    laws_of,
    next_laws,
)
from rules.hockey.league.orders.shape import Named
from rules.hockey.league.players import PLURALS, finder_of, headcount
from rules.season.business.orders import keep_instructions
from rules.season.business.policy import Award, ClubAffairs
from rules.season.counters import count, set_players
from rules.season.office import Office
from rules.season.sport import Caution, Review
from rules.season.state import League, Player

_LONGEST_LIST = 1000
_List = Annotated[
    tuple[Any, ...], Meta(max_length=_LONGEST_LIST, description="a list of at most 1,000 players")
]


class DraftLists(Form, frozen=True, kw_only=True):
    """A hockey team's lists for its next draft. Name a player by number or name.

    A list that is left out stands as it was. An empty one leaves the choice to the league.
    """

    keepers: Annotated[
        tuple[Named, ...] | None, Meta(description="The players to keep. The rest join the pool.")
    ] = None
    draft: Annotated[
        tuple[Named, ...] | None,
        Meta(description="Whom to pick, best first. One who is not free is passed over."),
    ] = None


class HockeyAffairs(ClubAffairs):
    club_orders_type = DraftLists
    has_awards = has_money = True
    award_leaders = staticmethod(awards.award_leaders)

    def rulebook_awards(self, league: League) -> Sequence[Award]:
        return awards.AWARDS

    def draft_club_orders(self, league: League, club: ClubId) -> Json:
        if not will_draft(league):
            return {draft.KEEPERS: [], draft.DRAFT_LIST: []}
        staying = [player for player in league.squad(club) if not _retires_first(league, player)]
        kept = draft.keepers(league, club, staying, _draft_laws(league).draft)
        wanted = draft.listed(league, club, draft.DRAFT_LIST)
        return {
            draft.KEEPERS: [player.id for player in kept],
            draft.DRAFT_LIST: [player.id for player in wanted],
        }

    def review_club_orders(self, league: League, club: ClubId, orders: Json) -> Review:
        kinds = dict.fromkeys((draft.KEEPERS, draft.DRAFT_LIST), _List | None)
        faults = list(field_faults(orders, kinds, (), ""))
        lists = {
            topic: _numbers(league, club, topic, orders[topic], faults)
            for topic in kinds
            if orders.get(topic) is not None and all(each.place != topic for each in faults)
        }
        most = _draft_laws(league).draft.keepers
        if len(lists.get(draft.KEEPERS, ())) > most:
            faults.append(Fault(draft.KEEPERS, f"A team may keep {most} players at most."))
        if not will_draft(league):
            problem = "A replay has no keepers and no draft."
            faults += (Fault(topic, problem) for topic, numbers in lists.items() if numbers)
        if faults:
            raise Refused("bad_orders", "The club orders cannot be accepted.", faults)
        warnings = tuple(_retirements(league, lists))
        return Review(orders=dict.fromkeys(kinds) | lists, warnings=warnings)

    def take_club_orders(self, office: Office, club: ClubId, orders: Json) -> None:
        for topic in (draft.KEEPERS, draft.DRAFT_LIST):
            if orders[topic] is not None:
                keep_instructions(office, club, topic, tuple(orders[topic]), rule=draft.RULE)

    def squad_problem(
        self, league: League, club: ClubId, leaving: Sequence[Player], joining: Sequence[Player]
    ) -> str | None:
        """A real roster may be outside the limits already. It may not go further outside."""
        options, name = laws_of(league).draft, league.clubs[club].name
        before = headcount(league.own_squad(club))
        after = before + headcount(joining) - headcount(leaving)
        if after.total() > max(before.total(), options.max_players):
            size = f"{name} would have {after.total()} players."
            return f"{size} The most allowed is {options.max_players}."
        for group, least in options.minimums.items():
            if after[group] < min(before[group], least):
                return f"{name} would be short of {PLURALS[group]}. The fewest allowed is {least}."
        return None

    def trade_cash_problem(self, league: League) -> str | None:
        return "Money only counts a team's fines. Trade players only."

    def settle_in(self, office: Office, players: Sequence[Player]) -> None:
        rested = {player.id: 0 for player in players}
        set_players(office, STARTS_IN_A_ROW, rested, rule="house goalie rest")

    def player_name_problem(self, league: League, player: PlayerId, name: str) -> str | None:
        if "#" in name or name.strip().isdigit():
            return "Orders would take it for a player's number."
        return None


def _draft_laws(league: League) -> Laws:
    return laws_of(league) if awaits_draft(league) else next_laws(league)


def _retires_first(league: League, player: Player) -> bool:
    """Whether he will be gone before the next draft."""
    return count(player, LAST_SEASON) == league.season.number and not awaits_draft(league)


def _numbers(
    league: League, club: ClubId, topic: str, typed: Sequence[object], faults: list[Fault]
) -> list[PlayerId]:
    """On a draft list, a man who has a card in the next set too is known by the new one."""
    successors = {count(player, SUCCEEDS): player.id for player in league.players.values()}
    if topic == draft.KEEPERS:
        finder, successors = finder_of(league.squad(club), league.clubs[club].name), {}
    else:
        everyone = league.players.values()
        finder = finder_of((each for each in everyone if each.id not in successors), league.name)
    places: dict[PlayerId, str] = {}
    for index, name in enumerate(typed):
        place = f"{topic}[{index}]"
        number = finder.find(
            successors.get(name, name) if type(name) is int and name else name, place, faults
        )
        if number and places.setdefault(number, place) != place:
            faults.append(Fault(place, f"{finder.names[number]} is already at {places[number]}."))
    return list(places)


def _retirements(league: League, lists: dict[str, list[PlayerId]]) -> Iterator[Caution]:
    for topic, numbers in lists.items():
        for index, player in enumerate(map(league.players.__getitem__, numbers)):
            if _retires_first(league, player):
                message = f"{player.name} retires when this season ends, and will be passed over."
                field = f"{topic}[{index}]"
                yield Caution(code="retiring", field=field, message=message, rule=draft.RULE)
