"""A season's programme: the competitions that it has, and how each gets its entrants."""

from rules.football.competitions import cup, inter_league, nations, play_offs, world_cup
from rules.football.competitions.calendar import lay_out
from rules.football.competitions.names import CUP, INTER_LEAGUE, QUALIFIER, WORLD_CUP
from rules.football.league.laws import laws_of
from rules.season.competitions.state import Competition
from rules.season.divisions import draw_league_fixtures, league_rounds
from rules.season.office import Office

_ENTRANTS = {
    CUP: cup.qualify,
    WORLD_CUP: world_cup.qualify,
    QUALIFIER: inter_league.seed_qualifier,
    INTER_LEAGUE: inter_league.draw,
}


def draw_season(office: Office) -> None:
    """In a World Cup season the cup's groups are played before the league starts (rule 4.9)."""
    league = office.league
    options = laws_of(league).competitions
    if options.world_cup:
        nations.link_clubs(office)
    playing = world_cup.seeds(league)
    nations.appoint_managers(office, playing)
    shape = cup.shape_for(len(league.member_clubs()) if options.cup else 0)
    calendar = lay_out(
        league_rounds(league),
        cup=shape.weeks,
        world_cup=world_cup.weeks(playing),
        opening_weeks=len(shape.group_weeks) if playing else 0,
    )

    draw_league_fixtures(office, first_week=calendar.first_league_week, rule="2.4")
    if options.cup:
        cup.open_cup(office, shape, calendar.dates[CUP])
    if playing:
        world_cup.open_world_cup(office, playing, calendar.dates[WORLD_CUP])
    after_the_league = league.season.league_weeks[-1] + 1
    if options.play_offs:
        play_offs.plan_play_offs(office, after_the_league)
    if options.inter_league:
        inter_league.plan_inter_league(office, after_the_league)


def qualify(office: Office, competition: Competition) -> None:
    enter = play_offs.qualify if competition.promotes else _ENTRANTS[competition.id]
    enter(office, competition)
