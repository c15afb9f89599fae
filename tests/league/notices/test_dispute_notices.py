from tests.league.access.cast import done, joined, person


def test_those_with_a_part_hear_what_the_others_did(harbour, cast, inbox):
    joined(harbour, person("Rita"), "manager", "united")
    joined(harbour, person("Ada"), "auditor")
    inbox.take()

    opening = {"subject": "harbour#2", "reason": "Wrong division."}
    number = done(cast.manager, "POST", "disputes/", opening)["id"]
    opened = [f"Dispute {number} was opened"]
    assert inbox.subjects() == {"carla": opened, "ada": opened}

    done(cast.commissioner, "POST", f"disputes/{number}/comments/", {"text": "There is only one."})
    mail = inbox.take()
    assert sorted(mail) == ["ada", "mo"]
    assert "There is only one." in mail["mo"][0].body

    decision = {"decision": "rejected", "reason": "As I said."}
    done(cast.commissioner, "POST", f"disputes/{number}/decision/", decision)
    assert inbox.subjects()["mo"] == [f"Dispute {number} was rejected"]
