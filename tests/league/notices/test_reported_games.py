from league.commands.advancing import advance
from tests.league.access.cast import done, joined, person


def test_each_step_of_a_report_is_told_to_those_who_did_not_take_it(harbour, cast, inbox):
    (game,) = cast.public.results("games/?club=rovers&status=open")
    path = f"games/{game['id']}/reports/"
    inbox.take()

    done(cast.manager, "POST", path, {"score": [1, 1]})
    assert list(inbox.take()) == ["carla"]

    (rival,) = {game["home"], game["away"]} - {"rovers"}
    rita = joined(harbour, person("Rita"), "manager", rival)
    inbox.take()
    number = done(cast.manager, "POST", path, {"score": [7, 6]})["id"]
    [(reader, [mail])] = inbox.take().items()
    assert (reader, f"reports/{number}/confirm/" in mail.body) == ("rita", True)

    done(rita, "POST", f"reports/{number}/confirm/")
    [(reader, [mail])] = inbox.take().items()
    assert (reader, "Report confirmed" in mail.subject) == ("mo", True)

    advance(harbour, weeks=1)
    assert " 7-6 " in inbox.take()["mo"][0].body
