from league.commands.advancing import advance
from league.commands.options import set_options


def test_only_commissioners_are_told_once_that_a_season_waits_for_approval(harbour, inbox):
    set_options(harbour, {"approve_season_end": True})
    advance(harbour, seasons=1)

    told = [mail for mails in inbox.take().values() for mail in mails if "approval" in mail.subject]

    assert [mail.subject for mail in told] == ["Harbour League: Season 1 waits for your approval"]
    assert "commish approve harbour" in told[0].body
    assert inbox.take() == {}
