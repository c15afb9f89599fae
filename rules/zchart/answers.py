"""What follows from a manager's answer."""

from rules.core.events import ClubId
from rules.season.modifiers import ModifiersEnded, tokens
from rules.season.office import Office
from rules.season.rare_events import ImmunityDecided
from rules.season.state import LOAN, Effect, OpenQuestion
from rules.zchart import effects, offers
from rules.zchart.applying import begin


def act_on_answer(office: Office, asked: OpenQuestion, answer: str) -> None:
    club, subject = asked.question.club, asked.subject
    if asked.question.purpose == offers.IMMUNITY:
        _decide(office, subject["entry"], club, wanted=answer == offers.USE)
    elif answer not in (offers.NOBODY, offers.NONE) and office.league.clubs[club].is_member:
        walk_on = asked.question.purpose == effects.WALK_ON_OFFERED
        kind, _, player = (f"{LOAN}:{answer}" if walk_on else answer).partition(":")
        effect = Effect(kind=kind, club=club, player=int(player) if player else None, term="season")
        cause, rule = subject["cause"], subject["rule"]
        begin(office, effect, game=None, cause=cause, because=office.last, rule=rule)


def _decide(office: Office, entry: int, club: ClubId, *, wanted: bool) -> None:
    """A club that has given its last token away since it was asked has none to use."""
    rule = office.league.season.rare_events[entry].rule
    spent = tuple(token.entry for token in tokens(office.league, club)[:1] if wanted)
    because = (entry, office.last)
    decided = office.note(
        ImmunityDecided(entry=entry, club=club, used=bool(spent), because=because, rule=rule)
    )
    if spent:
        office.note(ModifiersEnded(entries=spent, because=(decided,), rule=rule))
