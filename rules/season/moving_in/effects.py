"""The lasting effects, tokens and loans that a league brings with it."""

import re

from rules.core.errors import suggestion
from rules.core.options import option_name
from rules.season.modifiers import ModifierStarted
from rules.season.moving_in import sheets
from rules.season.moving_in.columns import EffectKind
from rules.season.moving_in.directory import Directory
from rules.season.moving_in.events import RULE
from rules.season.moving_in.intake import Intake, Line
from rules.season.moving_in.players import present_player
from rules.season.state.modifiers import Effect, Term

_CHANGE = re.compile(r"(.+?) ?([+-] ?\d{1,3})")
_COUNTED = ("games", "home_games")


def enter_effects(intake: Intake, directory: Directory) -> None:
    for line in intake.rows(sheets.EFFECTS):
        kind = option_name(line.text("effect"))
        kind = next(each for each in intake.columns.effects if option_name(each) == kind)
        term = sheets.TERMS[line.text("lasts")]
        _check(intake, line, intake.columns.effects[kind], term)
        player = present_player(intake, directory, line) if "player" in line.cells else None
        effect = Effect(
            kind=kind,
            club=line.text("club"),
            player=player.id if player else None,
            others=tuple(map(int, line.text("other_players").split())),
            spares=tuple(line.text("spared_clubs").split()),
            values=_changes(intake, line),
            term=term,
            games=line.number("games_left"),
        )
        if line.sound:
            cause, rule = intake.cause(line), line.text("rule") or RULE
            intake.office.note(ModifierStarted(effect=effect, cause=cause, rule=rule))


def _check(intake: Intake, line: Line, kind: EffectKind, term: Term) -> None:
    if line.text("club") not in intake.league.clubs:
        intake.fault(line, "club", "That is no club of the league now.")
    if kind != "club" and "player" not in line.cells:
        intake.fault(line, "player", "This effect is a player's. Name him.")
    if kind == "players" and "other_players" not in line.cells:
        intake.fault(line, "other_players", "This effect involves another player. Name him.")
    if term in _COUNTED and "games_left" not in line.cells:
        intake.fault(line, "games_left", "Say how many games it has left.")


def _changes(intake: Intake, line: Line) -> dict[str, int]:
    changes, known = {}, intake.columns.changeable
    for typed in filter(None, map(str.strip, line.text("changes").split(","))):
        change = _CHANGE.fullmatch(typed)
        if change and option_name(change[1]) in known:
            changes[option_name(change[1])] = int(change[2].replace(" ", ""))
        else:
            hint = suggestion(typed, known) or f' Write it like "{next(iter(known))} -1".'
            intake.fault(line, "changes", f'"{typed}" is no change to a rating.{hint}')
    return changes
