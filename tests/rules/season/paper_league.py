"""A league that runs the real calendar in memory, with no database."""

import json

from games.play import play
from games.rulebooks import revisions, rulebook
from rules.core.charts import Charts
from rules.core.codec import chain, chain_start, encode
from rules.core.dice import commitment, seeded_secret
from rules.season import inputs
from rules.season.calendar import due_step
from rules.season.clerk import LiveClerk
from rules.season.fold import found
from rules.season.options import founding_options
from rules.season.seals import seal
from rules.season.state import step_id
from rules.season.week import move_on, open_next_season

SLUG = "paper"
LEAGUE_ALONE = dict.fromkeys(("play_offs", "cup", "world_cup", "inter_league"), False)


class PaperVault:
    def __init__(self, seed):
        self.seed = seed
        self.orders = {}

    def secret(self, subject):
        return seeded_secret(self.seed, subject)

    take_secret = secret

    def seal(self, subject, club, text):
        self.orders[subject, club] = ("salt", text)
        return "salt"

    def sealed(self, subject, club):
        return self.orders[subject, club]

    def unseal(self, subject, club):
        return self.orders.pop((subject, club))


class PaperLeague:
    """Clubs are `club-1`, `club-2` and so on, from the top division down.

    Football has only the competitions that the options switch on, or all of them with `cups`.
    """

    def __init__(
        self, *, sizes=(4,), seed="paper", sport="football", drawn=True, cups=False, **options
    ):
        if sport == "football" and not cups:
            options = LEAGUE_ALONE | options
        self.vault = PaperVault(seed)
        newest = rulebook(sport)
        self.founding = inputs.LeagueFounded(
            slug=SLUG,
            name="Paper League",
            rulebook=sport,
            revision=newest.revision,
            time_zone="UTC",
            public=True,
            predictable=True,
            divisions=tuple(f"Division {number}" for number in range(1, len(sizes) + 1)),
            options=founding_options(newest, options),
            charts=newest.charts().texts,
            step_commitment=commitment(self.vault.secret(step_id(SLUG, 1))),
        )
        self.league = found(self.founding)
        self.clerk = LiveClerk(
            self.league,
            revisions(sport),
            self.vault,
            last=1,
            stored=lambda seq: [self.founding][seq:],
        )
        self.games = self.clerk.opened
        divisions = [number for number, size in enumerate(sizes, start=1) for _ in range(size)]
        entrants = tuple(
            inputs.Entrant(club=f"club-{number}", name=f"Club {number}", division=division)
            for number, division in enumerate(divisions, start=1)
        )
        self.enter(inputs.ClubsEntered(by="test", clubs=entrants))
        open_next_season(self.clerk, drawn=drawn)

    @property
    def events(self):
        """The league's stream. Event number n is `events[n - 1]`."""
        return [self.founding, *self.clerk.table.events]

    def noted(self, kind):
        return [event for event in self.events if isinstance(event, kind)]

    def enter(self, event):
        return self.clerk.enter(event)

    def next_fixture(self, club):
        week = self.league.season.this_week()
        waiting = (each for each in week if club in each.clubs and not each.is_over)
        return min(waiting, key=lambda fixture: fixture.round)

    def draft(self, club, fixture=None):
        return self.clerk.sport.draft_orders(self.league, fixture or self.next_fixture(club), club)

    def send_orders(self, club, orders, fixture=None):
        """Check and seal orders for a game, or else the club's next, and return the review."""
        fixture = fixture or self.next_fixture(club)
        review = self.clerk.sport.review_orders(self.league, fixture, club, orders, [])
        text = json.dumps(review.orders | {"nonce": ""})
        self.vault.orders[fixture.game, club] = ("salt", text)
        self.enter(
            inputs.OrdersSealed(
                by="test", game=fixture.game, club=club, seal=seal("salt", text), at=""
            )
        )
        return review

    def play_turn(self, *, stepwise=False):
        move_on(self.clerk, stepwise=stepwise)
        while frozen := self.league.season.frozen():
            for fixture in frozen:
                self._finish(fixture.game)
            move_on(self.clerk, stepwise=stepwise)

    def play_week(self):
        """Play the week's turns, or as many as can be played without an approval."""
        season, week = self.league.season, self.league.season.week
        self.play_turn()
        while season.week == week and not season.played_out:
            self.play_turn()

    def play_until(self, week):
        while self.league.season.week < week:
            self.play_week()

    def play_season(self):
        """Play to the end of the season, and return it. The next is then open, if it may be."""
        season = self.league.season
        while self.league.season is season and due_step(self.league):
            self.play_week()
        return season

    def _finish(self, game):
        events = self.games[game]
        secret = self.vault.secret(events[0].dice_of or game)
        events += play(events[0], secret, Charts(self.league.charts))
        head = chain(chain_start(game), lines_of(events))
        self.enter(
            inputs.GameFinished(
                game=game, events=len(events), head=head.hex(), outcome=events[-2].outcome
            )
        )


def lines_of(events):
    return [encode(seq, event) for seq, event in enumerate(events, start=1)]
