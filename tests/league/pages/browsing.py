"""A real browser that notes whatever a page should not have done."""

from axe_playwright_python.sync_playwright import Axe

from league.pages.cookies import cookie_name


class Browser:
    def __init__(self, launched, url):
        self._launched, self.url = launched, url
        self.complaints = []
        """Broken scripts, breaches of the content security policy, and requests to other hosts."""

    def tab(self, person=None, *, width=390, **options):
        """Return a Playwright page with cookies of its own, signed in with an `Api`'s token."""
        size = {"width": width, "height": 844}
        context = self._launched.new_context(base_url=self.url, viewport=size, **options)
        if person and person.token:
            context.add_cookies([{"name": cookie_name(), "value": person.token, "url": self.url}])
        context.route(lambda address: not address.startswith(f"{self.url}/"), self._stop)
        page = context.new_page()
        page.on("pageerror", lambda error: self.complaints.append(f"{page.url}: {error}"))
        page.on("console", lambda line: self._read(page, line.text))
        page.on("response", self._check_file)
        return page

    def _stop(self, route):
        self.complaints.append(f"a request for {route.request.url}")
        route.abort()

    def _read(self, page, text):
        if "Content Security Policy" in text:
            self.complaints.append(f"{page.url}: {text}")

    def _check_file(self, response):
        if "/static/" in response.url and response.status >= 400:
            self.complaints.append(f"{response.url} is missing")


def barriers(page):
    """Return what axe finds in the open page, light and dark, and whether it scrolls sideways."""
    found = []
    for scheme, only in (("light", {}), ("dark", {"runOnly": ["color-contrast"]})):
        page.emulate_media(color_scheme=scheme, reduced_motion="reduce")
        options = {"resultTypes": ["violations"], "preload": False, **only}
        for violation in Axe().run(page, options=options).response["violations"]:
            node = violation["nodes"][0]["html"][:150]
            found.append(f"{page.url} ({scheme}): {violation['id']} at {node}")
    if page.evaluate("document.documentElement.scrollWidth > innerWidth"):
        found.append(f"{page.url} is wider than the window")
    return found
