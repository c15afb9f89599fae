"""The limits on a squad, and what a player leaves behind when he changes clubs."""

from collections.abc import Sequence

from rules.core.events import ClubId
from rules.football.business.options import terms_of
from rules.football.league.counters import GAMES
from rules.football.league.side import is_keeper
from rules.season.counters import set_players
from rules.season.office import Office
from rules.season.state import League, Player


def on_loan(player: Player) -> str:
    return f"{player.name} is only on loan, so he cannot be cut or sold."


class FootballSquads:
    """Implements `rules.season.business.policy.SquadRules`."""

    def squad_problem(
        self, league: League, club: ClubId, leaving: Sequence[Player], joining: Sequence[Player]
    ) -> str | None:
        """A squad that is outside the limits already may still shed players, or gain them."""
        terms, name = terms_of(league), league.clubs[club].name
        if lent := [player for player in leaving if player.id in league.lent()]:
            return on_loan(lent[0])
        gone = {player.id for player in leaving}
        after = [*(player for player in league.own_squad(club) if player.id not in gone), *joining]
        size = f"{name} would have {len(after)} players."
        if joining and len(after) > terms.most_players:
            return f"{size} The most allowed is {terms.most_players} (rule 23.5)."
        if len(leaving) > len(joining) and len(after) < terms.fewest_players:
            return f"{size} The fewest allowed is {terms.fewest_players}."
        if any(map(is_keeper, leaving)) and not any(map(is_keeper, after)):
            return f"{name} would have no keeper."
        return None

    def trade_cash_problem(self, league: League) -> str | None:
        return (
            None if terms_of(league).economy else "The league has no economy. Trade players only."
        )

    def settle_in(self, office: Office, players: Sequence[Player]) -> None:
        set_players(office, GAMES, {player.id: 0 for player in players}, rule="9.6")


SQUADS = FootballSquads()
