"""What a game waits for, as it is put to a person."""

from collections.abc import Sequence
from typing import Literal, TypeAlias

from msgspec import Struct

from games.replay import GameReplay, Remark
from games.sitting import opening_of
from rules.core import real_dice
from rules.core.charts import Charts
from rules.core.events import Json, Who
from rules.core.game import GameEnded, GameOpened
from rules.core.rulebook import NamesPlayers, Rulebook, WordsQuestions
from rules.core.table import Question, Wording
from rules.core.waits import Asked, RollWanted
from rules.core.words import sentence, words

CONFIRM = "confirm"

Kind: TypeAlias = Literal["question", "roll", "confirmation"]
Wanted: TypeAlias = Question | RollWanted | GameEnded

_OF_NO_INTEREST = (Asked.type_name(), RollWanted.type_name())


class WantedRoll(Struct, frozen=True, kw_only=True):
    sides: int
    dice: tuple[int, ...]
    """The common dice that can stand for it."""
    who: str | None
    at_most: int | None
    above: int | None
    rule: str


class Prompt(Struct, frozen=True, kw_only=True):
    """A field is null if it does not apply, or if you may not see it."""

    kind: Kind
    purpose: str | None = None
    text: str | None = None
    options: tuple[str, ...] | None = None
    labels: dict[str, str] | None = None
    """What the options mean."""
    default: str | None = None
    shown: Json | None = None
    """What the club may see as it decides."""
    roll: WantedRoll | None = None


def kind_of(wanted: Wanted) -> Kind:
    if isinstance(wanted, Question):
        return "question"
    return "roll" if isinstance(wanted, RollWanted) else "confirmation"


def question_prompt(rules: Rulebook, question: Question) -> Prompt:
    plain = Wording(sentence(f"Choose: {words(question.purpose)}"))
    wording = rules.word_question(question) if isinstance(rules, WordsQuestions) else plain
    return Prompt(
        kind="question",
        purpose=question.purpose,
        text=wording.text,
        options=question.options,
        labels=wording.labels,
        default=question.default,
        shown=question.shown,
    )


def dice_prompt(rules: Rulebook, opening: GameOpened, wanted: RollWanted | GameEnded) -> Prompt:
    """It may hold hidden ratings."""
    if isinstance(wanted, GameEnded):
        sides = zip(opening.seats, wanted.outcome.score, strict=True)
        score = ", ".join(f"{seat.name} {goals}" for seat, goals in sides)
        text = f"The game ends: {score}. Once that is confirmed, no roll can be taken back."
        return Prompt(kind="confirmation", text=text, options=(CONFIRM,))
    who = _name(rules, opening, wanted.who)
    subject = words(wanted.purpose) + (f" for {who}" if who else "")
    sentences = (sentence(subject), real_dice.how_to_roll(wanted.sides), _needed(wanted))
    return Prompt(
        kind="roll",
        purpose=wanted.purpose,
        text=" ".join(filter(None, sentences)),
        roll=WantedRoll(
            sides=wanted.sides,
            dice=real_dice.dice_for(wanted.sides),
            who=who,
            at_most=wanted.at_most,
            above=wanted.above,
            rule=wanted.rule,
        ),
    )


def told_since(lines: Sequence[bytes], charts: Charts, after: int) -> list[Remark]:
    """Tell what has happened in a game since event `after`, hidden ratings included."""
    replay = GameReplay(opening_of(lines).game, lines)
    replay.run(charts)
    return [
        remark
        for remark in replay.remarks()
        if remark.seq > after and remark.type not in _OF_NO_INTEREST
    ]


def _name(rules: Rulebook, opening: GameOpened, who: Who) -> str | None:
    if who is None:
        return None
    if isinstance(rules, NamesPlayers):
        return rules.name_of(opening, who)
    return next((seat.name for seat in opening.seats if seat.club == who), str(who))


def _needed(wanted: RollWanted) -> str | None:
    if wanted.at_most is not None:
        return f"It takes {wanted.at_most} or less." if wanted.at_most > 0 else "No face will do."
    return None if wanted.above is None else f"It takes more than {wanted.above}."
