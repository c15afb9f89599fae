"""What a check has to take on trust."""

from collections.abc import Iterator, Mapping

from msgspec import Struct

from rules.core.game import GameOpened
from rules.core.words import count

UNCHECKED_ROLLS = ("typed", "unfinished", "restored")

_WORDS = {
    "reported": "The score of {games} played elsewhere.",
    "typed": "The typed-in dice of {games}. `commish luck` tests them.",
    "unfinished": "The dice of {games} that had not finished. They cannot be checked yet.",
    "restored": "The rolls that {games} had made when the league was restored, with new secrets.",
    "lost": "That nothing was lost when the league was restored. `commish interventions` lists it.",
    "wording": "The wording of some reasons and names, which this release would put otherwise.",
    "beacon": "The beacon's signature on the value in {games}. Ask the beacon for those rounds.",
    "predictable": "That the dice were secret. The league has a seed, which gives every roll.",
    "exhibition": "That the dice were not chosen. An exhibition promises no secret beforehand.",
    "secrets": "That the host chose its secrets at random, and showed them to nobody.",
    "earlier": "The league as it stood before this step. `commish verify` checks all of it.",
    "inputs": "What people entered: options, charts, imported ratings and rulings.",
    "sides": "That the ratings, options and charts are the league's. Its archive shows that.",
    "unlinked": "That the game is in its league's history. The file has no link to it.",
    "commitment": "That the secret was promised before orders closed, and the orders sealed.",
    "same_dice": "That the replay has the first game's dice, and the orders that were ruled.",
    "standing_orders": "That standing orders from an earlier week were the club's latest.",
    "unsigned": "Who made the file. It is not signed.",
    "unpinned_key": "That the signing key is the host's. Give its fingerprint with --key.",
    "rewriting": "That the host never rewrote this history. Give an old receipt with --receipt.",
}


class Caveat(Struct, frozen=True):
    code: str
    text: str


def taken_on_trust(opening: GameOpened) -> Iterator[str]:
    """Yield the codes of what no replay of this game can check."""
    if opening.dice != "seed":
        yield opening.dice
    elif opening.league is not None:
        yield "secrets"
    if opening.beacon is not None:
        yield "beacon"


def caveats(counts: Mapping[str, int]) -> list[Caveat]:
    """Put into words each code that has a count. Where it matters, the count is of games."""
    return [
        Caveat(code, words.format(games=count(games, "game")))
        for code, words in _WORDS.items()
        if (games := counts.get(code))
    ]
