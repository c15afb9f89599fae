"""A football league whose people do one of everything, through a season and into the next."""

from datetime import timedelta
from operator import itemgetter

import time_machine
from django.utils import timezone

from tests.golden.running import commish
from tests.league.access.cast import done, joined, person
from tests.league.world import Api, found

SLUG = "busy"
WHY = ("--reason", "The committee met")
POSITIONS = "MF CB S FB WH AM CB W CM FB GK DS S CF CB MF GK FB DM AS CM"


def busy(scratch):
    divisions = (("Ash", "Elm", "Oak", "Yew"), ("Box", "Fir", "Bay", "Gum"))
    options = {"meetings": 2, "promoted": 2, "midweek_deadline": True, "approve_season_end": True}
    options |= {"withdrawal": "forfeit"}
    viewer = found(SLUG, divisions=divisions, cups=True, world_cup_first_season=2, **options)
    ash, elm = (Api.with_role(viewer, "manager", club) for club in ("ash", "elm"))
    _change_roles(viewer)
    _change_rules(scratch)
    _keep_a_deadline()
    _send_orders(ash, elm)
    _trade(ash, elm)
    _type_dice(ash.open_game("ash"))
    _report(ash, elm)
    _rule(ash)
    _dispute(ash)
    _arrange()
    _end_the_season()
    commish("advance", SLUG, "--take-defaults")
    return SLUG


def _change_roles(viewer):
    carla = joined(viewer, person("Carla", SLUG), "commissioner")
    joined(viewer, carla, "manager", "oak")
    [number] = [each["number"] for each in carla.results("members/") if each["club"] == "oak"]
    done(carla, "PUT", f"members/{number}/books/", {"open": True})
    commish("member", "revoke", SLUG, number, "--role", "manager")
    commish("visibility", SLUG, "private")
    commish("visibility", SLUG, "public")


def _change_rules(scratch):
    (chart := scratch / "prizes.csv").write_text("prize,dollars\nrookie,1\n")
    commish("charts", "load", SLUG, chart, "--at-once", *WHY)
    commish("award", "add", SLUG, "Fair Play", "--chosen", "--prize", 20, "--at-once", *WHY)
    commish("award", "retire", SLUG, "pressman")


def _send_orders(ash, elm):
    path = f"games/{ash.open_game('ash')}/orders/ash/"
    done(ash, "PUT", path, ash.get(f"{path}draft/") | {"nonce": "golden"})
    draft = elm.get(f"games/{elm.open_game('elm')}/orders/elm/draft/")
    done(elm, "PUT", "clubs/elm/standing-orders/", draft)
    while not ash.get("market/")["lots"]:
        commish("advance", SLUG)
    lot = min(ash.get("market/")["lots"], key=itemgetter("reserve"))
    for extra, (club, manager) in enumerate({"ash": ash, "elm": elm}.items()):
        cut, listed = _squad(club)[5:7]
        orders = {
            "bids": [{"lot": lot["lot"], "amount": lot["reserve"] + 1000 * extra}],
            "cuts": [cut],
            "listings": [{"player": listed, "reserve": 4000}],
            "assistants": {"physio": 3, "scout": 1},
            "intake_positions": ["GK", "W"],
        }
        done(manager, "PUT", f"clubs/{club}/orders/", orders)


def _keep_a_deadline():
    commish("schedule", SLUG, "Fridays 20:00", "--beacon")
    commish("pause", SLUG, *WHY)
    commish("resume", SLUG)
    deadline = timezone.now() + timedelta(days=2)
    commish("deadline", SLUG, f"{deadline:%Y-%m-%d %H:%M}", *WHY)
    with time_machine.travel(deadline + timedelta(days=1)):
        commish("advance", SLUG)
        commish("beacon", SLUG, commish("timetable", SLUG)["beacon"]["round"], "ab" * 32)
        commish("schedule", SLUG, "none", "--no-beacon")
        commish("advance", SLUG)


def _trade(ash, elm):
    def offer(player):
        terms = {"partner": "elm", "gives": {"players": [str(player)]}, "takes": {"cash": 900}}
        return done(ash, "POST", "clubs/ash/trades/", terms)["id"]

    *_, sold, kept = _squad("ash")
    agreed, vetoed = offer(sold), offer(kept)
    for number in (agreed, vetoed):
        done(elm, "POST", f"trades/{number}/accept/")
    commish("trade", "veto", SLUG, vetoed, *WHY)
    commish("trade", "decline", SLUG, offer(kept))
    commish("trade", "withdraw", SLUG, offer(kept))
    offer(kept)
    commish("pay", SLUG, 2500, "--from", "ash", "--to", "elm", "--label", "Side bet")
    commish("rename", SLUG, kept, "Z. Quill")


def _type_dice(game):
    commish("choose-dice", game, "typed")
    commish("advance", SLUG)
    commish("roll", game, 1, 1)
    commish("take-back", game)
    commish("roll", game, 2, "auto-rest")
    commish("advance", SLUG, "--take-defaults")


def _report(ash, elm):
    reports = f"games/{ash.open_game('ash')}/reports/"
    commish("report", "decline", SLUG, done(ash, "POST", reports, {"score": [9, 0]})["id"], *WHY)
    done(ash, "POST", f"reports/{done(ash, 'POST', reports, {'score': [8, 0]})['id']}/withdraw/")
    game = ash.get(reports.removesuffix("reports/"))
    scorer = f"home:{_squad(game['home'])[-1]}"
    commish("report", "send", SLUG, game["id"], "1-0", "--goal", scorer, "--confirm")
    commish("advance", SLUG, "--take-defaults")


def _rule(ash):
    played = [game["id"] for game in commish("games", SLUG) if game["score"]]
    coming, player = ash.open_game("ash"), _squad("ash")[3]
    rulings = (
        ("void", played[0]),
        ("result", played[1], "0-3"),
        ("rematch", played[2]),
        ("dispense", coming, "ash"),
        ("postpone", coming),
        ("deduct", SLUG, "ash", 2),
        ("fine", SLUG, "ash", 700),
        ("suspend", SLUG, "ash", player, 2),
        ("correct-injury", SLUG, "ash", player, 3),
        ("correct-player", SLUG, "ash", player, "--name", "Y. Quill", "--set", "nsl=5"),
    )
    for ruling in rulings:
        commish("reverse", commish(*ruling, *WHY)["event"], *WHY)
    for ruling in rulings:
        commish(*ruling, *WHY)
    commish("correct-injury", SLUG, "ash", player, 1, *WHY)
    commish("rematch", played[3], "--same-dice", *WHY)


def _dispute(ash):
    def opened():
        return done(ash, "POST", "disputes/", {"subject": f"{SLUG}#2", "reason": "Wrong."})["id"]

    done(ash, "POST", f"disputes/{opened()}/withdraw/")
    done(ash, "POST", f"disputes/{(number := opened())}/comments/", {"text": "Look again."})
    commish("dispute", "reject", SLUG, number, *WHY)
    ruling = commish("fine", SLUG, "ash", *WHY, 5)["event"]
    commish("dispute", "uphold", SLUG, opened(), "--ruling", ruling, *WHY)


def _arrange():
    commish("options", SLUG, "--set", "nmr_fine=100", "--at-once", *WHY)
    change = commish("options", SLUG, "--set", "points_for_win=2")["change"]
    commish("rule-changes", SLUG, "--withdraw", change["id"])
    commish("options", SLUG, "--set", "points_for_win=4")
    friendly = commish("friendly", "schedule", SLUG, "oak", "box")["id"]
    commish("friendly", "cancel", friendly, *WHY)
    commish("friendly", "schedule", SLUG, "yew", "fir", "--neutral")
    commish("club-changes", "leave", SLUG, "fir")
    commish("club-changes", "cancel", SLUG, "fir")
    commish("club-changes", "leave", SLUG, "bay")
    commish("club-changes", "join", SLUG, "Larch", "--positions", POSITIONS)
    commish("club-changes", "join", SLUG, "Lime")
    commish("withdraw-club", SLUG, "gum", *WHY)


def _end_the_season():
    commish("vote", SLUG, "ash", "tactician=elm")
    commish("choose-winner", SLUG, "house_fair_play", "oak")
    commish("advance", SLUG, "--seasons", 1, "--take-defaults")
    last = [game for game in commish("games", SLUG) if game["score"]][-1]
    commish("rematch", last["id"], *WHY)
    commish("advance", SLUG, "--seasons", 1, "--take-defaults")
    commish("approve", SLUG)
    commish("advance", SLUG, "--take-defaults")


def _squad(club):
    return [player["id"] for player in commish("players", SLUG, club)]
