"""Games between teams with any legal cards and orders, in any season and under any options."""

import re
from functools import cache
from hashlib import sha256
from random import Random

import msgspec
from msgspec import inspect as types

from rules.core.charts import Charts
from rules.core.dice import KeyedDice
from rules.core.game import GameOpened, Seat
from rules.hockey.cards import GoalieCard, SkaterCard
from rules.hockey.charts import shipped_charts
from rules.hockey.options import GameOptions
from rules.hockey.orders import Orders

_info = cache(types.type_info)


def anything(kind, random, players=()):
    """Return a value of a type. A whole number with no bounds is a player, or a stranger."""
    match kind:
        case types.Metadata():
            return anything(kind.type, random, players)
        case types.UnionType():
            return anything(random.choice(kind.types), random, players)
        case types.StructType():
            if kind.cls.__name__ == "Numbering":
                return dict(
                    zip(("top", "second", "checking"), random.sample((1, 2, 3), 3), strict=True)
                )
            return {field.name: anything(field.type, random, players) for field in kind.fields}
        case types.TupleType():
            return [anything(each, random, players) for each in kind.item_types]
        case types.VarTupleType():
            return [anything(kind.item_type, random, players) for _ in range(random.randrange(4))]
    return _single(kind, random, players)


def _single(kind, random, players):
    match kind:
        case types.LiteralType():
            return random.choice(kind.values)
        case types.BoolType():
            return random.random() < 0.5
        case types.IntType():
            return (
                random.choice([*players, 999])
                if kind.ge is None
                else random.randint(kind.ge, kind.le)
            )
    return None


def random_sheet(random, first):
    ids = list(range(first, first + 20))
    skaters = [anything(_info(SkaterCard), random) for _ in range(18)]
    for index, card in enumerate(skaters):
        card["position"] = "D" if index % 3 == 2 else random.choice(("C", "LW", "RW", "F"))
    cards = skaters + [anything(_info(GoalieCard), random) for _ in range(2)]
    players = [
        {"id": n, "name": f"No. {n}", "card": card} for n, card in zip(ids, cards, strict=True)
    ]
    orders = anything(_info(Orders), random, ids)
    return {"skaters": players[:18], "goalies": players[18:], "orders": orders}


def random_opening(seed):
    random = Random(seed)
    return GameOpened(
        game="test",
        rulebook="hockey",
        revision=1,
        dice="seed",
        options=anything(_info(GameOptions), random),
        context={
            "neutral": random.random() < 0.2,
            "winner_needed": random.random() < 0.2,
            "pace": random.randint(-30, 30),
            "goal_scale": random.randint(30, 150),
            "penalty_scale": random.choice((50, 100, 300)),
        },
        seats=msgspec.convert(
            [
                {"club": club, "name": club.title(), "sheet": random_sheet(random, first)}
                for club, first in (("home", -9), ("away", 101))
            ],
            tuple[Seat, ...],
        ),
    )


def dice(seed):
    return KeyedDice(sha256(b"%d" % seed).digest())


def scrambled_charts(seed):
    """Return charts in which rare results are common: each row takes any result of its table."""
    random, texts = Random(seed), {}
    for name, text in shipped_charts().texts.items():
        if name[0].isdigit():
            tables = text.split("[tables.")
            texts[name] = "[tables.".join(_scrambled_table(table, random) for table in tables)
        else:
            texts[name] = _BANDS.sub(lambda found: _scrambled_bands(found[0], random), text)
    return Charts(texts)


_BANDS = re.compile(r'\[\[\d+, ".*"\]\]')
_RESULT = re.compile(r"result = .*(?=, source)")


def _scrambled_table(text, random):
    # These rows depend on their column, or on each other.
    if "skaters =" in text or text.startswith("numbering"):
        return text
    results = [each for each in _RESULT.findall(text) if "reroll" not in each]
    return _RESULT.sub(lambda _: random.choice(results), text)


def _scrambled_bands(text, random):
    results = re.findall(r'"\w+"', text)
    return re.sub(r'"\w+"', lambda _: random.choice(results), text)
