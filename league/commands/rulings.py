"""Making a ruling of any kind, or finding out what it would do."""

from collections.abc import Mapping
from typing import Any

import msgspec
from django.db import transaction

from games import log
from games.play import OPENING_CODEC
from league.access.viewer import Viewer
from league.commands.advancing import enter_results
from league.commands.desk import Desk, desk_for, desk_of
from league.commands.playing import play_frozen
from league.queries.impact import Ruled, report
from rules.core.dice import opens
from rules.core.errors import Refused, suggestion
from rules.core.events import Json, reference
from rules.core.game import SecretRevealed
from rules.season.competitions.corrections import SidesReplaced
from rules.season.finder import Finder
from rules.season.rulings import acts, facts
from rules.season.rulings.impact.trial import Trial, try_out
from rules.season.rulings.kinds import KINDS
from rules.season.rulings.replays import no_dice
from rules.season.state import League
from rules.season.week import open_games

_LONGEST_NUMBER = 9


def make_ruling(
    viewer: Viewer, kind: str, reason: str, *, dry_run: bool = False, **terms: Any
) -> Ruled:
    """Make a ruling and report its impact, or with `dry_run`, only report.

    The `terms` are the fields of its kind in `rules.season.rulings.acts`. Clubs and players may be
    given by name, `orders` by club, hidden ratings among `ratings`, and a `ruling` as `STREAM#SEQ`.
    """
    by = viewer.as_commissioner()
    with transaction.atomic():
        with desk_for(viewer) as desk:
            league = desk.league
            ruling = read_ruling(viewer, league, kind, terms, by=by, reason=reason)
            trial = try_out(ruling, desk)
            ruled, secrets = report(viewer, trial), _secrets_to_reuse(trial)
            if not dry_run:
                ruled.event = reference(league.slug, desk.enter(ruling))
                _put_vault_in_order(desk, secrets)
        if dry_run:
            transaction.set_rollback(True)
        elif secrets:
            _play_at_once(league, list(secrets))
    return ruled


def read_ruling(
    viewer: Viewer, league: League, kind: str, terms: Mapping[str, Any], **settled: Any
) -> acts.Ruling:
    """Return the ruling that has the `settled` fields, and the `terms` as a person gave them."""
    if kind not in KINDS:
        raise Refused("bad_ruling", f'There is no ruling "{kind}".{suggestion(kind, KINDS)}')
    return _ruling(KINDS[kind], settled | _understood(viewer, league, terms))


def _understood(viewer: Viewer, league: League, terms: Mapping[str, Any]) -> Json:
    fields = {name: value for name, value in terms.items() if value is not None}
    for name in fields.keys() & {"club", "partner"}:
        fields[name] = league.find_club(fields[name])
    if "player" in fields:
        club = league.clubs[fields["club"]]
        names = {each.id: each.name for each in league.squad(club.id)}
        fields["player"] = Finder(names, club.name).one(fields["player"])
    if "ratings" in fields:
        fields |= _ratings(viewer, league.players[fields["player"]].hidden, fields["ratings"])
    if "orders" in fields:
        fields["orders"] = _orders(league, fields["orders"])
    if "ruling" in fields:
        fields["ruling"] = ruling_number(league.slug, str(fields["ruling"]))
    return fields


def _ratings(viewer: Viewer, hidden: Json, given: Json) -> Json:
    """Whoever sets a hidden rating knows it, so he must be someone who sees the books."""
    values = {key: value if type(value) is int else str(value) for key, value in given.items()}
    secret = {key: values.pop(key) for key in given if key in hidden}
    if secret:
        viewer.check_books()
    return {"ratings": values, "hidden": {"values": secret} if secret else None}


def _orders(league: League, given: Mapping[str, object]) -> list[Json]:
    return [
        {
            "club": club if club in league.clubs else league.find_club(club),
            "text": orders if isinstance(orders, str) else msgspec.json.encode(orders).decode(),
        }
        for club, orders in given.items()
    ]


def ruling_number(slug: str, typed: str) -> int:
    digits = typed.removeprefix(slug + "#").removeprefix("#")
    if not (digits.isascii() and digits.isdigit() and len(digits) <= _LONGEST_NUMBER):
        raise Refused("bad_ruling", f"Name the ruling by its event, such as {slug}#120.")
    return int(digits)


def _ruling(kind: type[acts.Ruling], fields: Json) -> acts.Ruling:
    try:
        ruling = msgspec.convert(fields, kind)
        msgspec.json.encode(ruling)
    except (msgspec.ValidationError, UnicodeError, OverflowError) as error:
        raise Refused("bad_ruling", f"The ruling cannot be read: {error}.") from error
    return ruling


def _secrets_to_reuse(trial: Trial) -> dict[str, bytes]:
    """Return, for a replay with the same dice, the secret that its first game revealed."""
    secrets = {}
    for event in trial.events:
        if isinstance(event, facts.ReplaySet) and event.dice_of:
            *_, line = log.read(event.dice_of)
            last = OPENING_CODEC.decode(line)
            promised = trial.after.fixture(event.game).commitment
            if not (isinstance(last, SecretRevealed) and opens(last.secret, promised)):
                raise no_dice(event.dice_of)
            secrets[event.game] = bytes.fromhex(last.secret)
    return secrets


def _put_vault_in_order(desk: Desk, secrets: Mapping[str, bytes]) -> None:
    """A game that was voided in play keeps its secret, in case the ruling is reversed."""
    for event in desk.table.events:
        if isinstance(event, facts.FixtureChanged) and event.before.stage in ("open", "locked"):
            desk.vault.forget(event.game)
        elif isinstance(event, SidesReplaced):
            for game in event.games:
                for club in event.clubs:
                    if desk.vault.kept_orders(game, club):
                        desk.vault.unseal(game, club)
    for game, secret in secrets.items():
        desk.vault.keep_secret(game, secret)
    if not desk.league.season.locked:
        open_games(desk)


def _play_at_once(league: League, games: list[str]) -> None:
    """A game that has to wait for people is finished later, as any other is."""
    play_frozen(league, games)
    with desk_of(league.slug) as desk:
        enter_results(desk)
