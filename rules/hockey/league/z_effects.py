"""Writing the Z-chart's effects into a game's first event."""

from rules.core.events import Json
from rules.season.state import Fixture, League
from rules.zchart import effects
from rules.zchart.options import is_on


def z_context(league: League, fixture: Fixture, sheets: tuple[Json, ...]) -> Json:
    """Return `ZEffects` as part of a game's context. A game that has none says nothing."""
    if not (league.modifiers and is_on(league)):
        return {}
    altered = (
        _given(
            player=skater["id"],
            changes=effects.rating_changes(league, fixture, club, skater["id"]),
            incentives=effects.incentives_of(league, skater["id"]),
        )
        for club, sheet in zip(fixture.clubs, sheets, strict=True)
        for skater in sheet["skaters"]
    )
    referees = effects.in_game(league, effects.REFEREE_AGAINST, fixture)
    return _given(
        z_chart=_given(
            altered=[each for each in altered if len(each) > 1],
            late=[each.effect.player for each in effects.in_game(league, effects.LATE, fixture)],
            oxygen_chambers=[club for club in fixture.clubs if effects.games_saved(league, club)],
            video_review=bool(effects.in_game(league, effects.VIDEO_REVIEW, fixture)),
            referee_against=next((each.club for each in referees), None),
        )
    )


def _given(**fields: object) -> Json:
    return {name: value for name, value in fields.items() if value}
