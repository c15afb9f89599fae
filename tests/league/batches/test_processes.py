import subprocess
import sys

import pytest

# The arguments are pickled inside `start`, so this one presses Ctrl+C at the worst moment.
PRESSED_WHILE_STARTING = """
import multiprocessing, os, signal, threading, time
from league.batches import processes

class CtrlC:
    def __reduce__(self):
        os.kill(os.getpid(), signal.SIGINT)
        time.sleep(0.2)
        print("went on")
        return float, (60,)

signal.signal(signal.SIGINT, signal.default_int_handler)
threading.Thread(target=time.sleep, args=(60,), daemon=True).start()
try:
    processes.start(time.sleep, CtrlC())
except KeyboardInterrupt:
    print("interrupted, with children:", multiprocessing.active_children())
"""


@pytest.mark.slow
def test_ctrl_c_waits_until_a_child_has_started_and_then_stops_it():
    program = [sys.executable, "-c", PRESSED_WHILE_STARTING]

    ran = subprocess.run(program, capture_output=True, text=True, timeout=50, check=True)

    assert ran.stdout.splitlines() == ["went on", "interrupted, with children: []"]
    assert ran.stderr == ""
