"""Sets of cards: entering them, and putting a new set in the place of the old."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from msgspec.structs import replace

from rules.core.codec import as_json
from rules.core.events import ClubId, Json, PlayerId
from rules.hockey.cardmaker.maker import CardSet, Made
from rules.hockey.league.laws import (
    FIRST_SEASON,
    NEXT,
    REAL_GAMES,
    SEASON_NUMBERS,
    SUCCEEDS,
    has_real_cards,
    next_laws,
)
from rules.hockey.league.players import GOALIE, group_at
from rules.season.absences import shorten_absences
from rules.season.business.players import CardExplained, move
from rules.season.counters import count
from rules.season.entries import Suspended
from rules.season.facts import LeagueCountersSet, PlayerJoined, PlayerLeft
from rules.season.modifiers import ModifierStarted
from rules.season.names import name_key
from rules.season.office import Office
from rules.season.state import POOL, League, Player
from rules.zchart.effects import FEUD

RULE = "house cards"

PERSON, COUNTRY, BOUND_FOR = "person", "country", "bound_for"
"""Kept off his card: the source's id for him, his birthplace, and his team in a coming set."""


def enter_card(
    office: Office,
    made: Made[Any, Any],
    club: ClubId,
    counters: Mapping[str, int],
    hidden: Json | None = None,
) -> Player:
    number, card = office.league.players_made + 1, as_json(made.card)
    office.note(
        PlayerJoined(
            player=number,
            club=club,
            name=made.line.name,
            position=card.get("position", GOALIE),
            card=card,
            hidden=hidden or {},
            counters=dict(counters),
            rule=RULE,
        )
    )
    statistics = {
        name: value
        for name, value in as_json(made.line).items()
        if value not in (None, "") and name not in ("name", "person", "position")
    }
    office.note(CardExplained(player=number, statistics=statistics, why=made.why, rule=RULE))
    return office.league.players[number]


def all_of(cards: CardSet) -> list[Made[Any, Any]]:
    return [*cards.skaters, *cards.goalies]


def is_due(league: League) -> bool:
    """Whether an imported set waits for a season to open."""
    return bool(league.counters.get(NEXT + REAL_GAMES))


def awaits_draft(league: League) -> bool:
    """Whether this is a draft week. The calendar says so, since the options may have changed."""
    season = league.season
    return bool(season.league_weeks) and season.week < season.league_weeks[0]


def will_draft(league: League) -> bool:
    invented = not has_real_cards(league) and not is_due(league)
    return awaits_draft(league) or invented or next_laws(league).league.mode == "draft"


def bring_in_next_set(office: Office) -> None:
    league = office.league
    numbers = {name: league.counters[NEXT + name] for name in (*SEASON_NUMBERS, REAL_GAMES)}
    office.note(LeagueCountersSet(values=numbers | {NEXT + REAL_GAMES: 0}, rule=RULE))
    due = league.season.number
    replace_set(office, [p for p in league.players.values() if count(p, FIRST_SEASON) == due])


def replace_set(office: Office, newcomers: Sequence[Player]) -> None:
    """Everyone else leaves. A man who is in both sets keeps his team, suspension and feud."""
    league = office.league
    members = {club.id for club in league.member_clubs()}
    for player in newcomers:
        before = league.players.get(count(player, SUCCEEDS))
        club = player.club or player.hidden.get(BOUND_FOR) or (before.club if before else POOL)
        if club != player.club and club in members:
            move(office, player, club, "His new card", rule=RULE)
        if before and player.club:
            _carry_suspensions(office, before, player)
    _carry_feuds(office, {count(player, SUCCEEDS): player for player in newcomers})
    staying = {player.id for player in newcomers}
    for player in list(league.players.values()):
        if player.id not in staying:
            see_off(office, player, "His set of cards was replaced")


def see_off(office: Office, player: Player, reason: str) -> None:
    shorten_absences(office, [player], {"injury": None, "suspension": None}, rule=RULE)
    office.note(PlayerLeft(player=player.id, club=player.club, reason=reason, rule=RULE))


def predecessors(players: Iterable[Player], cards: Sequence[Made[Any, Any]]) -> dict[int, PlayerId]:
    """Return, by a new card's index, who it is. Namesakes are known only by their source's id."""
    old = defaultdict[tuple[str, str], list[Player]](list)
    for player in players:
        old[name_key(player.name), group_at(player.position)].append(player)
    new = defaultdict[tuple[str, str], list[int]](list)
    for index, made in enumerate(cards):
        new[name_key(made.line.name), made.card.group].append(index)
    found: dict[int, PlayerId] = {}
    for key, indexes in new.items():
        for player in old[key]:
            person = player.hidden.get(PERSON)
            same = [index for index in indexes if person and cards[index].line.person == person]
            if same or len(indexes) == len(old[key]) == 1:
                found.setdefault((same or indexes)[0], player.id)
    return found


def _carry_suspensions(office: Office, before: Player, player: Player) -> None:
    for absence in before.absences:
        if absence.kind == "suspension":
            office.note(
                Suspended(
                    club=player.club,
                    player=player.id,
                    games=absence.games_left,
                    reason="Carried over to his new card",
                    cause=office.cite(absence.entry),
                    rule=RULE,
                )
            )


def _carry_feuds(office: Office, successors: Mapping[PlayerId, Player]) -> None:
    """A new set comes in as a season opens, so this is each feud's last."""
    for feud in office.league.in_force(FEUD):
        first, second = map(successors.get, (feud.effect.player or -1, *feud.effect.others))
        if first and second:
            effect = replace(feud.effect, player=first.id, others=(second.id,), term="season")
            office.note(
                ModifierStarted(
                    effect=effect, cause=feud.cause, because=(feud.entry,), rule=feud.rule
                )
            )
