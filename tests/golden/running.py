"""Running a command in this process, outside any test."""

import json
from contextlib import redirect_stdout
from io import BytesIO, TextIOWrapper

from league.cli.main import run


def commish(*arguments):
    with redirect_stdout(TextIOWrapper(BytesIO())) as output:
        status = run([*map(str, arguments), "--json"])
    output.seek(0)
    answer = json.load(output)
    assert status == 0, (arguments, answer)
    return answer
