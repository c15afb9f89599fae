"""A team's orders and its draft lists, as forms."""

from collections.abc import Iterable, Iterator, Sequence
from typing import get_args

from rules.core.events import ClubId
from rules.hockey.cards import Group
from rules.hockey.league import draft
from rules.hockey.league.cards.sets import will_draft
from rules.hockey.league.laws import SUCCEEDS
from rules.hockey.league.players import GOALIE, group_at
from rules.hockey.orders import LINE, PAIR, PENALTY_KILL, POWER_PLAY, Orders, Places, Style
from rules.season.counters import count
from rules.season.paperwork.layout import (
    Box,
    Layout,
    Option,
    Row,
    Section,
    listing,
    numbered,
    options_of,
    plain_label,
)
from rules.season.state import Fixture, League, Player
from rules.zchart.effects import Sidelines

_AUTO = "Automatic"
_CLEARED = "Clear them all, and they are picked afresh before each game."
_UNITS: dict[str, tuple[str, str, Places, Sequence[str]]] = {
    "lines": ("Forward lines", "Line", LINE, ("LW", "C", "RW")),
    "pairs": ("Defense pairs", "Pair", PAIR, ("LD", "RD")),
    "power_play": ("Power play", "Power play", POWER_PLAY, ("LW", "C", "RW", "LD", "RD")),
    "penalty_kill": ("Penalty kill", "Penalty kill", PENALTY_KILL, ("LW", "RW", "LD", "RD")),
}
_HABITS: dict[str, tuple[str, dict[str, str]]] = {
    "attack": (
        "Attack",
        {"shoot": "Shoot on sight", "balanced": "Balanced", "patient": "Wait for a good shot"},
    ),
    "dump": (
        "Dump the puck in",
        {"never": "Never", "weak_shooters": "With weak shooters", "always": "Always"},
    ),
    "chase": ("First after a dumped puck", {"wing": "A wing", "center": "The center"}),
    "kill": (
        "When killing a penalty",
        {
            "ice": "Ice the puck",
            "skate": "Skate with it",
            "play": "Play it",
            "mixed": "Fast forwards play it",
        },
    ),
    "goon": (
        "Send out a goon",
        {"never": "Never", "down_three": "When down by three", "always": "Always"},
    ),
    "answer_goon": (
        "Answer their goon",
        {"never": "Never", "if_as_tough": "If ours is as tough", "always": "Always"},
    ),
}
_USUAL = Orders()


def orders_layout(league: League, fixture: Fixture | None, club: ClubId) -> Layout:
    roster = _Roster(league, club)
    goalies = (
        Box("goalie", "Starter", options=roster.of("goalie"), blank=_AUTO),
        Box("backup", "Backup", options=roster.of("goalie"), blank=_AUTO),
    )
    shooter = Box("", "Player", options=roster.of("forward", "defenseman"), blank=_AUTO)
    return [
        roster.units("lines", 4),
        roster.units("pairs", 3),
        Section("Goalies", [Row(goalies)], help="A goalie whom you name starts every game."),
        roster.units("power_play", 3, folded=True),
        roster.units("penalty_kill", 3, folded=True),
        Section("Game plan", [_styles(), Row(list(_habits()))], folded=True),
        Section("Pulling the goalie", _pulling(roster), folded=True),
        listing("Shootout", "shootout", "Shooter", shooter, folded=True),
        _numbering("Line matching at home", "numbering", None),
        *_later(roster, "Third period", "third_period"),
        *_later(roster, "Overtime", "overtime"),
    ]


def draft_lists_layout(league: League, club: ClubId) -> Layout:
    if not will_draft(league):
        return []
    keepers = Box(draft.KEEPERS, "Players to keep", "many", _options(league.squad(club)))
    replaced = {count(player, SUCCEEDS) for player in league.players.values()}
    clubs = {each.id: each.name for each in league.clubs.values()}
    candidates = [
        Option(player.id, player_label(player), clubs.get(player.club, "In the pool"))
        for player in sorted(league.players.values(), key=lambda each: (each.club, each.name))
        if player.id not in replaced
    ]
    return [
        Section("Keepers", [Row([keepers])], help="The rest join the pool for the next draft."),
        listing(
            "Draft list",
            draft.DRAFT_LIST,
            "Choice",
            Box("", "Player", options=candidates, blank="Nobody"),
            about="Best first. One who is not free when you pick is passed over.",
            spare=5,
            sent_empty=True,
        ),
    ]


class _Roster:
    def __init__(self, league: League, club: ClubId) -> None:
        sidelines, self._players = Sidelines(league), league.squad(club)
        self._out = {each.id for each in self._players if each.absences or sidelines.away(each)}

    def of(self, *groups: Group) -> list[Option]:
        return [
            Option(player.id, player_label(player) + " · out" * (player.id in self._out))
            for group in groups
            for player in self._players
            if group_at(player.position) == group
        ]

    def units(self, field: str, many: int, *, folded: bool = False) -> Section:
        return Section(
            _UNITS[field][0], self.rows(field, field, many), field, _CLEARED, folded, whole=True
        )

    def rows(self, field: str, place: str, many: int) -> list[Row]:
        _, noun, places, names = _UNITS[field]
        boxes = (
            Box(f"[{index}]", name, options=self.of(*groups), blank=_AUTO)
            for index, (name, groups) in enumerate(zip(names, places, strict=True))
        )
        return numbered(place, noun, many, *boxes)


def _options(players: Iterable[Player]) -> list[Option]:
    return [Option(player.id, player_label(player)) for player in players]


def player_label(player: Player) -> str:
    shown = ("leak",) if player.position == GOALIE else ("offense", "defense")
    ratings = (f"{name[0].upper()}{player.card[name]}" for name in shown)
    return "\N{NO-BREAK SPACE}".join([plain_label(player), *ratings])


def _styles() -> Row:
    styles = [
        Option(each, "Offense {}, forecheck {}".format(*each[::2])) for each in get_args(Style)
    ]
    labels = {"normal": "Style", "late_leading": "Leading late", "late_trailing": "Trailing late"}
    boxes = [
        Box(field, label, options=styles, default=getattr(_USUAL.style, field))
        for field, label in labels.items()
    ]
    return Row(boxes, "style")


def _habits() -> Iterator[Box]:
    for field, (label, meanings) in _HABITS.items():
        yield Box(field, label, options=options_of(meanings), default=getattr(_USUAL, field))
    label = "Take forwards off the point when leading"
    yield Box("protect_lead", label, "flag", default=_USUAL.protect_lead)


def _pulling(roster: _Roster) -> list[Row]:
    usual = _USUAL.pull_goalie
    cards = options_of({2: "With 2 cards left", 1: "With 1 card left", 0: "Never"})
    behind = options_of({1: "1 goal", 2: "2 goals", 3: "3 goals"})
    conceded = options_of({0: "Never"} | {goals: f"After {goals} goals" for goals in range(3, 10)})
    boxes = (
        Box("pull_goalie.cards_left", "Pull him", options=cards, default=usual.cards_left),
        Box(
            "pull_goalie.max_deficit",
            "If down by at most",
            "one",
            behind,
            default=usual.max_deficit,
        ),
        Box("extra_attacker", "Extra attacker", options=roster.of("forward"), blank=_AUTO),
        Box(
            "replace_goalie_after",
            "Bring on the backup",
            options=conceded,
            default=_USUAL.replace_goalie_after,
        ),
    )
    return [Row(boxes)]


def _numbering(title: str, place: str, blank: str | None) -> Section:
    numbers = [Option(number, f"Number {number}") for number in (1, 2, 3)]
    boxes = [
        Box(line, f"{line.capitalize()} line", "one", numbers, blank, default=None if blank else n)
        for n, line in enumerate(("top", "second", "checking"), start=1)
    ]
    about = "The numbers that your first three lines take on the shift charts, in home games."
    return Section(title, [Row(boxes, place)], place, about, folded=True, whole=True)


def _later(roster: _Roster, title: str, field: str) -> Iterator[Section]:
    for unit, many in (("lines", 3), ("pairs", 2)):
        place, about = f"{field}.{unit}", "Leave them all blank to go on as before."
        rows = roster.rows(unit, place, many)
        yield Section(f"{title}: {unit}", rows, place, about, folded=True, whole=True)
    yield _numbering(f"{title}: line matching", f"{field}.numbering", "As before")
