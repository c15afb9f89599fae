"""Telling a manager that it is his turn, and a typist that a game wants its dice."""

from collections.abc import Iterator
from datetime import timedelta

from django.conf import settings

from league.deadlines.questions import Pending
from league.notices.news import News, Notice
from league.notices.text import paragraphs
from rules.core.table import Question
from rules.core.words import words

LEFT_FOR = timedelta(minutes=30)


def your_turn(news: News) -> Iterator[Notice]:
    """A game asks many questions. A day's first is told at once, and any other if it is left."""
    if news.league.timetable.paused:
        return
    for asked in news.pending:
        if isinstance(asked.wanted, Question) and news.viewer.runs(asked.wanted.club):
            yield from _notice(news, asked, asked.wanted)
        elif not isinstance(asked.wanted, Question) and news.viewer.may_type(
            news.league, asked.stream
        ):
            yield _dice_wanted(news, asked.stream)


def _dice_wanted(news: News, game: str) -> Notice:
    sides = " v ".join(map(news.club_name, news.league.fixture(game).clubs))
    return Notice(
        key=f"{game}/dice",
        subject=f"{sides} waits for its dice",
        text=paragraphs(
            f"{game} is played with real dice. The week waits until they are typed in.",
            _address(news),
        ),
    )


def _address(news: News) -> str:
    return f"{settings.COMMISH_URL}/api/v1/leagues/{news.league.slug}/questions/?mine"


def _notice(news: News, asked: Pending, question: Question) -> Iterator[Notice]:
    if not (asked.asked_at and asked.deadline) or asked.is_overdue(news.now):
        return
    is_fresh = asked.game and news.now < asked.asked_at + LEFT_FOR
    club, place = news.club_name(question.club), f" in {asked.game}" if asked.game else ""
    yield Notice(
        key=f"{asked.stream}/{question.club}/{asked.asked_at.date()}" if is_fresh else asked.id,
        subject=f"{club} has a question to answer",
        text=paragraphs(
            f"{club} must decide{place}: {words(question.purpose)}. "
            f"Without an answer by {news.when(asked.deadline)}, the default is taken.",
            _address(news),
        ),
        expires_at=asked.deadline,
    )
