"""Founding a league."""

from collections.abc import Iterable, Mapping

from django.db import transaction

from games import log
from games.rulebooks import rulebook
from games.vault import Vault
from league import hosting
from league.access.viewer import Viewer
from league.commands.desk import Desk, desk_of
from league.importers.league_file import LeagueFile
from rules.core.dice import commitment
from rules.core.errors import Refused
from rules.season import inputs
from rules.season.decisions import LEAGUE_CODEC
from rules.season.names import name_problem
from rules.season.options import founding_options
from rules.season.shape.founders import PositionsChosen
from rules.season.sizes import check_divisions, check_league_size
from rules.season.state import step_id
from rules.season.week import open_next_season


def default_slug(plan: LeagueFile) -> str:
    if slug := plan.slug or hosting.slug_for(plan.name):
        return slug
    raise Refused("no_slug", f'Give "{plan.name}" a slug: a short name in Latin letters.')


@transaction.atomic
def found_league(
    founder: Viewer,
    plan: LeagueFile,
    *,
    seed: str | None = None,
    options: Mapping[str, object] = {},
    charts: Mapping[str, str] = {},
) -> None:
    """Found the league of a league file. With clubs, it opens its first season at once."""
    if seed is not None and (problem := name_problem(seed, longest=1000)):
        raise Refused("bad_seed", f"The seed cannot be used. {problem}")
    sport, slug = rulebook(plan.sport), founder.league
    settled = founding_options(sport, {**plan.options, **options})
    entered = sum(len(division.clubs) for division in plan.divisions)
    check_divisions(len(plan.divisions))
    sport.check_size(clubs=entered, divisions=len(plan.divisions) or 1)
    hosting.host(slug)
    vault = Vault(slug)
    if seed is not None:
        vault.plant_seed(seed)
    founding = inputs.LeagueFounded(
        slug=slug,
        name=plan.name,
        rulebook=sport.name,
        revision=sport.revision,
        time_zone=plan.time_zone,
        public=plan.public,
        predictable=seed is not None,
        divisions=tuple(division.name for division in plan.divisions) or ("Division 1",),
        options=settled,
        charts={**sport.charts().texts, **charts},
        step_commitment=commitment(vault.secret(step_id(slug, 1))),
    )
    appender = log.Appender(slug)
    appender.add_events(log.Tip.empty(slug), [founding], LEAGUE_CODEC)
    appender.save()
    vault.save()
    clubs = [
        (name, number)
        for number, division in enumerate(plan.divisions, start=1)
        for name in division.clubs
    ]
    with desk_of(slug) as desk:
        if clubs:
            by = founder.as_commissioner()
            enter_clubs(desk, by, clubs)
            _choose_positions(desk, by, plan.founding_positions)
            open_next_season(desk)


def _choose_positions(desk: Desk, by: str, by_name: Mapping[str, tuple[str, ...]]) -> None:
    clubs = desk.league.member_clubs()
    if chosen := {club.id: by_name[club.name] for club in clubs if club.name in by_name}:
        desk.enter(PositionsChosen(by=by, positions=chosen))


def enter_clubs(desk: Desk, by: str, clubs: Iterable[tuple[str, int]]) -> None:
    """Enter clubs by name and division, giving each a slug of its own."""
    taken, clubs = set(desk.league.clubs), list(clubs)
    check_league_size(division for _, division in clubs)
    entrants = []
    for name, division in clubs:
        slug = new_slug(name, taken)
        entrants.append(inputs.Entrant(club=slug, name=name, division=division))
    desk.enter(inputs.ClubsEntered(by=by, clubs=tuple(entrants)))


def new_slug(name: str, taken: set[str]) -> str:
    """Return a slug for a club, and count it as taken."""
    slug = stem = hosting.slug_for(name) or f"club-{len(taken) + 1}"
    repeat = 1
    while slug in taken:
        repeat += 1
        slug = f"{stem}-{repeat}"
    taken.add(slug)
    return slug
