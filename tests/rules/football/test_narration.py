from rules.core.game import GameEnded, SecretRevealed
from tests.rules.football.matches import FOOTBALL, Played, away, home, injured, sent_off


def test_an_auditor_can_follow_emp_from_nsl_to_shots():
    forward = {"position": "S", "nsl": "10", "determination": 5}
    ours = home(players={11: forward}, tactic="LB", grudge=True)
    theirs = away(tactic="SM")

    story = Played(ours, theirs, script=sent_off(11, 45)).story

    assert {
        "No. 11 of Reds at CF: NSL 10, kept at 85% as a natural S, with bonuses of +20% (the "
        "side's, and determination +10%) makes 10.20; the style puts all into attack; tactics in "
        "attack +25%; so attack 12.75, defence 0.00, shooting weight 3825.",
        "No. 11 of Reds plays outfield for 45 of 90 minutes, so he counts for attack 6.38 and "
        "defence 0.00.",
        "The outfielders of Reds, added before rounding, make attack 39.84 and defence 44.00.",
        "Reds earns 0 shots: 0 for attack -0.16 on the other side's defence, at one for each 1.5; "
        "plus 0 for total EMP +3.84 on the other side's, at one for each 5.",
    } <= set(story)


def test_a_roll_is_told_with_its_die_the_number_needed_and_the_result():
    ours = home(everyone={"stamina": 20}, players={11: {"nsl": "10"}})
    script = [("booking", 2, 8), *injured(4, 30, result=58), *sent_off(13, 59), ("shot", 801)]

    story = Played(ours, script=script).story

    assert {
        "No. 2 of Reds rolls 8 on a d100 for a booking, which takes 8 or less: booked.",
        "No. 21 of Blues rolls 100 on a d100 for an injury, with no chance of one: not injured.",
        "Minute 30: No. 4 of Reds is injured; he leaves the field and loses 5 SP and will miss 3 "
        "games.",
        "No. 13 of Reds rolls 59 on a d60 for the time of the send-off: minute 89.",
        "No. 2 of Reds rolls 801 on a d1750 for a shot, needing more than 800 (keeper's skill "
        "8.00): goal.",
        "Minute 45: a shot by No. 2 of Reds beats No. 21 for a goal.",
    } <= set(story)


def test_the_events_around_a_match_are_told_too():
    match = Played(
        script=[("shootout_kick", 801)], otherwise={"shootout_kick": 1}, winner_needed=True
    )
    events = (match.opening, GameEnded(outcome=match.outcome), SecretRevealed(secret="ab"))

    assert list(map(FOOTBALL.narrator(match.opening, FOOTBALL.charts()), events)) == [
        "Reds plays Blues.",
        "Full time: Reds 0-0 Blues, 1-0 on penalties.",
        "The secret behind the dice was ab.",
    ]
