from tests.league.access.cast import done
from tests.league.notices.post import add, sweep
from tests.league.stored import stored


def test_the_database_alone_gives_away_no_address_or_secret(cast, hook):
    secret = add(cast.commissioner, hook)["secret"]
    assert [each in str(stored()) for each in ("s3cret", secret)] == [False, False]


def test_under_another_secret_key_a_channel_says_so_and_waits_for_the_old(cast, hook, settings):
    boss, key = cast.commissioner, settings.SECRET_KEY
    test = f"channels/{add(boss, hook)['channel']['id']}/test/"

    settings.SECRET_KEY = "another"
    done(boss, "POST", test)
    sweep()
    assert "secret key has changed" in boss.results("channels/")[0]["stopped"]
    assert "secret key has changed" in boss.results("deliveries/")[0]["problem"]
    assert hook.take() == []

    settings.SECRET_KEY = key
    done(boss, "POST", test)
    sweep()
    assert [post["type"] for post in hook.take()] == ["test"]
