from tests.league.pages.listed import Listed

PAGES = [Listed("desk")]
