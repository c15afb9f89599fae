"""The players of a league that moves in. Their points and bans are taken as they stand."""

from msgspec.structs import asdict

from rules.core.events import PlayerId
from rules.season.business.market import PlayerListed, TransferListDrawn
from rules.season.business.state import Lot
from rules.season.competitions.discipline import SeparatePointsAdded
from rules.season.entries import DisciplinaryPointsAdded
from rules.season.facts import LeagueCountersSet, PlayerJoined, PlayerLeft
from rules.season.moving_in import sheets
from rules.season.moving_in.cards import explain_card
from rules.season.moving_in.columns import YES
from rules.season.moving_in.directory import Directory
from rules.season.moving_in.events import RULE
from rules.season.moving_in.intake import Intake, Line
from rules.season.state import POOL, Player


def enter_players(intake: Intake, directory: Directory) -> None:
    """A player of the past joins and leaves at once, so that he has a page for his career."""
    for line, number in sorted(directory.numbers.items(), key=lambda each: each[1]):
        if line.plan.name == sheets.PAST_PLAYERS:
            _remember(intake, line, number)
        elif _can_join(intake, line):
            _sign(intake, line, number)
    usual = intake.columns.usual_settings(intake.league)
    given = intake.event.counters
    blank = {key: value for key, value in usual.items() if key not in given}
    intake.fill(sheets.SETTINGS, "", blank)
    if counters := {**usual, **given}:
        intake.office.note(LeagueCountersSet(values=counters, rule=RULE))


def stock_empty_clubs(intake: Intake) -> None:
    league = intake.league
    for club in [club for club in league.clubs.values() if club.kind != "nation"]:
        if not club.squad:
            intake.columns.stock(intake.office, club.id)


def _remember(intake: Intake, line: Line, number: PlayerId) -> None:
    because = (intake.take(line),)
    intake.office.note(
        PlayerJoined(
            player=number,
            club=POOL,
            name=line.text("player"),
            position=line.text("position"),
            card={},
            hidden={},
            counters={},
            because=because,
            rule=RULE,
        )
    )
    reason = line.text("why_he_left") or "Retired"
    intake.office.note(
        PlayerLeft(player=number, club=POOL, reason=reason, because=because, rule=RULE)
    )


def _can_join(intake: Intake, line: Line) -> bool:
    if line.sound and (club := line.text("club")):
        side = intake.league.clubs.get(club)
        if side is None or side.kind == "nation":
            problem = "That is no club of the league now. For a player who has left, use the sheet"
            intake.fault(line, "club", f'{problem} "{sheets.PAST_PLAYERS}".')
    for key, problem in intake.columns.problems(line.cells):
        intake.fault(line, key, problem)
    return line.sound


def _sign(intake: Intake, line: Line, number: PlayerId) -> None:
    office, columns, club = intake.office, intake.columns, line.text("club")
    row = intake.take(line)
    arrival = columns.arrive(office, number, club, line.cells)
    office.note(
        PlayerJoined(
            player=number,
            club=club,
            name=line.text("player"),
            **asdict(arrival),
            because=(row,),
            rule=RULE,
        )
    )
    player = intake.league.players[number]
    if columns.correctable:
        explain_card(intake, line, player, row)
    for key, competition in columns.discipline.items():
        _add_points(intake, player, line.number(key), competition, office.cite(row))
    cells = columns.cells(intake.league, player) | dict.fromkeys(columns.discipline, 0)
    intake.fill(line, player.name, cells, columns.rolled)


def _add_points(
    intake: Intake, player: Player, points: int, competition: str | None, cause: str
) -> None:
    """No ban follows. One that is still to be served has a row of its own."""
    club, who = player.club, player.id
    if points and competition:
        intake.office.note(
            SeparatePointsAdded(
                competition=competition,
                club=club,
                player=who,
                points=points,
                cause=cause,
                rule=RULE,
            )
        )
    elif points:
        intake.office.note(
            DisciplinaryPointsAdded(club=club, player=who, points=points, cause=cause, rule=RULE)
        )


def present_player(intake: Intake, directory: Directory, line: Line) -> Player | None:
    """Return the row's player, unless he has left or his own row has a fault."""
    number = line.number("player")
    if number not in directory.club_of:
        intake.fault(line, "player", f"{directory.players[number]} has left the league.")
    return intake.league.players.get(number)


def enter_transfer_list(intake: Intake, directory: Directory) -> None:
    lots: list[Lot] = []
    waiting = []
    for line in intake.once_each(intake.rows(sheets.TRANSFER_LIST), "player", "next_list"):
        if not (player := present_player(intake, directory, line)):
            continue
        reserve = line.number("reserve")
        if line.text("next_list") == YES:
            waiting.append(
                PlayerListed(club=player.club, player=player.id, reserve=reserve, rule=RULE)
            )
        else:
            seller = player.club or None
            lots.append(Lot(lot=len(lots) + 1, player=player.id, seller=seller, reserve=reserve))
    if lots:
        intake.office.note(TransferListDrawn(lots=tuple(lots), rule=RULE))
    for listing in waiting:
        intake.office.note(listing)
