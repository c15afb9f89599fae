"""At a whistle: matching penalties cancel, and players go to the box or the dressing room."""

from collections import defaultdict
from collections.abc import Sequence

from rules.hockey.game.facts import Ejection, PenaltyCalled, PlayerSuspended, Timed
from rules.hockey.game.incident import MAJOR, MINOR, MISCONDUCT, Call, Grounds, Incident
from rules.hockey.game.penalty_box import Sentence
from rules.hockey.game.play import Play
from rules.hockey.game.players import Player, Skater

MOST_FIGHTS = 2
MOST_INSTIGATIONS = 1


def pass_sentence(play: Play, incident: Incident) -> None:
    _count_offenses(incident)
    calls = incident.calls
    if len(calls) > 1:
        _cancel(play, calls, MAJOR)
        _cancel(play, calls, MINOR)
        # A player serves first what leaves his side short, and a misconduct last.
        calls = sorted(calls, key=lambda each: (not each.costs_a_man, each.minutes > MAJOR))
    timing = play.standins.timing
    cards = {MINOR: timing.minor, MAJOR: timing.major, MISCONDUCT: timing.misconduct}
    penalties: dict[Player, list[int]] = defaultdict(list)
    for call in calls:
        player, minutes = call.player, call.minutes
        penalties[player].append(_announce(play, player, call.kind, minutes, call.grounds, call))
        # A goalie stays in his net, so only the loss of a skater needs timing.
        if call.costs_a_man or isinstance(player, Skater):
            sentence = Sentence(player, cards[minutes], minutes == MINOR, call.costs_a_man)
            player.side.box.admit(sentence)
    for player, (kind, grounds) in incident.ejections.items():
        if player.side.can_lose(player):
            uncounted = kind == "match" or incident.has("misconduct", player)
            minutes = 0 if uncounted else MISCONDUCT
            penalties[player].append(_announce(play, player, kind, minutes, grounds))
            player.side.lose(player)
            player.back_next_period = False
    for player, (games, grounds) in incident.suspensions.items():
        play.note(
            PlayerSuspended(
                club=player.side.club,
                player=player.id,
                games_out=games,
                rule=grounds.rule,
                because=(*grounds.because, *penalties[player]),
            )
        )


def _count_offenses(incident: Incident) -> None:
    """Rule 26.2: a player is out of the game once he fights three times or instigates twice."""
    for call in incident.calls:
        player = call.player
        player.fights += call.kind == "fighting"
        player.instigations += call.kind == "instigator"
        if player.fights > MOST_FIGHTS or player.instigations > MOST_INSTIGATIONS:
            incident.eject(player, "game_misconduct", Grounds("26.2", call.grounds.because))


def _cancel(play: Play, calls: Sequence[Call], minutes: int) -> None:
    """Cancel penalties in pairs, taking first from whoever has most, as chart 3 requires."""
    standing = [
        [c for c in calls if c.player.side is side and c.costs_a_man and c.minutes == minutes]
        for side in play.sides
    ]
    while all(standing):
        for own in standing:
            players = [call.player for call in own]
            cancelled = max(reversed(own), key=lambda call: players.count(call.player))
            cancelled.costs_a_man = False
            own.remove(cancelled)


def _announce(
    play: Play,
    player: Player,
    kind: Timed | Ejection,
    minutes: int,
    grounds: Grounds,
    call: Call | None = None,
) -> int:
    return play.note(
        PenaltyCalled(
            club=player.side.club,
            period=play.period,
            clock=play.clock,
            player=player.id,
            kind=kind,
            minutes=minutes,
            offense=call.offense if call else "",
            costs_a_man=bool(call and call.costs_a_man),
            rule=grounds.rule,
            because=grounds.because,
        )
    )
