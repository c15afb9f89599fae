"""Whatever the manual points to is there, and so is whatever points to the manual."""

import re

from tests.league.samples import CHECKOUT
from tests.manual.pages import PAGES, Page

BY_PATH = {page.path.resolve(): page for page in PAGES}
SOURCE_FILE = re.compile(
    r"(deploy|fixtures|games|league|rules|tests)/[\w/-]+\.(py|toml|json|csv|txt)"
)


def target(page, link):
    file = link.partition("#")[0]
    return (page.path.parent / file if file else page.path).resolve()


def broken_links(page):
    def holds(link):
        file, anchor = target(page, link), link.partition("#")[2]
        return file.exists() and (not anchor or anchor in BY_PATH[file].anchors())

    return [link for link in page.links() if "://" not in link and not holds(link)]


def test_every_link_leads_to_a_file_and_a_heading():
    assert [(page, link) for page in PAGES for link in broken_links(page)] == []


def test_a_missing_file_picture_or_heading_is_noticed():
    text = '[a](../README.md#install) [b](../README.md#lost) [c](lost.md) <img src="lost.png">'

    assert broken_links(Page("docs/new.md", text)) == ["../README.md#lost", "lost.md", "lost.png"]


def test_every_page_is_in_the_index():
    index = Page("docs/README.md")
    listed = {target(index, link) for link in index.links()}

    assert [page.name for path, page in BY_PATH.items() if path not in listed] == [
        "README.md",
        "docs/README.md",
    ]


def test_every_source_file_that_a_page_names_exists():
    named = {code for page in PAGES for code in page.code() if SOURCE_FILE.fullmatch(code)}

    assert named
    assert [name for name in named if not (CHECKOUT / name).exists()] == []


def test_every_page_that_the_source_names_exists():
    folders = ("deploy", "fixtures", "games", "league", "rules")
    files = (file for folder in folders for file in (CHECKOUT / folder).rglob("*.*"))
    texts = (
        file.read_text("utf-8") for file in files if file.suffix in {".py", ".toml", ".example"}
    )
    named = {name for text in texts for name in re.findall(r"docs/[\w/-]+\.md", text)}

    assert named
    assert named - {page.name for page in PAGES} == set()
