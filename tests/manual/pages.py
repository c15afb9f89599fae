"""The pages of the manual, read as Markdown."""

import re
import shlex
from functools import cached_property
from typing import NamedTuple

from markdown_it import MarkdownIt

from tests.league.samples import CHECKOUT


class Step(NamedTuple):
    """A command, and the lines that a `console` block shows under it."""

    line: str
    shown: list[str]

    @property
    def words(self):
        return shlex.split(self.line, comments=True)


class Page:
    def __init__(self, name, text=None):
        self.name, self.path = name, CHECKOUT / name
        self.text = self.path.read_text(encoding="utf-8") if text is None else text

    def __repr__(self):
        return self.name

    def split(self, heading):
        """Return what comes before a heading, and what comes after it."""
        before, after = self.text.split(f"\n{heading}\n")
        return Page(self.name, before), Page(self.name, after)

    def blocks(self, *languages):
        """Return the text of each code block in those languages."""
        fences = (token for token in self._tokens if token.type == "fence")
        return [fence.content for fence in fences if fence.info in languages]

    def script(self):
        return "".join(self.blocks("sh"))

    def steps(self):
        """Return the commands of the `sh` blocks, and then those of the `console` blocks."""
        steps = [Step(line, []) for line in _lines(self.script())]
        for line in _lines("".join(self.blocks("console"))):
            if line.startswith("$ "):
                steps.append(Step(line.removeprefix("$ "), []))
            else:
                steps[-1].shown.append(line)
        return steps

    def code(self):
        """Return all that might be typed: each span of code, and each line of a plain block."""
        spans = [token.content for token in self._inline if token.type == "code_inline"]
        plain = _lines("".join(self.blocks("", "text")))
        return [*spans, *plain, *(step.line for step in self.steps())]

    def links(self):
        marked = [token.attrs.get("href") or token.attrs.get("src") for token in self._inline]
        return [*filter(None, marked), *re.findall(r'<img src="([^"]+)"', self.text)]

    def anchors(self):
        """Return the names that GitHub gives the headings."""
        anchors = []
        for opening, heading in zip(self._tokens, self._tokens[1:], strict=False):
            if opening.type == "heading_open":
                words = "".join(part.content for part in heading.children)
                anchors.append(re.sub(r"[^\w -]", "", words.lower()).replace(" ", "-"))
        return anchors

    @cached_property
    def _tokens(self):
        return MarkdownIt().enable("table").parse(self.text)

    @cached_property
    def _inline(self):
        return [child for token in self._tokens for child in token.children or ()]


def _lines(text):
    return [line for line in text.replace("\\\n", " ").splitlines() if line]


PAGES = [
    Page(path.relative_to(CHECKOUT).as_posix())
    for path in sorted([*CHECKOUT.glob("*.md"), *CHECKOUT.glob("docs/**/*.md")])
]


def follow(commish, steps):
    """Run each step, which must succeed and print what is shown. Return what each printed."""
    assert steps
    printed = []
    for step in steps:
        program, *arguments = step.words
        assert program == "commish", step.line
        ran = commish(*arguments)
        assert ran.status == 0, (step.line, ran.err)
        assert [line for line in step.shown if line not in ran.out] == [], (step.line, ran.out)
        printed.append(ran.out)
    return printed
