"""What commissioners and members did."""

from rules.core.words import count
from rules.season import facts, inputs, members, rollbacks, timetable
from rules.season.telling.registry import Names, actor, quoted, tells


@tells
def _league_founded(event: inputs.LeagueFounded, names: Names) -> str:
    return f"{event.name} was founded, under the {event.rulebook} rules"


@tells
def _results_imported(event: inputs.ResultsImported, names: Names) -> str:
    return f"{actor(event.by)} imported {count(len(event.results), 'result')}"


@tells
def _commissioner_alerted(event: facts.CommissionerAlerted, names: Names) -> str:
    return f"the commissioner was alerted. {event.message}"


@tells
def _role_granted(event: inputs.RoleGranted, names: Names) -> str:
    club = f" of {names.club(event.club)}" if event.club else ""
    return f"{actor(event.by)} made member {event.member} {event.role}{club}"


@tells
def _role_revoked(event: inputs.RoleRevoked, names: Names) -> str:
    return f"{actor(event.by)} ended the role of member {event.member} as {event.role}"


@tells
def _books_opened(event: inputs.BooksOpened, names: Names) -> str:
    verb = "opened" if event.open else "closed"
    return f"{actor(event.by)} {verb} the books for member {event.member}"


@tells
def _token_issued(event: inputs.TokenIssued, names: Names) -> str:
    return f"{actor(event.by)} issued a token to act as member {event.member}, {event.role}"


@tells
def _visibility_set(event: members.VisibilitySet, names: Names) -> str:
    return f"{actor(event.by)} made the league {'public' if event.public else 'private'}"


@tells
def _archive_exported(event: inputs.ArchiveExported, names: Names) -> str:
    return f"{actor(event.by)} took a copy of the league, with its hidden ratings"


@tells
def _league_restored(event: inputs.LeagueRestored, names: Names) -> str:
    return f"{actor(event.by)} restored the league from an archive"


@tells
def _league_rolled_back(event: rollbacks.LeagueRolledBack, names: Names) -> str:
    lost = "All that had happened since was lost, and new secrets were promised"
    return f"{actor(event.by)} put the league back to a backup of {event.to}. {lost}"


@tells
def _schedule_set(event: timetable.ScheduleSet, names: Names) -> str:
    return f"{actor(event.by)} set the deadlines to {event.schedule or 'none'}"


@tells
def _deadline_set(event: timetable.DeadlineSet, names: Names) -> str:
    reason = f": {quoted(event.reason)}" if event.reason else ""
    return f"{actor(event.by)} set the deadline to {event.deadline or 'none'}{reason}"


@tells
def _paused(event: timetable.Paused, names: Names) -> str:
    return f"{actor(event.by)} paused the league: {quoted(event.reason)}"


@tells
def _resumed(event: timetable.Resumed, names: Names) -> str:
    return f"{actor(event.by)} resumed the league"


@tells
def _beacon_named(event: timetable.BeaconNamed, names: Names) -> str:
    beacon = f"round {event.round} of the beacon" if event.round else "no beacon"
    return f"this turn's dice were to use {beacon}"


@tells
def _beacon_read(event: timetable.BeaconRead, names: Names) -> str:
    return f"round {event.round} of the beacon gave {event.value}"
