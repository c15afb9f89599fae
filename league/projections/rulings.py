"""Keeps the list of rulings, and amends the games and statistics that they reach back to."""

from django.db.models import F
from msgspec.structs import asdict

from league.projections import rows
from league.projections.business import dated
from league.projections.models import GameRow, RulingRow, StatRow
from league.projections.parts import Part, sees
from league.projections.storage import upsert
from rules.core.visibility import Sight, redact
from rules.season.fold import BORROWED
from rules.season.rulings.acts import Ruling, RulingReversed
from rules.season.rulings.facts import FixtureChanged, StatisticsChanged
from rules.season.state import League, Season, Tally


class RulingsProjector(Part):
    def __init__(self, league: League) -> None:
        super().__init__(league)
        self._rows: list[RulingRow] = []

    @sees
    def _ruled(self, seq: int, event: Ruling) -> None:
        terms = redact(event, Sight()) or {}
        row = RulingRow(
            **dated(self._league),
            entry=seq,
            kind=event.kind,
            by=terms.pop("by"),
            reason=terms.pop("reason"),
            terms=terms,
            origin=seq,
            stands=True,
        )
        self._rows.append(row)

    def save(self) -> None:
        """Only the last of a chain can be reversed, which turns over all that came before it."""
        for row in self._rows:
            if row.kind == RulingReversed.kind:
                stored = RulingRow.objects.filter(league=self._league.slug)
                reversed_now = stored.filter(entry=row.terms["ruling"])
                reversed_now.update(reversed_by=row.entry)
                row.origin = reversed_now.get().origin
                stored.filter(origin=row.origin).update(stands=~F("stands"))
            upsert(self._league.slug, [row])


class AmendmentsProjector(Part):
    """The state has let go of closed seasons, so their rows are changed where they stand."""

    def __init__(self, league: League) -> None:
        super().__init__(league)
        self._fixtures: list[tuple[FixtureChanged, bool]] = []
        self._statistics: list[tuple[StatisticsChanged, Season | None]] = []

    @sees
    def _fixture_changed(self, seq: int, event: FixtureChanged) -> None:
        self._fixtures.append((event, event.season != self._league.season.number))

    @sees
    def _statistics_changed(self, seq: int, event: StatisticsChanged) -> None:
        season = self._league.season
        self._statistics.append((event, season if event.season == season.number else None))

    def save(self) -> None:
        if self._fixtures:
            self._save_fixtures()
        for statistics, season in self._statistics:
            self._save_statistics(statistics, season)

    def _save_fixtures(self) -> None:
        games = GameRow.objects.filter(league=self._league.slug)
        for change, is_closed in self._fixtures:
            if is_closed:
                fields = asdict(change.after) | {"places": change.after.places or None}
                del fields["forfeited"]
                games.filter(game=change.game).update(**fields)
        for game in dict.fromkeys(change.game for change, _ in self._fixtures):
            is_played = games.filter(game=game, stage="played").exists()
            games.filter(board=game).update(stage="played" if is_played else "void")

    def _save_statistics(self, change: StatisticsChanged, season: Season | None) -> None:
        slug, competition = self._league.slug, change.competition
        stored = StatRow.objects.filter(league=slug, season=change.season, competition=competition)
        for line in change.lines:
            player = max(line.player, BORROWED)
            his, tally = stored.filter(club=line.club, player=player), Tally(name=line.name)
            if season:
                tally = season.tallies[competition][line.club].get(player, tally)
            else:
                if row := his.first():
                    tally = Tally(
                        name=row.name, games=row.games, stats=row.stats, private=row.private
                    )
                tally.add(line, change.sign)
            if tally.games:
                upsert(
                    slug, [rows.stat_row((change.season, competition, line.club, player), tally)]
                )
            else:
                his.delete()
