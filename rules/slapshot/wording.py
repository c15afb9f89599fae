"""A board's questions, as they are put to a person."""

import msgspec

from rules.core.table import Question, Wording
from rules.slapshot.narration import describe
from rules.slapshot.view import View


def word_question(question: Question) -> Wording:
    view = msgspec.convert(question.shown, View)
    cards = {card.id: describe(card) for card in view.team}
    wins = {rival.club: rival.wins for rival in view.rivals}

    def label(option: str) -> str:
        kind, _, subject = option.partition(":")
        if kind == "play":
            return f"Play {subject}, who have {wins[subject]} wins"
        if kind == "trade":
            rival, _, slot = subject.rpartition(":")
            return f"Take card {slot} from the shuffled team of {rival}"
        return f"{'Draft a card in place of' if kind == 'draft' else 'Give back'} {cards[subject]}"

    if view.taken:
        text = f"You have taken {describe(view.taken)}. Which card do you give back?"
    else:
        text = (
            f"Round {view.round}. Wins: {view.own.wins}. Trades left: {view.own.trades_left}. "
            "Do you play, trade or draft?"
        )
    return Wording(text, {option: label(option) for option in question.options})
