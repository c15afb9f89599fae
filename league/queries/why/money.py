"""Why a club has the money that it has, and why it was fined."""

from collections import defaultdict

from django.db.models import QuerySet, Sum

from league.projections.models import ClubRow, PostingRow
from league.projections.rows import FINES, club_account
from league.queries.clubs import known_club
from league.queries.why.chain import Chain
from rules.core.events import ClubId
from rules.core.visibility import Audience
from rules.core.words import count, money, words
from rules.season.entries import PaidToClub

_FEW = 3
"""An account with no more payments than this has them told one by one."""


def explain_fines(chain: Chain, typed: str, season: int) -> None:
    reader = chain.reader
    club = known_club(reader.viewer, typed)
    rows = list(_postings(chain, club).filter(season=season, kind=FINES).order_by("-entry"))
    total = money(-sum(row.amount for row in rows))
    fined = f"was fined {total} in all" if rows else "was not fined"
    refs = [reader.cite(row.entry) for row in rows]
    chain.say("fines", f"{reader.names.club(club)} {fined} in season {season}", 0, refs)
    for ref in refs:
        chain.follow(reader.read(ref), 1)


def explain_balance(chain: Chain, typed: str, season: int) -> None:
    """A rival is told the balance now, which is public, and the season's public payments."""
    reader, viewer = chain.reader, chain.reader.viewer
    club = known_club(viewer, typed)
    name, postings = reader.names.club(club), _postings(chain, club)
    rows = list(postings.filter(season=season).order_by("entry"))
    if viewer.sight.covers(Audience.CLUB, club):
        opening = postings.filter(season__lt=season).aggregate(sum=Sum("amount", default=0))["sum"]
        closing = money(opening + sum(row.amount for row in rows))
        chain.say("balance", f"the payments of season {season} leave {name} with {closing}", 0)
        if season > 1:
            chain.say("brought_forward", f"it had {money(opening)} from season {season - 1}", 1)
        _explain_accounts(chain, rows)
        return
    balance = ClubRow.objects.get(league=viewer.league, slug=club).balance
    chain.say("balance", f"{name} now has {money(balance)}", 0)
    between_clubs = reader.links.filter(seq__range=reader.span(season), type=PaidToClub.type_name())
    public = set(between_clubs.values_list("seq", flat=True))
    _explain_accounts(chain, [row for row in rows if row.kind == FINES or row.entry in public])
    chain.say("hidden", "its other payments are for its manager and the auditors to see", 1)


def _explain_accounts(chain: Chain, rows: list[PostingRow]) -> None:
    accounts = defaultdict[str, list[PostingRow]](list)
    for row in rows:
        accounts[row.kind].append(row)
    for account, postings in accounts.items():
        net = sum(row.amount for row in postings)
        total = f"{'received' if net >= 0 else 'paid'} {money(abs(net))}"
        text = f"{words(account)}: {total} in {count(len(postings), 'payment')}"
        refs = [chain.reader.cite(row.entry) for row in postings]
        rules = ", ".join(dict.fromkeys(row.rule for row in postings if row.rule))
        chain.say("account", text, 1, refs, rule=rules)
        for ref in refs if len(refs) <= _FEW else ():
            chain.follow(chain.reader.read(ref), 2)


def _postings(chain: Chain, club: ClubId) -> QuerySet[PostingRow]:
    return PostingRow.objects.filter(league=chain.reader.viewer.league, account=club_account(club))
