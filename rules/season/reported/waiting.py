"""Which games take a report, and which of them the week waits for."""

from rules.core.errors import Conflict
from rules.core.options import group_of
from rules.season.options import TableOptions
from rules.season.state import Fixture, League


def is_awaited(league: League, fixture: Fixture) -> bool:
    """Whether it will never be rolled, so that its turn cannot end without a report."""
    if fixture.stage not in ("open", "locked") or fixture.is_board or fixture.chart_rolled:
        return False
    policy = group_of(TableOptions, league.options).wait_for_reports
    return policy == "always" or (policy == "managed" and all(map(league.run_by, fixture.clubs)))


def holding_up(league: League) -> list[Fixture]:
    """Return the games whose reports a locked turn needs before its next round can be played."""
    unplayed = [each for each in league.season.this_turn() if not each.is_over]
    first = min((each.round for each in unplayed), default=0)
    return [
        each
        for each in unplayed
        if each.round == first and each.stage == "locked" and is_awaited(league, each)
    ]


def takes_reports(league: League, fixture: Fixture) -> bool:
    return fixture.stage == "open" or is_awaited(league, fixture)


def check_takes_reports(league: League, fixture: Fixture) -> None:
    game = fixture.game
    if fixture.is_over:
        raise Conflict("already_settled", f"{game} is over. Only a ruling can change its result.")
    if fixture.stage == "scheduled":
        raise Conflict(
            "reports_not_open",
            f"{game} can be reported once it takes orders, in week {fixture.week}.",
        )
    if not takes_reports(league, fixture):
        raise Conflict("orders_locked", f"The deadline for {game} has passed.")


def earlier_games(league: League, fixture: Fixture, club: str) -> list[Fixture]:
    """Return a side's games of the week that come before this one, and will serve its absences."""
    return [
        each
        for each in league.season.this_week()
        if each.round < fixture.round
        and club in each.clubs
        and not (each.is_over or each.is_friendly)
    ]
