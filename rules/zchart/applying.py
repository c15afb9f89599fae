"""Carrying out an event's effects, as entries that point at its roll."""

from collections.abc import Iterable, Iterator

from msgspec.structs import replace

from rules.core.words import words
from rules.season.business.money import fine
from rules.season.business.players import at_club, move
from rules.season.entries import Injured, Suspended
from rules.season.facts import AbsencesShortened, Remaining
from rules.season.modifiers import ModifiersCounted, ModifierStarted
from rules.season.office import Office
from rules.season.rare_events import HomeGamesSwapped, RareEventEnded, RareEventStarted
from rules.season.state import LEAGUE, LOAN, POOL, Effect, RareEvent
from rules.zchart import effects, offers
from rules.zchart.host import Host


def begin_event(office: Office, host: Host, event: RareEvent) -> None:
    office.note(RareEventStarted(entry=event.entry, because=(event.entry,), rule=event.rule))
    for effect in _uncancelled(event, event.now):
        _Applier(office, host, event).apply(effect)


def end_event(office: Office, host: Host, event: RareEvent) -> None:
    office.note(RareEventEnded(entry=event.entry, because=(event.entry,), rule=event.rule))
    for effect in _uncancelled(event, event.after):
        _Applier(office, host, event).apply(effect)


def _uncancelled(event: RareEvent, planned: Iterable[Effect]) -> Iterator[Effect]:
    immune = tuple(club for club, used in event.answers.items() if used)
    for effect in planned:
        if effect.kind == effects.BAD_ICE:
            yield replace(effect, spares=immune)
        elif effect.club not in immune:
            yield effect


def begin(
    office: Office, effect: Effect, *, game: str | None, cause: str, because: int, rule: str
) -> None:
    """Put a lasting effect in force. A loan brings its player from the pool, if he is there."""
    lent = at_club(office.league, effect.player, POOL)
    if effect.kind == LOAN and not lent:
        return
    entry = office.note(
        ModifierStarted(effect=effect, game=game, cause=cause, because=(because,), rule=rule)
    )
    if effect.kind == LOAN and lent:
        move(office, lent, effect.club, "Lent from the pool", because=(entry,), rule=rule)


class _Applier:
    def __init__(self, office: Office, host: Host, event: RareEvent) -> None:
        self._office, self._league = office, office.league
        self._host, self._event = host, event
        self._reason = words(event.event).capitalize()

    def apply(self, effect: Effect) -> None:
        """A player whose career ended in the game is past the chart's reach."""
        if effect.player is not None and effect.player not in self._league.players:
            return
        match effect.kind:
            case effects.INJURY:
                self._injure(effect)
            case effects.SUSPENSION:
                self._rule_out(Suspended, effect, effect.games)
            case effects.FINE:
                self._fine(effect)
            case effects.HOME_GAMES_LOST:
                self._swap_home_games(effect)
            case effects.STRIKE:
                self._strike(effect.games)
            case effects.INCENTIVE_OFFERED | effects.WALK_ON_OFFERED:
                offers.make(self._office, self._host, self._event, effect)
            case effects.COACH_INJURED:
                earlier = effects.on_club(self._league, effect.kind, effect.club)
                left = max((modifier.games_left for modifier in earlier), default=0)
                self._begin(replace(effect, games=left + effect.games))
            case _:
                self._begin(effect)

    def _begin(self, effect: Effect) -> None:
        event = self._event
        begin(
            self._office,
            effect,
            game=event.game,
            cause=event.cause,
            because=event.entry,
            rule=event.rule,
        )

    def _injure(self, effect: Effect) -> None:
        games = max(0, effect.games - effects.games_saved(self._league, effect.club))
        self._rule_out(Injured, effect, games)
        before_play = self._event.entry in self._league.season.rare_events
        if effect.games and not games and before_play and self._host.has_periods:
            self._begin(replace(effect, kind=effects.LATE, term="game", games=0))

    def _rule_out(self, kind: type[Injured | Suspended], effect: Effect, games: int) -> None:
        event = self._event
        self._office.note(
            kind(
                club=effect.club,
                player=effect.player or 0,
                games=games,
                reason=self._reason,
                cause=event.cause,
                because=(event.entry,),
                rule=event.rule,
            )
        )

    def _fine(self, effect: Effect) -> None:
        event, name = self._event, self._league.players[effect.player or 0].name
        fine(
            self._office,
            effect.club,
            effect.values["amount"],
            f"{self._reason}: {name}",
            cause=event.cause,
            because=(event.entry,),
            rule=event.rule,
        )

    def _swap_home_games(self, effect: Effect) -> None:
        event = self._event
        at_home = [
            fixture
            for fixture in self._league.season.fixtures.values()
            if (fixture.competition, fixture.home) == (LEAGUE, effect.club) and not fixture.is_over
        ]
        at_home.sort(key=lambda fixture: (fixture.week, fixture.round))
        if games := tuple(fixture.game for fixture in at_home[: effect.games]):
            self._office.note(
                HomeGamesSwapped(
                    club=effect.club,
                    games=games,
                    cause=event.cause,
                    because=(event.entry,),
                    rule=event.rule,
                )
            )

    def _strike(self, games: int) -> None:
        """Ruling Z9: time passes, for an injured coach as well."""
        event = self._event
        shortened = tuple(
            Remaining(
                player=player.id,
                entry=absence.entry,
                games_left=max(0, absence.games_left - games)
                if absence.kind == "injury"
                else absence.games_left // 2,
            )
            for player in self._league.players.values()
            for absence in player.absences
        )
        because = (event.entry,)
        if shortened:
            self._office.note(
                AbsencesShortened(absences=shortened, because=because, rule=event.rule)
            )
        if coaches := self._league.in_force(effects.COACH_INJURED):
            left = {coach.entry: max(0, coach.games_left - games) for coach in coaches}
            self._office.note(ModifiersCounted(games_left=left, because=because, rule=event.rule))
