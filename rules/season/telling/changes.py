"""Changes to the rules, payments and friendlies."""

from rules.core.options import as_typed
from rules.core.words import money, series
from rules.season import friendlies
from rules.season.business.payments import PaymentMade
from rules.season.changes import events
from rules.season.telling.registry import Names, actor, quoted, tells


@tells
def _options_changed(event: events.OptionsChanged, names: Names) -> str:
    changes = series(f"{name} to {as_typed(value)}" for name, value in event.changes.items())
    return _changed(event, f"set {changes}")


@tells
def _charts_changed(event: events.ChartsChanged, names: Names) -> str:
    return _changed(event, f"changed {series(event.changes)}")


@tells
def _awards_changed(event: events.AwardsChanged, names: Names) -> str:
    deeds = (
        f"set up the award {award['name']}" if award else f"retired the award {key}"
        for key, award in event.changes.items()
    )
    return _changed(event, series(deeds))


@tells
def _change_withdrawn(event: events.ChangeWithdrawn, names: Names) -> str:
    return f"{actor(event.by)} withdrew rule change {event.change}"


@tells
def _payment_made(event: PaymentMade, names: Names) -> str:
    payer, payee = (names.club(it) if it else "the league" for it in (event.payer, event.payee))
    return f"{actor(event.by)} had {payer} pay {payee} {money(event.amount)}: {quoted(event.label)}"


@tells
def _friendly_scheduled(event: friendlies.FriendlyScheduled, names: Names) -> str:
    sides = f"{names.club(event.home)} v {names.club(event.away)}"
    return f"{actor(event.by)} scheduled a friendly, {sides}, in week {event.week}"


@tells
def _friendly_cancelled(event: friendlies.FriendlyCancelled, names: Names) -> str:
    return f"{actor(event.by)} cancelled {names.game(event.game)}: {quoted(event.reason)}"


def _changed(event: events.RulesChanged, deed: str) -> str:
    when = "at once" if event.at_once else "from the next season"
    reason = f": {quoted(event.reason)}" if event.reason else ""
    return f"{actor(event.by)} {deed}, {when}{reason}"
