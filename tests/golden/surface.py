"""What programs and stored leagues rely on, as lists of promises.

`python -m tests.golden.surface` records what has been added. It drops a promise only with
`--force`.
"""

import json
import os
import sys
from pathlib import Path

import django

from tests.golden.codes import kinds_by_code
from tests.golden.promises.commands import commands
from tests.golden.promises.lines import broken
from tests.golden.promises.python import python_names
from tests.golden.promises.routes import openapi, routes
from tests.golden.promises.settings import settings
from tests.golden.promises.stored import stored
from tests.golden.promises.webhooks import webhooks

HERE = Path(__file__).parent / "surface"


def codes():
    return (f"{code} is {kind}" for code, kinds in kinds_by_code().items() for kind in kinds)


LISTS = {
    "codes.txt": codes,
    "commands.txt": commands,
    "python.txt": python_names,
    "settings.txt": settings,
    "stored.txt": stored,
    "webhooks.txt": webhooks,
}
FILES = ("openapi.json", *LISTS)


def current_text(name):
    if name in LISTS:
        return "".join(f"{line}\n" for line in sorted(set(LISTS[name]())))
    return json.dumps(openapi(), indent=1, sort_keys=True) + "\n"


def promises(name, text):
    return set(text.splitlines() if name in LISTS else routes(json.loads(text)))


def broken_in(name, text):
    released = (HERE / name).read_text(encoding="utf-8")
    return broken(promises(name, released), promises(name, text))


def main(arguments):
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "league.config.settings")
    django.setup()
    texts = {name: current_text(name) for name in FILES}
    held = () if arguments == ["--force"] else FILES
    if lost := [line for name in held for line in broken_in(name, texts[name])]:
        sys.exit("\n".join(["Nothing was written. These would break a promise:", *lost]))
    HERE.mkdir(exist_ok=True)
    for name, text in texts.items():
        (HERE / name).write_text(text, encoding="utf-8")


if __name__ == "__main__":
    main(sys.argv[1:])
