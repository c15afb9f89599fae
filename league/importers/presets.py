"""The ready-made league files that ship with Commish."""

from importlib.resources import files
from importlib.resources.abc import Traversable
from pathlib import Path

from league.importers.upload import Upload, read_file
from rules.core.errors import NotFound, Refused, suggestion

_SUFFIX = ".toml"


def presets() -> list[str]:
    return sorted(_preset_files())


def preset(name: str) -> Upload:
    known = _preset_files()
    if name not in known:
        raise NotFound("no_such_preset", f"The presets are: {', '.join(sorted(known))}.")
    return Upload(known[name].name, known[name].read_bytes())


def find_league_file(file_or_preset: str) -> Upload:
    """Return the file at that path, or else the preset of that name, or raise `Refused`."""
    known = presets()
    try:
        return read_file(Path(file_or_preset))
    except Refused as refusal:
        if file_or_preset.lower() in known:
            return preset(file_or_preset.lower())
        if not isinstance(refusal, NotFound):
            raise
        raise NotFound(
            "no_such_file",
            f'There is no file or preset "{file_or_preset}".{suggestion(file_or_preset, known)} '
            f"The presets are: {', '.join(known)}.",
        ) from refusal


def _preset_files() -> dict[str, Traversable]:
    bundled = files("league") / "bundled"
    folder = (bundled if bundled.is_dir() else Path(__file__).parents[2] / "fixtures") / "presets"
    return {
        file.name.removesuffix(_SUFFIX): file
        for file in (folder.iterdir() if folder.is_dir() else ())
        if file.name.endswith(_SUFFIX)
    }
