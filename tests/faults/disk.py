"""A disk that can be filled, which is never the machine's own."""

import errno
import os
import resource
import subprocess
from contextlib import contextmanager, suppress
from shutil import disk_usage

_SIZE = "200m"
_LAST_ROOM = 4 << 20
_BLOCK = bytes(1 << 20)


class SmallDisk:
    """A tmpfs, which ballast fills to its last byte."""

    method = "a tmpfs"

    def __init__(self, folder):
        self.folder = folder

    @contextmanager
    def nearly_full(self, writers):
        """Give a function that fills it in an instant. Afterwards there is room again."""
        ballast = self.folder / "ballast"
        with ballast.open("ab", buffering=0) as file:

            def fill():
                try:
                    while True:
                        file.write(_BLOCK)
                except OSError as error:
                    if error.errno != errno.ENOSPC:
                        raise

            try:
                os.posix_fallocate(file.fileno(), 0, disk_usage(self.folder).free - _LAST_ROOM)
                yield fill
            finally:
                ballast.unlink()


class LimitedFiles:
    """Where nothing may be mounted, the database's writers may write no byte to any file."""

    method = "a file-size limit"

    def __init__(self, folder):
        self.folder = folder

    @contextmanager
    def nearly_full(self, writers):
        """`writers` lists their ids. Whatever they start meanwhile inherits the limit."""
        usual, hard = resource.getrlimit(resource.RLIMIT_FSIZE)
        known = writers()
        try:
            yield lambda: _limit(known, 0, hard)
        finally:
            _limit(writers(), usual, hard)


def _limit(pids, *limits):
    for pid in pids:
        with suppress(ProcessLookupError):
            resource.prlimit(pid, resource.RLIMIT_FSIZE, limits)


@contextmanager
def disk_at(folder, *, mount=True):
    folder.mkdir()
    command = ["mount", "-t", "tmpfs", "-o", f"size={_SIZE}", "tmpfs", folder]
    if not mount or subprocess.run(command, capture_output=True).returncode:
        yield LimitedFiles(folder)
        return
    try:
        yield SmallDisk(folder)
    finally:
        subprocess.run(["umount", "--lazy", folder], check=True)
