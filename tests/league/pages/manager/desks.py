"""Using the desk as a browser with no script would."""

from html import unescape
from html.parser import HTMLParser

from django.utils.html import strip_tags

from tests.league.pages.listed import client_of
from tests.league.world import Api


class _Form(HTMLParser):
    """What a page's boxes would send if they were left alone, and what its lists offer."""

    def __init__(self, html):
        super().__init__()
        self.values, self.offers, self.links = {}, {}, []
        self.feed(html)

    def handle_starttag(self, tag, attrs):
        given = dict(attrs)
        if tag == "a":
            self.links.append(given["href"])
        elif tag == "select":
            self._list = given["name"]
        elif tag == "option":
            self.offers.setdefault(self._list, []).append(given["value"])
            if "selected" in given or self._list not in self.values:
                self.values[self._list] = given["value"]
        elif tag == "input" and given.get("type") in ("checkbox", "radio"):
            self.offers.setdefault(given["name"], []).append(given.get("value", "on"))
            if "checked" in given:
                self.values.setdefault(given["name"], []).append(given.get("value", "on"))
        elif tag == "input":
            self.values[given["name"]] = given.get("value", "")


class Seen:
    def __init__(self, client, response):
        self._client, self.response, self.status = client, response, response.status_code
        self.address = response.wsgi_request.get_full_path()
        form = _Form(response.text)
        self.values, self.offers, self.links = form.values, form.offers, form.links
        self.text = " ".join(unescape(strip_tags(response.text)).split())

    def press(self, button, boxes=None, *, value="", to=None):
        sent = self.values | (boxes or {}) | {button: value}
        sent = {name: each for name, each in sent.items() if each is not None}
        return Seen(self._client, self._client.post(to or self.address, sent, follow=True))

    def link(self, part):
        return next(link for link in self.links if part in link)

    def follow(self, part):
        return Seen(self._client, self._client.get(self.link(part), follow=True))

    def notes_on(self, name):
        """Return what is said beside one box."""
        tag = self.response.text.partition(f'name="{name}" ')[2]
        notes = tag.partition('aria-describedby="')[2].partition('"')[0]
        beside = self.response.text.partition(f'id="{notes}" data-notes>')[2]
        return unescape(strip_tags(beside.partition("</div>")[0]))


def visit(person, path=""):
    """A path that starts with a slash is not under the desk."""
    client = client_of(person)
    address = path if path.startswith("/") else f"/leagues/{person.slug}/desk/{path}"
    return Seen(client, client.get(address, follow=True))


def managers(boss, *clubs):
    return [Api.with_role(boss, "manager", club) for club in clubs]
