from msgspec.structs import replace

from games.play import play
from games.replay import GameReplay
from rules.core.codec import encode
from rules.core.dice import commitment
from tests.rules.hockey.rink import edited, opening


def test_a_game_is_told_from_the_charts_that_it_was_played_by():
    charts = edited("16-breakout-pass.toml", 'name = "Breakout pass"', 'name = "Our own outlet"')
    secret = bytes(32)
    opened = replace(opening(), charts=charts.digest, commitment=commitment(secret))
    events = [opened, *play(opened, secret, charts)]
    replay = GameReplay(opened.game, [encode(seq, each) for seq, each in enumerate(events, 1)])

    replay.run(charts)

    assert any("chart 16 (Our own outlet)" in remark.text for remark in replay.remarks())
