from datetime import timedelta

from games.receipts import receipts_in
from league.commands.advancing import advance, play_turn
from league.commands.deleting import delete_league
from league.commands.options import set_options
from league.commands.playing import play_frozen
from league.notices.composing import REPORTS_AN_HOUR
from league.notices.models import Cursor, Message
from league.queries import entries, games, standings
from league.queries.events import league_events
from league.queries.heads import weekly_heads
from tests.league.access.cast import done, joined, person
from tests.league.notices.post import add, on_fridays, send_draft, sweep
from tests.league.world import Api, found


def lines(mail):
    return [" ".join(line.split()) for line in mail.body.splitlines()]


def test_everyone_gets_one_report_with_results_table_head_and_next_deadline(harbour, inbox, clock):
    on_fridays(harbour)
    inbox.take()
    clock.shift(timedelta(days=4, hours=6))
    advance(harbour, weeks=1)

    mails = inbox.take()

    assert sorted(mails) == ["carla", "mo"]
    for [mail] in mails.values():
        assert mail.subject == "Harbour League: Season 1, week 1"
        for game in games.games(harbour, week=1):
            assert "{} {}-{} {}".format(game.home_name, *game.score, game.away_name) in lines(mail)
        for row in standings.standings(harbour)[0].rows:
            figures = (row.played, row.won, row.drawn, row.lost, row.goals_for, row.goals_against)
            assert " ".join(map(str, (row.place, row.club, *figures, row.points))) in lines(mail)
        [signed], [week_one] = receipts_in(mail.body, "mail"), weekly_heads(harbour)
        assert (signed.seq, signed.signature) == (week_one.seq, week_one.signature)
        assert (
            "week 2 close on Friday 13 March 2026, 20:00 Africa/Johannesburg (+0200)" in mail.body
        )
    assert inbox.take() == {}


def test_a_manager_reads_of_his_own_clubs_troubles_and_a_commissioner_of_all(harbour, inbox):
    set_options(harbour, {"nmr_fine": "5000"}, at_once=True, reason="Agreed.")
    joined(harbour, person("Una"), "manager", "united")
    mails = {"mo": "", "carla": ""}
    for _ in range(REPORTS_AN_HOUR):
        advance(harbour, weeks=1)
        taken = inbox.take()
        mails = {name: text + "".join(m.body for m in taken[name]) for name, text in mails.items()}

    out = [
        a for kind in ("injury", "suspension") for a in entries.absences(harbour, kind) if a.games
    ]
    fines = entries.fines(harbour)
    assert {each.club for each in fines} >= {"rovers", "united"}
    assert {each.club == "rovers" for each in out} == {True, False}
    told = [(a.club, f"{a.player} ({a.club_name}) misses {a.games} game") for a in out]
    told += [(f.club, f"{f.club_name} paid ${f.amount:,}: {f.reason}") for f in fines]
    for club, sentence in told:
        assert sentence in mails["carla"]
        assert (sentence in mails["mo"]) == (club == "rovers")


def test_changes_to_a_side_and_sealed_orders_reach_nobody_else(db, settings, mailoutbox, hook):
    """Repeated orders go on naming players who have since been hurt or banned."""
    league = found(nmr_policy="repeat")
    boss = joined(league, person("Carla"), "commissioner")
    mo = joined(league, person("Mo"), "manager", "rovers")
    una = joined(league, person("Una"), "manager", "united")
    settings.COMMISH_SENDS_MAIL = True
    add(boss, hook)
    add(una, hook, personal=True)
    send_draft(mo, "rovers", nonce="MARKER")
    advance(league, weeks=REPORTS_AN_HOUR)
    sweep()

    events = league_events(league)
    changes = [each["change"] for each in events if each["type"] == "side_changed"]
    secrets = [each["secret"] for each in events if each["type"] == "step_secret_revealed"]
    own = "".join(mail.body for mail in mailoutbox if mail.to == ["mo@example.org"])
    others = "".join(mail.body for mail in mailoutbox if mail.to != ["mo@example.org"])
    posts = hook.take()
    assert changes
    assert len(posts) == 2 * REPORTS_AN_HOUR
    assert all(change in own for change in changes)
    for hidden in (*changes, *secrets, "MARKER", "side_changed"):
        assert hidden not in others + str(posts)


def test_a_few_weeks_between_sweeps_get_a_report_each(harbour, inbox):
    advance(harbour, weeks=2)

    first, second = inbox.take()["mo"]

    assert [first.subject[-6:], second.subject[-6:]] == ["week 1", "week 2"]
    assert "Week 3 has no deadline" in second.body
    assert "deadline" not in first.body


def test_whole_seasons_played_at_once_get_one_report_of_the_final_tables(harbour, inbox):
    weeks = Api("harbour").get("")["weeks"]
    advance(harbour, seasons=2)

    [mail] = inbox.take()["mo"]

    assert mail.subject == "Harbour League: Season 2, final tables"
    assert f"{2 * weeks} weeks were played in a short time" in mail.body
    champion = standings.standings(harbour, 2)[0].rows[0]
    assert any(line.startswith(f"1 {champion.club} {champion.played} ") for line in lines(mail))


def test_a_sweep_after_each_of_many_weeks_still_sends_few_reports(harbour, inbox, clock):
    sent = []
    for _ in range(REPORTS_AN_HOUR + 4):
        advance(harbour, weeks=1)
        sent += (mail for mail in inbox.take().get("mo", []) if ": Season" in mail.subject)
    assert len(sent) == REPORTS_AN_HOUR

    clock.shift(timedelta(hours=1))

    league = Api("harbour").get("")
    assert inbox.subjects()["mo"][-1] == f"Season {league['season']}, week {league['week'] - 1}"
    assert inbox.take() == {}


def test_a_week_that_is_swept_half_way_through_is_reported_whole(harbour, inbox):
    def sweep_and_play(*round_):
        assert inbox.take() == {}
        play_frozen(*round_)

    set_options(harbour, {"nmr_fine": "5000"}, at_once=True, reason="Agreed.")
    assert inbox.take(), "The change is announced."
    play_turn("harbour", 1, sweep_and_play)

    [mail] = inbox.take()["mo"]
    assert "No orders were sent" in mail.body


def test_composing_a_week_again_sends_nothing_more(harbour, inbox):
    advance(harbour, weeks=1)
    assert inbox.take()
    Cursor.objects.all().delete()

    assert inbox.take() == {}


def test_a_restored_leagues_past_is_not_announced(harbour, commish, tmp_path, settings, mailoutbox):
    advance(harbour, weeks=2)
    commish.json("export", "harbour", tmp_path / "log")
    delete_league(harbour, "harbour")
    commish.json("restore", tmp_path / "log")
    joined(harbour, person("Carla"), "commissioner")
    settings.COMMISH_SENDS_MAIL = True

    assert sweep() == 0
    advance(harbour, weeks=1)
    sweep()
    assert [mail.subject for mail in mailoutbox] == ["Harbour League: Season 1, week 3"]


def test_imported_results_are_not_announced(harbour, inbox, commish, tmp_path):
    game = games.games(harbour, week=1)[0]
    file = tmp_path / "results.csv"
    file.write_text(f"home,away,score\n{game.home_name},{game.away_name},17-13\n")
    commish.json("import", "results", file, "--league", "harbour")

    assert inbox.take() == {}
    advance(harbour, weeks=1)
    assert "17-13" not in inbox.take()["mo"][0].body


def test_a_new_channel_hears_nothing_of_the_time_before_it(harbour, cast, hook):
    advance(harbour, weeks=1)
    add(cast.commissioner, hook)
    advance(harbour, weeks=1)
    sweep()

    assert [post["data"]["subject"] for post in hook.take()] == ["Harbour League: Season 1, week 2"]


def test_one_leagues_notices_stay_in_it(harbour, inbox, cast, hook):
    add(cast.commissioner, hook)
    advance(found("hills"), weeks=1)

    assert inbox.take() == {}
    assert hook.take() == []


def test_nothing_is_queued_when_mail_is_not_set_up(harbour, cast):
    advance(harbour, weeks=1)
    done(cast.commissioner, "POST", "tokens/", {"role": "manager", "club": "rovers"})
    sweep()

    assert not Message.objects.exists()
