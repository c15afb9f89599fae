"""Reporting the games of a league that has no database."""

import pytest

from rules.core.errors import Refused
from rules.season.reported.events import ReportAnswered, ReportSent
from rules.season.reported.form import read_report
from rules.season.week import open_games


def send(paper, fixture, **form):
    """The home side sends it."""
    report = read_report(paper.league, fixture, paper.clerk.sport.reporting, form)
    return paper.enter(
        ReportSent(by="member 1", game=fixture.game, side=fixture.home, report=report)
    )


def confirm(paper, fixture, number):
    paper.enter(ReportAnswered(by="member 2", report=number, side=fixture.away, answer="confirmed"))
    open_games(paper.clerk)


def settle(paper, fixture, **form):
    confirm(paper, fixture, send(paper, fixture, **form))


def faults(paper, fixture, **form):
    with pytest.raises(Refused) as refusal:
        read_report(paper.league, fixture, paper.clerk.sport.reporting, form)
    return {fault.place: fault.message for fault in refusal.value.faults}


def side_of(fixture, club):
    return "home" if club == fixture.home else "away"


def cause_of(paper, entry):
    """Return the event of a game that an entry points at."""
    game, _, seq = entry.cause.partition("#")
    return paper.games[game][int(seq) - 1]
