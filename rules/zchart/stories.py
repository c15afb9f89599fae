"""Each event in one line, for the league's news."""

from typing import Protocol

from rules.core.events import ClubId, PlayerId
from rules.core.words import count, sentence, series, words
from rules.season.rare_events import RareEventRolled
from rules.zchart import effects

_STORIES = {
    "scoreboard_falls": "The scoreboard of {club} comes down in the night, and the team must take"
    " to the road",
    "lost_finger": "A slap shot takes a finger off {player}, whose passes now go astray",
    "collision": "{players} run into each other in the warm-up, and neither gets up",
    "strike": "The players walk out for as long as {games} would take, and the hurt and the banned"
    " are glad of it",
    "puck_hits_the_bench": "A stray puck flies into the bench of {club}, and fells {victim}",
    "bad_ice": "The cooling plant of {club} breaks down, and the ice turns to porridge",
    "video_review": "The video judge lets it be known that he will look hard at the first goal",
    "extra_positions": "{player} learns to play wherever he is put",
    "family_tragedy": "Sad news from home leaves {player} a changed man for a while",
    "fight_with_a_fan": "{player} settles a row with a fan by hand, and the police take notes",
    "shooting_practice": "{player} stays behind to work on his shot, and it shows",
    "passing_coach": "A passing coach takes {player} in hand, and now he finds everyone",
    "defensive_coach": "A defensive coach teaches {player} to stand his ground",
    "bar_room_brawl": "A quiet drink after the game ends with {players} in a police van",
    "immunity": "A friend in high places owes {club} a favour",
    "oxygen_chamber": "An oxygen chamber is delivered to {club}, and the queue forms at once",
    "special_teams_training": "{player} comes back from a course as a master of special teams",
    "signs_abroad": "{player} cannot refuse an offer from abroad{cover}",
    "extra_incentives": "The owner of {club} finds some money for incentives",
    "doping": "{player} finds something stronger than coffee in the dressing room",
    "more_doping": "The pills go on round the dressing room, and reach {player}",
    "biased_referee": "The referee is seen at dinner with the directors of {club}",
    "bench_clearing_brawl": "Both benches empty in the warm-up, and {players} get the blame",
    "car_accident": "{player} puts his car in a ditch on the way home",
    "hypochondriac": "{player} buys a medical dictionary, and finds that he has most of it",
    "feels_ill": "{player} is sure that he is coming down with something, and stays at home",
    "walk_on": "Hopefuls with no team knock at the door of {club}",
    "feud": "{players} fall out over an affair, and will not dress in the same room",
    "summit_series": "{countries} agree to a summit series, and call up {called}",
}
_IN_VAIN = {
    "shooting_practice": "{player} stays behind to work on his shot, and is none the better for it",
    "summit_series": "{countries} agree to a summit series, and want nobody from this league",
}


class Naming(Protocol):
    def club(self, club: ClubId) -> str: ...

    def player(self, player: PlayerId) -> str: ...


def story(event: RareEventRolled, names: Naming) -> str:
    planned = (*event.now, *event.after)
    clubs = {effect.player: effect.club for effect in planned}
    people = [
        f"{names.player(each)} of {names.club(clubs.get(each, event.club))}"
        for each in event.players
    ]
    nothing = f'The chart says "{words(event.event)}", but nothing comes of it'
    told = _STORIES[event.event] if planned else _IN_VAIN.get(event.event, nothing)
    if event.event == "shooting_practice" and not people:
        told = nothing
    if (
        any(effect.kind == effects.SUSPENSION for effect in planned)
        and event.event == "more_doping"
    ):
        told += ", who is caught"
    cover = [names.player(each) for each in event.players[1:]]
    return sentence(
        told.format(
            club=names.club(event.club),
            player=next(iter(people), ""),
            players=series(people),
            victim=names.player(event.players[0]) if people else "the coach",
            cover=f", and {series(cover)} comes from the pool to cover" if cover else "",
            games=count(planned[0].games if planned else 0, "game"),
            countries=series(event.details).replace("Other", "the rest of the world"),
            called=count(len(planned), "player"),
        )
    )
