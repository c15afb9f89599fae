import multiprocessing
import os
import subprocess
import sys
from typing import get_args

import pytest

from league.batches.batch import Batch
from league.batches.plan import chunks_for, key_for, runs_in
from league.batches.pool import play_all
from league.tasks.kinds import AnyTask
from tests.league.batches.plans import Squares

MANY = 3000


def test_chunks_hold_each_run_once():
    runs = [list(runs_in(chunk, 5, 2)) for chunk in range(chunks_for(5, 2))]

    assert runs == [[0, 1], [2, 3], [4]]
    assert chunks_for(4, 2) == 2


def test_labels_that_would_read_the_same_if_joined_have_different_keys():
    assert len({key_for("a", 1, 23), key_for("a", 12, 3), key_for("a1", 23)}) == 3


def test_one_worker_plays_here_and_tells_of_each_chunk(tmp_path):
    told = []

    parts = list(play_all(Squares(3, str(tmp_path)), 1, lambda *progress: told.append(progress)))

    assert parts == [(0, os.getpid()), (1, os.getpid()), (4, os.getpid())]
    assert told == [(1, 3), (2, 3), (3, 3)]


@pytest.mark.slow
def test_parts_come_in_order_from_several_processes(tmp_path):
    squares, players = zip(*play_all(Squares(MANY, str(tmp_path)), 3), strict=True)

    assert list(squares) == [each * each for each in range(MANY)]
    assert len(set(players)) > 1
    assert not multiprocessing.active_children()


@pytest.mark.slow
def test_the_caller_plays_the_chunks_of_a_worker_that_dies(tmp_path, caplog):
    parts = list(play_all(Squares(MANY, str(tmp_path), "die"), 2))

    assert parts == [(each * each, os.getpid()) for each in range(MANY)]
    assert "A worker was lost" in caplog.text


@pytest.mark.slow
def test_an_error_in_a_chunk_reaches_the_caller_and_leaves_no_process(tmp_path):
    with pytest.raises(ZeroDivisionError):
        list(play_all(Squares(MANY, str(tmp_path), "raise"), 2))

    assert not multiprocessing.active_children()


@pytest.mark.slow
def test_no_plan_needs_django():
    kinds = [kind for kind in get_args(AnyTask) if issubclass(kind, Batch)]
    # A what-if has no chunks, and so no plan.
    modules = ", ".join(it.plan_type.__module__ for it in kinds if hasattr(it, "plan_type"))
    program = f"import sys, league.batches.pool, {modules}; sys.exit('django' in sys.modules)"

    assert subprocess.run([sys.executable, "-c", program], check=False).returncode == 0
