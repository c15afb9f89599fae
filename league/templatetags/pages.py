"""What templates share: `{% load pages %}`."""

import re
from collections.abc import Iterable, Mapping
from datetime import datetime
from typing import Any
from zlib import crc32
from zoneinfo import ZoneInfo

from django.template import Context, Library
from django.urls import reverse
from django.utils.html import format_html
from django.utils.safestring import SafeString

from league.wording import option_title
from rules.core import words
from rules.core.events import reference

register = Library()
for _filter in (words.money, words.ordinal, words.words, words.count, words.sentence):
    register.filter(_filter)
register.filter(option_title)

_KITS = 12
_MEMBER = re.compile(r"\b[Mm]ember [0-9]+\b")


@register.filter
def series(items: Iterable[object]) -> str:
    return words.series(map(str, items))


@register.filter
def naming(text: str, people: Mapping[str, str]) -> str:
    """Put names in place of members' numbers in a sentence. What it quotes stays as typed."""
    told, mark, quoted = text.partition('"')
    return _MEMBER.sub(lambda found: people.get(found[0].lower(), found[0]), told) + mark + quoted


@register.filter
def get(mapping: Mapping[Any, Any] | None, key: object) -> Any:
    return mapping.get(key) if mapping else None


@register.filter
def alike(items: Iterable[object], field: str) -> bool:
    return len({getattr(item, field) for item in items}) == 1


@register.filter
def option_value(typed: str) -> str:
    """An option's value, as the command line takes it, in words."""
    return re.sub(r",(?! )", ", ", words.words(typed)) or "empty"


@register.filter
def at(stream: str, seq: int | None) -> str:
    """An event as `STREAM#SEQ`, if there is one."""
    return reference(stream, seq) if seq else ""


@register.filter
def signed(number: int) -> str:
    return f"{number:+,}".replace("-", "\N{MINUS SIGN}") if number else "0"


@register.simple_tag(takes_context=True)
def page_url(context: Context, name: str, /, *arguments: object, **query: Any) -> str:
    """The address of one of this league's pages. Named values become its query."""
    given = {key: value for key, value in query.items() if value not in (None, "")}
    return reverse(f"pages:{name}", args=[context["league"].slug, *arguments], query=given)


@register.simple_tag(takes_context=True)
def when(context: Context, moment: datetime) -> SafeString:
    """A moment in the league's time zone, which `frame.js` changes to the reader's."""
    league = context.get("league")
    local = moment.astimezone(ZoneInfo(league.time_zone if league else "UTC"))
    text = f"{local:%a} {local.day} {local:%b %Y, %H:%M %Z}"
    return format_html('<time datetime="{}" data-local>{}</time>', moment.isoformat(), text)


@register.filter
def kit(slug: str) -> str:
    """The class that gives a club its colours."""
    return f"kit-{crc32(slug.encode()) % _KITS}"


@register.simple_tag(takes_context=True)
def badge(context: Context, slug: str, name: str = "") -> SafeString:
    initials = [word[0] for word in _name(context, slug, name).split() if word[0].isalnum()]
    return format_html(
        '<span class="badge {} cut-{}" data-initials="{}" aria-hidden="true"></span>',
        kit(slug),
        crc32(slug.encode()) // _KITS % 4,
        "".join(initials[:2]).upper(),
    )


@register.simple_tag(takes_context=True)
def club(context: Context, slug: str | None, name: str = "") -> SafeString:
    """A club's badge and name, as a link."""
    if not slug:
        return SafeString()
    return format_html(
        '<a class="club" href="{}">{}<span>{}</span></a>',
        page_url(context, "club", slug),
        badge(context, slug, name),
        _name(context, slug, name),
    )


@register.simple_tag(takes_context=True)
def player(context: Context, number: int | None, name: str) -> SafeString:
    if not number:
        return format_html("{}", name)
    return format_html('<a href="{}">{}</a>', page_url(context, "player", number), name)


@register.simple_tag(takes_context=True)
def why(context: Context, text: object = "Why?", about: str = "", **subject: Any) -> SafeString:
    """A link to the explanation of `event=`, `place=` or another subject, if there is one."""
    if not any(value for name, value in subject.items() if name != "season"):
        return format_html("{}", "" if text == "Why?" else text)
    return format_html(
        '<a class="why" href="{}" title="Why?">{}{}</a>',
        page_url(context, "why", **subject),
        text,
        format_html('<span class="unseen"> {}</span>', about) if about else "",
    )


@register.simple_block_tag
def scrolling(content: str, label: str) -> SafeString:
    """Let a wide table scroll by itself, by keyboard too. No two on a page may share a label."""
    return format_html(
        '<div class="scrolling" role="region" tabindex="0" aria-label="{}">{}</div>', label, content
    )


def _name(context: Context, slug: str, name: str) -> str:
    return name or context["club_names"].get(slug) or slug
