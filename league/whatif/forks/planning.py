"""Making a plan of what a person supposes. Each change is checked where it would have been made."""

import msgspec
from msgspec.structs import asdict

from games import log
from games.rulebooks import revisions
from league.access.viewer import Viewer
from league.commands.rulings import read_ruling
from league.projections.models import GameRow
from league.projections.snapshots import load_checkpoint, load_league, load_league_at
from league.queries.why.names import LeagueNames
from league.whatif import supposing
from league.whatif.forks import moments
from league.whatif.forks.plan import OtherOrders, Plan
from league.whatif.forks.real import game_events
from league.whatif.forks.terms import read_terms
from league.whatif.house_rules import SUPPOSED, WHAT_IF, rule_changes
from league.whatif.supposing import Supposition
from rules.core.errors import NotFound, Refused
from rules.core.events import Choice, Event, Input, Json
from rules.core.table import check_legal
from rules.core.waits import Asked
from rules.core.words import count, sentence, words
from rules.season.clerk import LiveClerk
from rules.season.decisions import LEAGUE_CODEC
from rules.season.inputs import Act
from rules.season.rulings import acts
from rules.season.rulings.replays import reviewed_orders
from rules.season.seals import open_fixture
from rules.season.simulation import SeededVault
from rules.season.state import stream_of
from rules.season.telling import tell

_BEFORE_THE_GAME = (acts.GamePostponed.kind, acts.DispensationGranted.kind)


def check_may_fork(viewer: Viewer) -> None:
    """A fork plays with the hidden ratings and every club's orders, and would give them away."""
    viewer.check_oversees()
    viewer.check_books()


def plan_fork(viewer: Viewer, supposed: Supposition) -> Plan:
    """Raise `Refused` for a change that the real league would not have taken at its time."""
    check_may_fork(viewer)
    if supposed.size > supposing.MOST_CHANGES:
        most = supposing.MOST_CHANGES
        raise Refused("too_many_changes", f"One what-if takes at most {most} changes.")
    if not 1 <= supposed.seasons <= supposing.MOST_SEASONS:
        most = supposing.MOST_SEASONS
        raise Refused("bad_seasons", f"A what-if follows from 1 to {most} seasons.")
    if supposed.event is not None and (supposed.season, supposed.week) != (None, None):
        raise Refused("bad_moment", "Give an event, or else a season and a week, but not both.")
    return _Planner(viewer, supposed).plan()


class _Planner:
    def __init__(self, viewer: Viewer, supposed: Supposition) -> None:
        self._viewer, self._supposed, self._slug = viewer, supposed, viewer.league
        self._last = log.tip(self._slug).events
        self._now = load_league(self._slug).league
        self._names = LeagueNames(viewer)
        self._points: list[int] = []
        self._told: list[str] = []
        self._added: dict[int, list[Input]] = {}
        self._replaced: dict[int, Input | None] = {}

    def plan(self) -> Plan:
        supposed = self._supposed
        if supposed.names_a_moment or not supposed.size or supposed.options or supposed.charts:
            self._change_rules()
        for ruling in supposed.rulings:
            self._rule(ruling)
        for seq in supposed.leave_out:
            self._leave_out(seq)
        for altered in supposed.alter:
            self._alter(altered)
        orders = tuple(map(self._orders, supposed.orders))
        answers = dict(map(self._answer, supposed.answers))
        return Plan(
            league=self._slug,
            after=min(self._points),
            until=self._until(),
            changes=tuple(self._told),
            added=self._added,
            replaced=self._replaced,
            orders=orders,
            answers=answers,
            seed=supposed.seed,
        )

    def _until(self) -> int:
        openings, after = self._now.openings, min(self._points)
        first = max((season for season, seq in openings.items() if seq <= after + 1), default=1)
        until = openings.get(first + self._supposed.seasons, self._last + 1) - 1
        if max(self._points) > until:
            span = count(self._supposed.seasons, "season")
            raise Refused("bad_seasons", f"The changes do not all fall within {span}.")
        return until

    def _moment(self, *, before_draw: bool = False) -> int:
        supposed = self._supposed
        if supposed.event is not None:
            return moments.just_after(self._slug, supposed.event)
        season = self._now.season.number if supposed.season is None else supposed.season
        if before_draw and supposed.week is None:
            return moments.before_season(self._slug, season)
        return moments.week_opened(self._slug, season, supposed.week)

    def _change_rules(self) -> None:
        supposed, after = self._supposed, self._moment(before_draw=True)
        self._points.append(after)
        clerk = self._clerk_at(after)
        for change in rule_changes(clerk.league, supposed.options, supposed.charts):
            clerk.enter(change)
            self._add(after, change)

    def _rule(self, new: supposing.NewRuling) -> None:
        game = new.terms.get("game")
        if self._supposed.names_a_moment:
            after = self._moment()
        elif isinstance(game, str):
            row = self._game(game)
            find = moments.week_opened if new.kind in _BEFORE_THE_GAME else moments.week_over
            after = find(self._slug, row.season, row.week)
        else:
            after = self._last
        self._points.append(after)
        self._add(after, self._tried(after, new.kind, new.terms, {"by": WHAT_IF}))

    def _add(self, after: int, event: Input) -> None:
        self._added.setdefault(after, []).append(event)
        told = self._tell(event).replace(f"The {WHAT_IF}", "The commissioner", 1)
        self._told.append(told.partition(f' "{SUPPOSED}')[0].rstrip(":.") + ".")

    def _leave_out(self, seq: int) -> None:
        event = self._to_replace(seq)
        if not isinstance(event, Act):
            problem = f"Event {seq} is {words(event.type_name())}, which nobody chose to do."
            raise Refused("not_an_act", f"{problem} Only what a person did can be left out.")
        self._replaced[seq] = None
        self._told.append(f"This never happened: {self._tell(event)}")

    def _alter(self, altered: supposing.AlteredRuling) -> None:
        real = self._to_replace(altered.event)
        if not isinstance(real, acts.Ruling):
            raise NotFound("no_such_ruling", f"Event {altered.event} is no ruling.")
        terms = altered.terms
        if isinstance(real, acts.PlayerRuling):
            terms = {"club": real.club, "player": str(real.player)} | terms
        other = self._tried(altered.event - 1, real.kind, terms, msgspec.to_builtins(asdict(real)))
        self._replaced[altered.event] = other
        self._told.append(f"In place of event {altered.event}: {self._tell(other)}")

    def _to_replace(self, seq: int) -> Event:
        event = moments.event_at(self._slug, seq)
        if seq in self._replaced:
            raise Refused("bad_changes", f"Event {seq} is changed twice.")
        self._points.append(seq - 1)
        return event

    def _tried(self, after: int, kind: str, terms: Json, settled: Json) -> acts.Ruling:
        clerk = self._clerk_at(after)
        terms = read_terms(kind, terms)
        ruling = read_ruling(
            self._viewer, clerk.league, kind, terms, **{"reason": SUPPOSED} | settled
        )
        clerk.enter(ruling)
        return ruling

    def _orders(self, new: supposing.NewOrders) -> OtherOrders:
        row = self._game(new.game)
        after = moments.before_lock(row)
        clerk = self._clerk_at(after)
        league = clerk.league
        if clerk.sport.orders_type is None:
            raise clerk.sport.lacks("orders")
        club = new.club if new.club in league.clubs else league.find_club(new.club)
        fixture, text = open_fixture(league, row.game, club), None
        if new.orders is not None:
            given = acts.CorrectedOrders(club=club, text=new.orders)
            text = reviewed_orders(clerk.sport, league, fixture, given)
        self._points.append(after)
        sent = "no orders" if text is None else "other orders"
        self._told.append(f"{self._names.club(club)} sent {sent} for {self._names.game(row.game)}.")
        return OtherOrders(game=row.game, club=club, text=text)

    def _answer(self, new: supposing.NewAnswer) -> tuple[str, str]:
        game, _, digits = new.event.partition("#")
        row = self._game(game)
        after = moments.before_lock(row)
        seq = int(digits) if digits.isascii() and digits.isdigit() and len(digits) < 10 else 0
        events = game_events(row.game)
        asked, real = events.get(seq - 1), events.get(seq)
        if not isinstance(real, Choice):
            raise Refused("not_an_answer", f"{new.event} is no answer to a question in a game.")
        if isinstance(asked, Asked):
            check_legal(asked.question, new.answer)
        self._points.append(after)
        club, purpose = self._names.club(real.club), words(real.purpose)
        self._told.append(
            sentence(f'{club} answered "{new.answer}" on {purpose}, and not "{real.answer}"')
        )
        return f"{row.game}#{seq}", new.answer

    def _game(self, game: str) -> GameRow:
        if row := GameRow.objects.filter(league=self._slug, game=stream_of(game)).first():
            return row
        raise NotFound("no_such_game", f'{self._now.name} has no game "{game}".')

    def _clerk_at(self, after: int) -> LiveClerk:
        """Return a clerk for the league as it then stood, whose work is seen by nobody."""
        slug = self._slug
        return LiveClerk(
            load_league_at(slug, after),
            revisions(self._now.rulebook),
            SeededVault(self._supposed.seed),
            last=after,
            stored=lambda seq: map(LEAGUE_CODEC.decode, log.read(slug, after=seq, until=after)),
            checkpoints=lambda until: load_checkpoint(slug, min(until, after)),
        )

    def _tell(self, event: Event) -> str:
        return tell(event, self._names, self._viewer.sight) or ""
