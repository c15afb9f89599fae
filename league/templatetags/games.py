"""What the pages of games share: `{% load games %}`."""

from collections.abc import Collection, Iterable

from django.template import Context, Library

from league.templatetags.pages import page_url

register = Library()

_WIDEST_LUCK = 3


@register.filter
def besides(refs: Iterable[str], told: Collection[str]) -> list[str]:
    return [ref for ref in refs if ref not in told]


@register.filter
def luck_position(deviations: float) -> int:
    """Where a mark goes on a scale of luck, as a percentage of its width."""
    return round(50 + 48 * max(-1, min(1, deviations / _WIDEST_LUCK)))


@register.simple_tag(takes_context=True)
def replay_url(context: Context, ref: str | None) -> str:
    """The address of an event's step, or nothing for one that is of no game."""
    stream, _, seq = (ref or "").partition("#")
    if not seq or stream == context["league"].slug:
        return ""
    return f"{page_url(context, 'replay', stream, at=seq)}#step"
