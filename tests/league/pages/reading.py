"""Reading a page as a person does."""

import html
import re

from django.utils.html import strip_tags

from tests.league.pages.listed import client_of

_PLAIN = str.maketrans("\N{EN DASH}\N{PRIME}", "-'")


def opened(person, address):
    response = client_of(person).get(address)
    assert response.status_code == 200, address
    return response


def words_of(response):
    return " ".join(html.unescape(strip_tags(response.text)).translate(_PLAIN).split())


def links_of(response, containing=""):
    found = map(html.unescape, re.findall(r'<a [^>]*href="([^"]+)"', response.text))
    return [each for each in dict.fromkeys(found) if containing in each]
