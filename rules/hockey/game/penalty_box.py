"""One side's penalty box, timed in action cards (rule 18.0)."""

from msgspec import Struct

from rules.hockey.game.players import Player

MOST_MEN_SHORT = 2


class Sentence(Struct, eq=False):
    player: Player
    cards: int
    minor: bool
    costs_a_man: bool
    counted: bool = False
    """Whether it has gone into the other side's count of power plays."""


class PenaltyBox:
    def __init__(self) -> None:
        self.sentences: list[Sentence] = []
        self.running: list[Sentence] = []
        """Those whose clocks are going. The list is replaced, never changed."""
        self.men_short = 0

    def admit(self, sentence: Sentence) -> None:
        self.sentences.append(sentence)
        sentence.player.add_sentences(1)
        self._start_clocks()

    def serve(self, timed: list[Sentence]) -> list[Sentence]:
        """Take a card off those that were running when it began. Return those that ended."""
        ended = []
        for sentence in timed:
            sentence.cards -= 1
            # A goal may have ended it during the card.
            if not sentence.cards and sentence in self.sentences:
                self._release(sentence)
                ended.append(sentence)
        return ended

    def end_a_minor(self) -> Player | None:
        """After a power-play goal, end the minor that has least time left, if there is one."""
        minors = [each for each in self.running if each.minor and each.costs_a_man]
        if not minors:
            return None
        first = min(minors, key=lambda each: each.cards)
        self._release(first)
        return first.player

    def _release(self, sentence: Sentence) -> None:
        self.sentences.remove(sentence)
        sentence.player.add_sentences(-1)
        self._start_clocks()

    def _start_clocks(self) -> None:
        """A player serves one penalty at a time, and a third man short waits for a place."""
        self.running, self.men_short = [], 0
        seen: list[Player] = []
        for sentence in self.sentences:
            waits = sentence.costs_a_man and self.men_short == MOST_MEN_SHORT
            if not waits and sentence.player not in seen:
                self.running.append(sentence)
                self.men_short += sentence.costs_a_man
            seen.append(sentence.player)
