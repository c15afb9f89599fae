"""Reading a page's forms as a browser with no script would."""

from html.parser import HTMLParser


class Forms(HTMLParser):
    def __init__(self, text):
        super().__init__()
        self.values = {}
        """What each box on the page would send if it were left alone. Ticks send a list."""
        self.offers = {}
        """The values that each list, or set of ticks, offers."""
        self.buttons = []
        """Each button's words, what it would send, and the names of its form's boxes."""
        self._sent, self._names = {}, set()
        self._select = self._text = self._open = None
        self.feed(text)

    def handle_starttag(self, tag, attributes):
        given = dict(attributes)
        name, value = given.get("name"), given.get("value") or ""
        if tag == "form":
            self._sent, self._names = {}, set()
        self._names.add(name)
        if tag == "input" and given.get("type") in ("checkbox", "radio"):
            self.offers.setdefault(name, []).append(value := given.get("value", "on"))
            if "checked" in given:
                self._sent.setdefault(name, []).append(value)
                self.values[name] = self._sent[name]
        elif tag == "input" and given.get("type") != "file":
            self._sent.setdefault(name, []).append(value)
            self.values[name] = value
        elif tag == "select":
            self._select = name
        elif tag == "option":
            self.offers.setdefault(self._select, []).append(value)
            if "selected" in given or self._select not in self._sent:
                self._sent[self._select] = self.values[self._select] = value
        elif tag in ("textarea", "button"):
            self._open, self._text = given, ""

    def handle_data(self, data):
        if self._open is not None:
            self._text += data

    def handle_endtag(self, tag):
        if tag not in ("textarea", "button"):
            return
        given, self._open = self._open, None
        if tag == "textarea":
            self._sent[given["name"]] = self.values[given["name"]] = self._text.removeprefix("\n")
        else:
            own = {given["name"]: given.get("value", "")} if "name" in given else {}
            self.buttons.append((self._text, self._sent | own, self._names))
