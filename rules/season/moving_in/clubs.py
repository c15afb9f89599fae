"""The clubs of a league that moves in, with their cash and their nations."""

from rules.core.events import ClubId
from rules.core.options import group_of
from rules.season.business.money import pay
from rules.season.competitions.sides import ClubsLinked, add_side
from rules.season.counters import set_clubs
from rules.season.entries import PointsAdjusted
from rules.season.facts import ClubJoined
from rules.season.moving_in import sheets
from rules.season.moving_in.events import RULE, ChangesReported, SwapReported
from rules.season.moving_in.intake import Intake, Line
from rules.season.options import SeasonOptions
from rules.season.shape.membership import ClubLeft
from rules.season.shape.withdrawals import WithdrawalSettled
from rules.season.state import ClubKind, WithdrawalPolicy

_KINDS: dict[str, ClubKind] = {
    sheets.NATION: "nation",
    sheets.GUEST: "guest",
    sheets.FORMER_GUEST: "guest",
}
_POLICIES: dict[str, WithdrawalPolicy] = {sheets.WITHDRAWN: "forfeit", sheets.EXPUNGED: "expunge"}
_GONE = (sheets.FORMER, sheets.FORMER_GUEST)


def enter_clubs(intake: Intake, lines: list[Line]) -> None:
    """A club of the past joins and leaves at once, so that the league knows its name."""
    office, joining, leaving = intake.office, {}, []
    for line in lines:
        club, name, status = line.text("short_id"), line.text("club"), line.text("status")
        if status == sheets.JOINING:
            joining[club] = name
            continue
        row, kind = intake.take(line), _KINDS.get(status, "club")
        division = 0 if kind == "nation" else line.number("division") or 1
        office.note(
            ClubJoined(
                club=club, name=name, division=division, kind=kind, because=(row,), rule=RULE
            )
        )
        if status in _GONE:
            office.note(ClubLeft(club=club, because=(row,), rule=RULE))
        else:
            _open_accounts(intake, line, club, office.cite(row))
        leaving += [club] * (status == sheets.LEAVING)
    if joining or leaving:
        office.note(ChangesReported(joining=joining, leaving=tuple(leaving), rule=RULE))
    _set_counters(intake)
    _link_nations(intake)


def withdraw_clubs(intake: Intake) -> None:
    """This follows the season's draw, which was made when they were still in it."""
    for line in _present(intake):
        if policy := _POLICIES.get(line.text("status")):
            club, because = line.text("short_id"), (intake.take(line),)
            intake.office.note(
                WithdrawalSettled(club=club, policy=policy, because=because, rule=RULE)
            )


def _present(intake: Intake) -> list[Line]:
    lines = intake.rows(sheets.CLUBS)
    return [line for line in lines if line.text("short_id") in intake.league.clubs]


def _open_accounts(intake: Intake, line: Line, club: ClubId, cause: str) -> None:
    office, league = intake.office, intake.league
    usual = {"cash": 0, **{column.key: 0 for column in intake.columns.clubs}}
    if league.clubs[club].kind == "club":
        usual["cash"] = group_of(SeasonOptions, league.options).starting_cash
        intake.fill(line, line.text("club"), usual)
    cash = int(line.cells.get("cash", usual["cash"]))
    pay(office, club, cash, "capital", "Opening balance", cause=cause, rule=RULE)
    if points := line.number("points_adjustment"):
        office.note(PointsAdjusted(club=club, points=points, cause=cause, rule=RULE))
    if season := line.number("swapped_in_season"):
        office.note(SwapReported(club=club, season=season, rule=RULE))


def _set_counters(intake: Intake) -> None:
    for column in intake.columns.clubs:
        values = {line.text("short_id"): line.number(column.key) for line in _present(intake)}
        set_clubs(intake.office, column.key, values, rule=RULE)


def _link_nations(intake: Intake) -> None:
    """If the workbook names any nation, the league has them all."""
    office, lines = intake.office, _present(intake)
    sides = {side.name: side for side in intake.league.clubs.values() if side.kind == "nation"}
    if not sides and not any("nation" in line.cells for line in lines):
        return
    for name in intake.columns.nations:
        nation = sides.get(name) or add_side(office, name, "nation", rule=RULE)
        if linked := tuple(each.text("short_id") for each in lines if each.text("nation") == name):
            office.note(ClubsLinked(nation=nation.id, clubs=linked, rule=RULE))
