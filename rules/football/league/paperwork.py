"""The team sheet, as a form."""

from collections.abc import Iterable, Iterator

from rules.core.events import ClubId
from rules.core.words import count as counted
from rules.core.words import money
from rules.football.league.counters import BOOSTS_USED, GRUDGE_CARDS_USED, STAMINA
from rules.football.league.extras import boost_obstacle, grudge_obstacle
from rules.football.league.laws import laws_of
from rules.football.league.selection import Selection
from rules.football.league.side import is_keeper, nsl
from rules.football.positions import GROUPS, POSITION_NAMES, POSITIONS, STYLE_NAMES, TACTIC_NAMES
from rules.football.sheet import MOST_BENCH_OUTFIELDERS, MOST_MARKERS, STARTERS
from rules.season.counters import count
from rules.season.paperwork.layout import (
    Box,
    Layout,
    Option,
    Row,
    Section,
    numbered,
    plain_label,
    player_options,
)
from rules.season.state import Club, Fixture, League, Player

_LINES: dict[str, str] = {
    position: name.capitalize() for name, positions in GROUPS.items() for position in positions
}
POSITION_OPTIONS = [
    Option(position, f"{position} {name}", _LINES.get(position, "Goal"))
    for position, name in POSITION_NAMES.items()
]


def orders_layout(league: League, fixture: Fixture | None, club: ClubId) -> Layout:
    team = league.clubs[club]
    selection = Selection(league, fixture, team, laws_of(league)) if fixture else None
    squad = in_order(league.squad(club))
    options = {player.id: _option(player, selection) for player in squad}
    everyone = sorted(options.values(), key=lambda option: option.group == "Unavailable")
    outfield = [options[player.id] for player in squad if not is_keeper(player)]
    starter = (
        Box("player", "Player", options=everyone, blank="A stand-in", null=True),
        Box("plays", "Plays", options=POSITION_OPTIONS),
    )
    substitute = Box("", "Player", options=everyone, blank="Nobody")
    plan = (
        Box("style", "Style", options=_coded(STYLE_NAMES.items()), blank="None given"),
        Box("tactic", "Tactic", options=_coded(TACTIC_NAMES.items()), blank="None"),
        Box("captain", "Captain", options=outfield, blank="Nobody", null=True),
    )
    sections = [
        Section(
            "Starting eleven",
            numbered("starters", "Starter", STARTERS, *starter),
            "starters",
            "Each player is shown with his position, his skill (NSL) and his stamina (SP).",
        ),
        Section("Plan", [Row(plan)]),
        Section(
            "Bench",
            numbered("bench", "Substitute", MOST_BENCH_OUTFIELDERS + 1, substitute),
            "bench",
            f"A keeper, if one is spare, and up to {MOST_BENCH_OUTFIELDERS} outfielders.",
        ),
    ]
    if fixture:
        sections += [_marking(league, fixture.opponent(club), outfield)]
        sections += _extras(league, fixture, team)
    return sections


def in_order(players: Iterable[Player]) -> list[Player]:
    """Return players from the goal forwards, and the best of a position first."""
    ranks: dict[str, int] = {position: rank for rank, position in enumerate(POSITIONS)}
    return sorted(players, key=lambda player: (ranks[player.position], -nsl(player)))


def player_label(player: Player) -> str:
    skill = round(nsl(player), 2).normalize()
    return f"{plain_label(player)}\N{NO-BREAK SPACE}{skill:f}"


def _option(player: Player, selection: Selection | None) -> Option:
    if selection and (why := selection.hindrance(player)):
        return Option(player.id, f"{player_label(player)} · {why}", "Unavailable")
    label = f"{player_label(player)} · {count(player, STAMINA)}\N{NO-BREAK SPACE}SP"
    return Option(player.id, label, _LINES.get(player.position, "Keepers"))


def _coded(names: Iterable[tuple[str, str]]) -> list[Option]:
    return [Option(code, f"{name} ({code})") for code, name in names]


def _marking(league: League, opponent: ClubId, outfield: list[Option]) -> Section:
    targets = player_options(in_order(league.squad(opponent)), player_label)
    boxes = (
        Box("marker", "Marker", options=outfield, blank="Nobody"),
        Box("target", "Marks", options=targets, blank="Nobody"),
    )
    rows = numbered("markers", "Marking", MOST_MARKERS, *boxes)
    return Section("Man-marking", rows, "markers", "It needs a marking tactic.", folded=True)


def _extras(league: League, fixture: Fixture, team: Club) -> Iterator[Section]:
    options = laws_of(league).options
    cards = counted(options.grudge_cards - count(team, GRUDGE_CARDS_USED), "card")
    boosts = counted(options.boosts - count(team, BOOSTS_USED), "boost")
    boxes = []
    if not grudge_obstacle(team, fixture, options):
        boxes.append(Box("grudge", "Play a grudge card", "flag", help=f"You have {cards} left."))
    if not boost_obstacle(team, fixture, options):
        cost = f"It costs {money(options.boost_cost)}, and you have {boosts} left."
        boxes.append(Box("boost", "Buy a boost", "flag", help=cost))
    if boxes:
        yield Section("Extras", [Row(boxes)])
