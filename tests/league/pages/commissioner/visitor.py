"""Someone who fills in the forms that a page really has, with no browser."""

import re
from html import unescape

from django.core.files.uploadedfile import SimpleUploadedFile

from tests.league.pages.forms import Forms


class Seen:
    """A page as it was answered."""

    def __init__(self, client, address, response):
        self.client, self.response = client, response
        self.address = response.redirect_chain[-1][0] if response.redirect_chain else address
        self.status = response.status_code

    @property
    def text(self):
        main = self.response.text.partition("<main")[2]
        return " ".join(unescape(re.sub(r"<[^>]*>", "", main)).split())

    def press(self, words, **typed):
        """Press the first button whose words start so, having typed in some of its fields."""
        buttons = Forms(self.response.text).buttons
        found = [(values, names) for text, values, names in buttons if text.startswith(words)]
        assert found, f"No button says {words}: {self.text}"
        values, names = found[0]
        assert set(typed) <= names
        response = self.client.post(self.address, values | typed, follow=True)
        return Seen(self.client, self.address, response)

    def secret(self):
        return unescape(re.search(r'<pre id="secret">(.*?)</pre>', self.response.text)[1])


def visit(client, address):
    seen = Seen(client, address, client.get(address, follow=True))
    assert seen.status == 200, seen.text
    return seen


def upload(name, content):
    return SimpleUploadedFile(name, content if isinstance(content, bytes) else content.encode())
