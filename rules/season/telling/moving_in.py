"""What a league brought with it when it moved in."""

from rules.core.words import count, series
from rules.season.moving_in import aliasing, corrections, events
from rules.season.telling.registry import Names, actor, tells


@tells
def _moved_in(event: events.LeagueMovedIn, names: Names) -> str:
    moved = "rehearsed moving the league in" if event.rehearsal else "moved the league in"
    return f"{actor(event.by)} {moved} from {event.source}, whose values are taken on trust"


@tells
def _row_taken(event: events.RowTaken, names: Names) -> str:
    return f"This was read from {event.place}"


@tells
def _blanks_filled(event: events.BlanksFilled, names: Names) -> str:
    return "What the workbook left blank was defaulted or rolled"


@tells
def _season_joined(event: events.SeasonJoined, names: Names) -> str:
    return f"The league's record here starts in season {event.season}"


@tells
def _lots_reported(event: events.LotsReported, names: Names) -> str:
    return f"The lots of {series(map(names.club, event.lots))} were drawn before the move"


@tells
def _changes_reported(event: events.ChangesReported, names: Names) -> str:
    changes = [f"{name} will join" for name in event.joining.values()]
    changes += [f"{names.club(club)} will leave" for club in event.leaving]
    return f"When the next season opens, {series(changes)}"


@tells
def _swap_reported(event: events.SwapReported, names: Names) -> str:
    return f"{names.club(event.club)} last swapped its nation in season {event.season}"


@tells
def _left_out(event: events.CompetitionLeftOut, names: Names) -> str:
    return f"This season has no {event.title}: it should have begun, and no game of it was given"


@tells
def _table_reported(event: events.TableReported, names: Names) -> str:
    division = event.former_division or names.division(event.division)
    return f"The final table of {division} in season {event.season} was reported"


@tells
def _honour_reported(event: events.HonourReported, names: Names) -> str:
    return f"{event.winner} won {event.name} in season {event.season}, as reported"


@tells
def _statistics_reported(event: events.StatisticsReported, names: Names) -> str:
    period = f"season {event.season}" if event.season else "earlier seasons"
    return f"Players' statistics for {period} were reported, in {count(len(event.lines), 'line')}"


@tells
def _move_completed(event: events.MoveCompleted, names: Names) -> str:
    return "The league has moved in"


@tells
def _aliases_given(event: aliasing.AliasesGiven, names: Names) -> str:
    return f"{actor(event.by)} gave {count(len(event.meanings), 'other spelling')} of names"


@tells
def _aliases_kept(event: aliasing.AliasesKept, names: Names) -> str:
    meant = {each: names.club(club) for each, club in event.clubs.items()}
    meant |= {each: names.player(player) for each, player in event.players.items()}
    return series(f'"{spelling}" stands for {name}' for spelling, name in meant.items())


@tells
def _cards_corrected(event: corrections.CardsCorrected, names: Names) -> str:
    players = series(names.player(card.player) for card in event.cards)
    return f"{actor(event.by)} typed in new ratings for {players}"
