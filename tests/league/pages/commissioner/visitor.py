"""Someone who fills in the forms that a page really has, with no browser."""

import re
from html import unescape
from html.parser import HTMLParser

from django.core.files.uploadedfile import SimpleUploadedFile


class _Forms(HTMLParser):
    """Finds what each button would send, by the button's words."""

    def __init__(self, text):
        super().__init__()
        self.buttons, self._values, self._names = [], {}, set()
        self._select = self._text = self._open = None
        self.feed(text)

    def handle_starttag(self, tag, attributes):
        given = dict(attributes)
        name = given.get("name")
        if tag == "form":
            self._values, self._names = {}, set()
        self._names.add(name)
        if tag == "input" and given["type"] in ("checkbox", "radio"):
            if "checked" in given:
                self._values.setdefault(name, []).append(given.get("value", "on"))
        elif tag == "input" and given["type"] != "file":
            self._values.setdefault(name, []).append(given.get("value") or "")
        elif tag == "select":
            self._select = name
        elif tag == "option" and ("selected" in given or self._select not in self._values):
            self._values[self._select] = [given["value"]]
        elif tag in ("textarea", "button"):
            self._open, self._text = given, ""

    def handle_data(self, data):
        if self._open is not None:
            self._text += data

    def handle_endtag(self, tag):
        if tag == "textarea":
            self._values[self._open["name"]] = [self._text.removeprefix("\n")]
        elif tag == "button":
            own = {self._open["name"]: [self._open["value"]]} if "name" in self._open else {}
            self.buttons.append((self._text, self._values | own, self._names))
        if tag in ("textarea", "button"):
            self._open = None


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
        buttons = _Forms(self.response.text).buttons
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
