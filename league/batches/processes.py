"""Starting processes that never outlive the one that started them."""

import multiprocessing
import os
import signal
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from multiprocessing import resource_tracker
from multiprocessing.process import BaseProcess
from threading import Thread, current_thread, main_thread
from time import monotonic

_NICENESS = 5

# A spawned process shares no connection, lock or thread with its parent.
_spawning = multiprocessing.get_context("spawn")


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def start(target: Callable[..., None], *arguments: object) -> BaseProcess:
    """Call a module's function in a new process. Ctrl+C is left to the parent, who stops it."""
    process = _spawning.Process(target=_live, args=(target, arguments))
    try:
        with _ctrl_c_put_off(), _deaf_to_ctrl_c():
            process.start()
    except KeyboardInterrupt:
        stop([process] if process.pid else [])
        raise
    return process


def stop(processes: Sequence[BaseProcess], *, grace_seconds: float = 0) -> None:
    give_up = monotonic() + grace_seconds
    for process in processes:
        process.terminate()
    for process in processes:
        process.join(max(0, give_up - monotonic()))
        process.kill()
        process.join()


def give_way() -> None:
    """Let the machine's other work, such as a league's week or a request, have the cores first."""
    if hasattr(os, "nice"):
        os.nice(_NICENESS)


def _live(target: Callable[..., None], arguments: tuple[object, ...]) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    Thread(target=_end_with_parent, daemon=True).start()
    target(*arguments)


def _end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


@contextmanager
def _ctrl_c_put_off() -> Iterator[None]:
    """Or a child might be started and never told what to do, and would print a traceback.

    A mask is not enough: another thread, such as numpy's, then takes the signal for this one.
    """
    if current_thread() is not main_thread():
        yield
        return
    pressed: list[int] = []
    before = signal.signal(signal.SIGINT, lambda number, _: pressed.append(number))
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, before)
    if pressed:
        signal.raise_signal(signal.SIGINT)


@contextmanager
def _deaf_to_ctrl_c() -> Iterator[None]:
    """A child inherits the mask, and so prints no traceback if Ctrl+C comes while it starts."""
    if not hasattr(signal, "pthread_sigmask"):
        yield
        return
    # Starting this helper of `multiprocessing` would clear the mask.
    resource_tracker.ensure_running()
    before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)
