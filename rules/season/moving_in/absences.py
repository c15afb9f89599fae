"""The injuries and bans that a league brings with it."""

from collections.abc import Callable
from functools import partial

from rules.season.competitions.discipline import Barred
from rules.season.entries import AbsenceEntry, Injured, Suspended
from rules.season.facts import AbsencesShortened, Remaining
from rules.season.moving_in import sheets
from rules.season.moving_in.directory import Directory
from rules.season.moving_in.events import RULE
from rules.season.moving_in.intake import Intake, Line
from rules.season.moving_in.players import present_player
from rules.season.moving_in.programme import Programme

_UNEXPLAINED = "From before the league moved in"


def enter_absences(intake: Intake, directory: Directory, programme: Programme) -> None:
    """Each begins at its full length, and is then cut to what is left of it."""
    begun = []
    for line in intake.rows(sheets.ABSENCES):
        player, kind = present_player(intake, directory, line), _kind(intake, programme, line)
        left = line.number("games_left")
        games = line.number("games_in_all") or left
        if games < left:
            intake.fault(line, "games_in_all", f"It cannot be less than the {left} that are left.")
        if not (player and line.sound):
            continue
        absence = kind(
            club=line.text("club") or player.club,
            player=player.id,
            games=games,
            reason=line.text("reason") or _UNEXPLAINED,
            cause=intake.cause(line),
            rule=line.text("rule") or RULE,
        )
        entry = intake.office.note(absence)
        if left < games:
            begun.append(Remaining(player=player.id, entry=entry, games_left=left))
    if begun:
        intake.office.note(AbsencesShortened(absences=tuple(begun), rule=RULE))


def _kind(intake: Intake, programme: Programme, line: Line) -> Callable[..., AbsenceEntry]:
    injured = line.text("kind") == "injury"
    if "only_in" not in line.cells:
        return Injured if injured else Suspended
    if injured:
        intake.fault(line, "only_in", "An injury holds in every competition. Leave it blank.")
    return partial(Barred, competition=programme.competition(line, "only_in", ever=True) or "")
