import pickle

from rules.core.errors import Fault, NotFound, Refused, Suggester, suggestion


def test_a_refusal_lists_each_fault_with_its_place():
    refusal = Refused(
        "bad", "It cannot be used.", [Fault("line 2", "No name."), Fault("", "Late.")]
    )

    assert str(refusal) == "It cannot be used.\n  line 2: No name.\n  Late."


def test_a_refusal_can_cross_from_a_worker_process():
    sent = NotFound("no_such_club", "No such club.", iter([Fault("club", "Unknown.")]))

    received = pickle.loads(pickle.dumps(sent))

    assert (type(received), received.code) == (NotFound, "no_such_club")
    assert received.faults == (Fault("club", "Unknown."),)


def test_a_near_miss_gets_a_suggestion_in_its_proper_spelling():
    assert suggestion("ROVRES", ["City", "Rovers"]) == ' Did you mean "Rovers"?'
    assert suggestion("wednesday", ["City", "Rovers"]) == ""


def test_only_the_first_fifty_misspellings_get_a_suggestion_but_they_always_do():
    suggest = Suggester(["Ashwick Rovers"])

    hints = [suggest(f"Ashwick Rovers {number}") for number in [*range(51), 0]]

    assert hints == [' Did you mean "Ashwick Rovers"?'] * 50 + ["", hints[0]]
