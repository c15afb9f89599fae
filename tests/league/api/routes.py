"""Who may use each route, with a request that it takes. A new route needs a line here."""

from io import BytesIO
from typing import NamedTuple

from django.core.files.uploadedfile import SimpleUploadedFile
from openpyxl import Workbook

from tests.league.api.stage import (
    ACCOUNTS,
    BOOKS,
    COMMISSIONER,
    COMMISSIONERS,
    EVERYONE,
    MANAGER,
    MEMBERS,
    PLAYING_COMMISSIONER,
    RIVAL,
)

READERS = EVERYONE
"""Of a private league, only its members."""
FOUNDERS = frozenset({COMMISSIONER})
OWN = frozenset({MANAGER})


class Route(NamedTuple):
    name: str
    """Its `operationId`."""
    who: frozenset[str]
    body: object = None
    """JSON, a `Form`, or a function from the stage to either."""
    query: str = ""
    ids: dict = {}
    """Path parameters that are not the stage's own. Text names another of the stage's."""
    then: str | None = None
    """The code with which even they are refused, as the stage stands."""
    unseen: bool = False
    """Whether others are told that there is no such thing."""
    objections: dict = {}
    """By role, the code with which the rules refuse one of them."""

    def body_on(self, stage):
        return self.body(stage) if callable(self.body) else self.body

    def ids_on(self, stage):
        return stage.ids | {name: stage.ids.get(given, given) for name, given in self.ids.items()}


class Form(dict):
    pass


def _form(content, **fields):
    return Form(file=SimpleUploadedFile("upload.csv", content), **fields)


def _trial(stage):
    return {"candidates": [{"orders": stage.draft}]}


def _results(**fields):
    return lambda _: _form(b"Home,Away,Score\nRovers,United,1-0\n", **fields)


def _squads(**fields):
    rows = b"Club,Name,Position,NSL\nRovers,Al Bo,GK,5\nUnited,Cy Do,GK,5\n"
    return lambda _: _form(rows, **fields)


def _workbook(**fields):
    book, saved = Workbook(write_only=True), BytesIO()
    clubs = book.create_sheet("Clubs")
    for cell in ("Club", "Rovers", "United"):
        clubs.append([cell])
    book.create_sheet("Players").append(["Club", "Name", "Position", "NSL"])
    book.save(saved)
    return lambda _: Form(file=SimpleUploadedFile("league.xlsx", saved.getvalue()), **fields)


def _orders(stage):
    return stage.draft


def _channel(**fields):
    return lambda stage: {"service": "slack", "url": f"{stage.hook}/more", **fields}


def _dispute(stage):
    return {"subject": stage.ids["game"], "reason": "Offside.", "club": "rovers"}


def _deadline(stage):
    return {"deadline": stage.boss.get("timetable/")["deadline"], "reason": "Rain."}


_OPEN = {"game": "open_game"}
_SENDER = {COMMISSIONER: "own_report"}
_NOT_SENDERS = dict.fromkeys((MANAGER, PLAYING_COMMISSIONER), "not_their_report")
_STALE = {"question": "harbour#1"}
_PAIR = {"name": "Pair", "sport": "football", "divisions": [{"clubs": ["A", "B"]}]}
_RULING = {"kind": "deduct_points", "club": "Rovers", "points": 1, "reason": "Late."}

ROUTES = [
    # The server
    Route("get_health", EVERYONE),
    Route("list_sport_options", EVERYONE),
    Route("list_leagues", EVERYONE),
    Route("found_league", FOUNDERS, _PAIR),
    Route("found_from_results", FOUNDERS, _results(league="new")),
    Route("found_from_players", FOUNDERS, _squads(league="new")),
    Route("found_from_workbook", FOUNDERS, _workbook(league="new", sport="football")),
    Route("get_workbook_template", EVERYONE),
    Route("restore_league", FOUNDERS, lambda stage: _form(stage.archive)),
    # Accounts
    Route("get_me", ACCOUNTS),
    Route("change_me", ACCOUNTS, {"name": "New"}),
    Route("delete_me", ACCOUNTS),
    Route("list_tokens", ACCOUNTS),
    Route("add_token", ACCOUNTS, {"name": "laptop"}),
    Route("revoke_token", OWN, unseen=True),
    Route("confirm_email", OWN, ids={"secret": "email_link"}),
    Route("request_sign_in", EVERYONE, {"email": "mo@example.org"}),
    Route("get_sign_in", EVERYONE, ids={"secret": "sign_in_link"}),
    Route("sign_in", EVERYONE, {"name": "phone"}, ids={"secret": "sign_in_link"}),
    Route("get_invitation", EVERYONE, ids={"secret": "invitation_link"}),
    Route("accept_invitation", EVERYONE, {"name": "New"}, ids={"secret": "invitation_link"}),
    # Reading a league
    Route("get_league", READERS),
    Route("list_standings", READERS),
    Route("get_places", READERS),
    Route("list_news", READERS),
    Route("list_stats", READERS),
    Route("list_events", READERS, query="limit=1000"),
    Route("list_clubs", READERS),
    Route("list_players", READERS),
    Route("list_postings", BOOKS | OWN),
    Route("explain", READERS, query="balance=rovers"),
    Route("get_league_as_of", READERS),
    Route("get_game_summary", READERS),
    Route("list_game_steps", READERS, query="states"),
    Route("get_game_state", READERS, ids={"seq": 20}),
    Route("list_injuries", READERS),
    Route("list_suspensions", READERS),
    Route("list_fines", READERS),
    Route("list_options", READERS),
    Route("list_charts", READERS),
    Route("get_team_file", BOOKS),
    Route("get_card", READERS),
    Route("list_pool", READERS),
    Route("list_rulings", READERS),
    Route("get_timetable", READERS),
    # Games
    Route("list_games", READERS),
    Route("get_game", READERS),
    Route("get_game", READERS, ids=_OPEN),
    Route("list_game_events", READERS, query="limit=1000"),
    Route("list_game_events", READERS, ids=_OPEN),
    Route("audit_game", READERS),
    Route("audit_game", READERS, ids=_OPEN, then="not_played"),
    Route("get_dice", READERS),
    Route("get_dice", READERS, ids=_OPEN),
    Route("export_game", BOOKS),
    Route("list_questions", READERS),
    Route("answer_question", MEMBERS, _STALE, then="stale_question"),
    Route("type_rolls", MEMBERS, _STALE | {"rolls": [1]}, then="stale_question"),
    Route("take_back_roll", MEMBERS, _STALE, then="stale_question"),
    Route("choose_dice", COMMISSIONERS, {"dice": "typed"}, ids=_OPEN),
    Route("export_game", BOOKS, ids=_OPEN, then="not_played"),
    Route("list_boards", READERS),
    Route("get_board", READERS, ids={"board": "game"}, then="no_such_board"),
    # Orders
    Route("draft_orders", COMMISSIONERS | OWN, ids=_OPEN),
    Route("get_orders", BOOKS | OWN),
    Route("get_orders", OWN, ids=_OPEN),
    Route("get_orders", OWN, query="format=text", ids=_OPEN),
    Route("send_orders", COMMISSIONERS | OWN, _orders, ids=_OPEN),
    Route("send_orders", COMMISSIONERS | OWN, {"starters": 1}, ids=_OPEN, then="bad_orders"),
    Route("try_orders", COMMISSIONERS | OWN, _trial, ids=_OPEN),
    Route("get_standing_orders", OWN),
    Route("send_standing_orders", COMMISSIONERS | OWN, _orders),
    Route("withdraw_standing_orders", COMMISSIONERS | OWN),
    Route("list_arrivals", COMMISSIONERS),
    # Cups and seasons
    Route("list_competitions", READERS),
    Route("get_competition", READERS),
    Route("list_nations", READERS),
    Route("list_internationals", READERS, ids={"nation": "wales"}, then="no_such_nation"),
    Route("preview_season_end", COMMISSIONERS),
    Route("approve_season_end", COMMISSIONERS, then="not_waiting"),
    Route("withdraw_club", COMMISSIONERS, {"reason": "Folded."}),
    Route("list_club_changes", READERS),
    Route("announce_club_change", COMMISSIONERS, {"change": "joining", "club": "Oldtown"}),
    Route("cancel_club_change", COMMISSIONERS, ids={"club": "newtown"}),
    # A club's business
    Route("draft_club_orders", OWN | {COMMISSIONER}),
    Route("get_club_orders", OWN),
    Route("get_club_orders", BOOKS | OWN, query="week=1"),
    Route("send_club_orders", COMMISSIONERS | OWN, {"assistants": {"physio": 1}}),
    Route("list_failed_orders", BOOKS | OWN),
    Route("list_club_arrivals", COMMISSIONERS),
    Route("get_transfer_list", READERS),
    Route("list_sales", READERS, query="unsold=true"),
    Route("get_statement", BOOKS | OWN),
    Route("get_trial_balance", BOOKS),
    Route("list_reports", READERS),
    Route("get_report", READERS),
    Route("send_report", COMMISSIONERS | OWN, {"score": [1, 0]}, ids=_OPEN),
    Route("confirm_report", COMMISSIONERS | OWN, objections=_SENDER),
    Route("decline_report", COMMISSIONERS | OWN, objections=_SENDER),
    Route("withdraw_report", COMMISSIONERS | OWN, objections=_NOT_SENDERS),
    Route("list_z_events", READERS),
    Route("list_z_effects", READERS),
    Route(
        "give_immunity_token", COMMISSIONERS | OWN, {"partner": "united"}, then="no_immunity_token"
    ),
    Route("list_trades", READERS),
    Route("offer_trade", COMMISSIONERS | OWN, lambda stage: stage.offer),
    # A commissioner who manages a club knows nothing of an offer until it is agreed.
    Route("get_trade", BOOKS | {MANAGER, RIVAL}, unseen=True),
    Route("accept_trade", frozenset({COMMISSIONER, RIVAL}), unseen=True),
    Route("decline_trade", frozenset({COMMISSIONER, RIVAL}), unseen=True),
    Route("withdraw_trade", OWN | {COMMISSIONER}, unseen=True),
    Route("veto_trade", frozenset({COMMISSIONER}), {"reason": "No."}, unseen=True),
    # Honours
    Route("list_awards", READERS),
    Route("choose_winner", COMMISSIONERS, {"club": "United"}),
    Route("get_ballot", OWN),
    Route("send_ballot", COMMISSIONERS | OWN, {"votes": {"tactician": "United"}}),
    Route("list_honours", READERS),
    Route("get_player", READERS),
    Route("rename_player", COMMISSIONERS | OWN, {"name": "P. Babcock"}),
    Route("get_records", READERS),
    # The office
    Route("delete_league", COMMISSIONERS, query="confirm=harbour"),
    Route("load_charts", COMMISSIONERS, {"charts": {"prizes.csv": "prize,dollars\nrookie,1\n"}}),
    Route("set_options", COMMISSIONERS, {"options": {"nmr_fine": 1}}),
    Route("list_rule_changes", READERS),
    Route("withdraw_rule_change", COMMISSIONERS, ids={"change": 1}, then="no_such_change"),
    Route("add_award", COMMISSIONERS, {"name": "Fair Play", "decided_by": "vote"}),
    Route("retire_award", COMMISSIONERS),
    Route("make_payment", COMMISSIONERS, {"payee": "rovers", "amount": 5, "label": "Grant"}),
    Route("schedule_friendly", COMMISSIONERS, {"home": "rovers", "away": "united"}),
    Route("cancel_friendly", COMMISSIONERS, {"reason": "Rain."}, then="not_a_friendly"),
    Route("make_ruling", COMMISSIONERS, _RULING),
    Route("get_interventions", READERS),
    Route("list_disputes", READERS),
    Route("get_dispute", READERS),
    Route("open_dispute", COMMISSIONERS | OWN, _dispute),
    Route("comment_on_dispute", MEMBERS - {RIVAL}, {"text": "I see."}),
    Route("decide_dispute", COMMISSIONERS, {"decision": "rejected", "reason": "No."}),
    Route("withdraw_dispute", OWN),
    Route("import_results", COMMISSIONERS, _results()),
    Route("import_players", COMMISSIONERS, _squads()),
    Route("export_league", BOOKS),
    Route("start_forecast", MEMBERS, {"runs": 2}),
    Route("start_forecast", BOOKS, {"runs": 2, "hidden_ratings": True}),
    Route("start_forecast", COMMISSIONERS, {"runs": 2, "publish": True}),
    Route("list_forecasts", READERS),
    Route("get_latest_forecast", READERS, then="no_forecast"),
    Route("get_luck", READERS),
    Route("get_game_luck", READERS),
    Route("get_game_luck", READERS, ids=_OPEN, then="not_played"),
    Route("export_workbook", BOOKS),
    Route("compare_workbook", COMMISSIONERS & BOOKS, _workbook()),
    Route("list_heads", READERS),
    Route("get_latest_head", READERS),
    # Deadlines and jobs
    Route("set_timetable", COMMISSIONERS, {"schedule": "daily noon", "uses_beacon": True}),
    Route("move_deadline", COMMISSIONERS, _deadline),
    Route("pause", COMMISSIONERS, {"reason": "Rain."}),
    Route("resume", COMMISSIONERS, {}, then="not_paused"),
    Route("enter_beacon", COMMISSIONERS, {"round": "1", "value": "ab" * 32}, then="beacon_not_due"),
    Route("advance", COMMISSIONERS, {"weeks": 1}),
    Route("rebuild", COMMISSIONERS, {"check": True}),
    Route("ask_what_if", BOOKS, {"season": 1, "options": {"points_for_win": 2}}),
    Route("compare_rules", COMMISSIONERS | BOOKS, {"options": {"points_for_win": 2}, "runs": 5}),
    Route("list_jobs", MEMBERS),
    Route("get_job", COMMISSIONERS, unseen=True),
    Route("cancel_job", COMMISSIONERS, unseen=True),
    # People
    Route("list_members", READERS),
    Route("get_member", READERS, ids={"member": 3}),
    Route("remove_member", COMMISSIONERS | OWN),
    Route("grant_role", COMMISSIONERS, {"role": "auditor"}),
    Route("revoke_role", COMMISSIONERS | OWN),
    Route("set_books", frozenset({PLAYING_COMMISSIONER}), {"open": True}, ids={"member": 5}),
    Route("hand_over", COMMISSIONERS, {"to": 4}),
    Route("issue_token", COMMISSIONERS, {"role": "auditor"}),
    Route("revoke_issued_tokens", COMMISSIONERS),
    Route("list_invitations", COMMISSIONERS),
    Route("invite", COMMISSIONERS, {"role": "auditor", "email": "ivy@example.org"}),
    Route("revoke_invitation", COMMISSIONERS),
    Route("set_visibility", COMMISSIONERS, {"public": False}),
    # Notices
    Route("list_channels", MEMBERS),
    Route("add_channel", COMMISSIONERS, _channel()),
    Route("add_channel", MEMBERS, _channel(personal=True)),
    Route("remove_channel", COMMISSIONERS, unseen=True),
    Route("test_channel", COMMISSIONERS, unseen=True),
    Route("list_deliveries", MEMBERS),
    Route("get_subscription", MEMBERS),
    Route("set_subscription", MEMBERS, {"kinds": ["results"]}),
    Route("make_calendar_address", MEMBERS),
    Route("revoke_calendar_address", MEMBERS),
]
