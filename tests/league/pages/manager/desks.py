"""Using the desk as a browser with no script would."""

from html import unescape

from django.utils.html import strip_tags

from tests.league.pages.forms import Forms
from tests.league.pages.listed import client_of
from tests.league.pages.reading import links_of
from tests.league.world import Api


class Seen:
    def __init__(self, client, response):
        self._client, self.response, self.status = client, response, response.status_code
        self.address = response.wsgi_request.get_full_path()
        form = Forms(response.text)
        self.values, self.offers, self.links = form.values, form.offers, links_of(response)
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
