"""The forms for a trade and for a ballot, which are the same in every sport."""

from collections.abc import Sequence

from rules.core.events import ClubId
from rules.core.words import count, money
from rules.season.business.policy import Award, ClubAffairs
from rules.season.business.votes import check_voter
from rules.season.modifiers import tokens
from rules.season.paperwork.layout import Box, Layout, Option, Row, Section, player_options
from rules.season.state import League


def trade_layout(league: League, rules: ClubAffairs, club: ClubId, partner: ClubId) -> Layout:
    def parcel(place: str, giver: ClubId) -> Section:
        owner, boxes = league.club(giver), []
        if not rules.trade_cash_problem(league):
            boxes.append(Box("cash", "Cash ($)", "number", help=f"It has {money(owner.balance)}."))
        if held := len(tokens(league, giver)):
            about = f"It has {count(held, 'token')}."
            boxes.append(Box("tokens", "Immunity tokens", "number", help=about))
        squad = player_options(league.own_squad(giver), rules.player_label)
        players = Box("players", "Players", "many", squad)
        rows = [Row([players], place), *([Row(boxes, place)] if boxes else [])]
        return Section(f"{owner.name} hands over", rows, place)

    return [parcel("gives", club), parcel("takes", partner)]


def ballot_layout(league: League, awards: Sequence[Award], club: ClubId) -> Layout:
    check_voter(league, club)
    rivals = [each for each in league.member_clubs() if each.id != club]
    boxes = [
        Box(
            award.key,
            award.name,
            options=[Option(each.id, each.name) for each in rivals if award.is_open_to(each)],
            blank="No vote",
        )
        for award in awards
        if award.decided_by == "vote"
    ]
    return [Section("Your votes", [Row(boxes)])] if boxes else []
