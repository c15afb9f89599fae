"""Backing a whole install up, and restoring it."""

import os
from pathlib import Path
from typing import Annotated

from django.conf import settings
from django.utils import timezone
from typer import Argument, Exit, Option, Typer

from league.backups import restoring, taking
from league.backups.file import Manifest
from league.cli.arguments import AsJson
from league.cli.output import CHECK_FAILED, answer, count, say
from league.config.database import prepare_database
from rules.core.errors import Refused

app = Typer(rich_help_panel="Host leagues")

_WHEN = "%Y-%m-%d %H:%M:%S UTC"


@app.command()
def backup(
    path: Annotated[
        str | None,
        Argument(help="A file, or a folder for a dated one. By default, COMMISH_BACKUP_FOLDER."),
    ] = None,
    keep: Annotated[
        int | None,
        Option(min=1, help="How many a folder keeps. By default, COMMISH_BACKUPS_KEPT."),
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Copy every league, account and key into one file. The server can go on running."""
    prepare_database()
    # `Path` would drop the last slash, and one file would then be written over each night.
    if not path or path.endswith(("/", os.sep)) or Path(path).is_dir():
        folder = Path(path or settings.COMMISH_BACKUP_FOLDER)
        keep = keep or settings.COMMISH_BACKUPS_KEPT
        made = taking.back_up_into(folder, keep=keep, now=timezone.now())
    elif keep:
        raise Refused("bad_usage", f"--keep is for a folder, and there is no folder {path}.")
    else:
        made = taking.back_up(Path(path))
    answer(made, as_json, _show_backed_up)


@app.command()
def restore_backup(
    file: Annotated[Path, Argument(help="What `commish backup` wrote.")],
    check: Annotated[bool, Option("--check", help="Only read it through.")] = False,
    overwrite: Annotated[
        bool, Option("--overwrite", help="Replace the leagues and accounts that are here.")
    ] = False,
    revoke_tokens: Annotated[
        bool, Option("--revoke-tokens", help="Revoke every token, and so sign everyone out.")
    ] = False,
    as_json: AsJson = False,
) -> None:
    """Put the whole install back as a backup has it. Every league pauses, and says why."""
    if check:
        answer(restoring.check_backup(file), as_json, _show_checked)
    else:
        restored = restoring.restore_backup(file, overwrite=overwrite, revoke_tokens=revoke_tokens)
        answer(restored, as_json, _show_restored)
        if restored.failed:
            raise Exit(CHECK_FAILED)


def _show_backed_up(made: taking.BackedUp) -> None:
    say(f"Backed up {count(len(made.leagues), 'league')} to {made.file}, and read it back.")
    if made.removed:
        say(f"Removed {count(len(made.removed), 'older backup')}.")
    say("It holds sealed orders, unused dice and keys. Keep it from anyone who plays.")


def _show_checked(manifest: Manifest) -> None:
    say(f"The backup is whole. Commish {manifest.release} took it at {manifest.taken_at:{_WHEN}}.")
    say(f"Its leagues: {', '.join(manifest.leagues) or 'none'}.")


def _show_restored(restored: restoring.Restored) -> None:
    say(f"Everything is back as it was at {restored.taken_at:{_WHEN}}.")
    if restored.replaced:
        say(f"What was here before is in {restored.replaced}.")
    if restored.tokens_revoked:
        say(f"Revoked {count(restored.tokens_revoked, 'token')}.")
    if not restored.key_in_use:
        problem = "COMMISH_SECRET_KEY is not the backup's key, so webhooks cannot be read."
        say(f"{problem} Set it to what is now in COMMISH_HOME/secret-key.", style="yellow")
    say("Invitations and sign-in links have lapsed. Check that roles and tokens are as you want.")
    for slug in restored.leagues:
        if slug in restored.failed:
            say(f"{slug}: FAILED. See the errors above, and: commish rebuild {slug}", style="red")
        else:
            say(f"{slug} is paused. When its managers are ready: commish resume {slug}")
