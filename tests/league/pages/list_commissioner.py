from tests.league.pages.listed import Listed

PAGES = [Listed("office"), Listed("found")]
