"""Bringing a league in as someone with an account, who becomes its commissioner."""

from collections.abc import Callable, Mapping
from functools import partial
from pathlib import Path
from typing import TypeVar

from django.db import transaction

from league.access.admission import FOUNDER, check_may_found, founder
from league.access.models import Token
from league.access.viewer import Viewer
from league.commands.archives import Unsound, restore_league
from league.commands.founding import default_slug, found_league
from league.commands.importing import Imported
from league.commands.members import appoint_founder
from league.hosting import is_hosted, slug_taken
from league.importers.league_file import LeagueFile
from rules.core.errors import Fault, Refused
from rules.core.events import reference

T = TypeVar("T", bound=Imported)


@transaction.atomic
def found_from_plan(
    token: Token | None, plan: LeagueFile, *, seed: str | None, options: Mapping[str, object]
) -> str:
    viewer = founder(default_slug(plan), token)
    found_league(viewer, plan, seed=seed, options=options)
    appoint_founder(viewer.league, check_may_found(token))
    return viewer.league


@transaction.atomic
def found_by_import(token: Token | None, slug: str, run_import: Callable[[Viewer], T]) -> T:
    """An import would as gladly go into a league that exists, even one founded a moment ago."""
    viewer = founder(slug, token)
    if is_hosted(slug) or not (done := run_import(viewer)).founded:
        raise slug_taken(slug)
    if not done.dry_run:
        appoint_founder(slug, check_may_found(token))
    return done


def found_from_archive(token: Token | None, path: Path, name: str) -> str:
    """The archive is verified outside the transaction, which would keep other leagues waiting."""
    appoint = partial(appoint_founder, account=check_may_found(token))
    try:
        return restore_league(path, by=FOUNDER, name=name, then=appoint)
    except Unsound as unsound:
        verdict = unsound.verdict
        fault = Fault(reference(verdict.stream, verdict.seq or 1), verdict.problem or "")
        raise Refused("unsound_archive", f"{name} fails its checks.", [fault]) from unsound
