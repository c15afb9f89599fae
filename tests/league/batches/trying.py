"""Asking for trials through the API."""

from league.batches.worker import run_batches


def draft(manager, club="rovers"):
    return manager.get(f"games/{manager.open_game(club)}/orders/{club}/draft/")


def ask(manager, *sheets, club="rovers", runs=100, **more):
    path = f"games/{manager.open_game(club)}/orders/{club}/trials/"
    candidates = [{"orders": each} for each in sheets or [draft(manager, club)]]
    return manager.send("POST", path, {"candidates": candidates, "runs": runs, **more})


def start(manager, *sheets, **more):
    reply = ask(manager, *sheets, **more)
    assert reply.status_code == 202, reply.content
    return reply.json()["id"]


def tried(manager, *sheets, **more):
    job = start(manager, *sheets, **more)
    run_batches()
    found = manager.get(f"jobs/{job}/")
    assert found["status"] == "done", found
    return found["result"]
