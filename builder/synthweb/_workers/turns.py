"""Keeping two builds of one project from doing, and paying for, the same work."""

import os
import signal
import threading
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager

from filelock import BaseFileLock, Timeout

from synthweb._errors import tell

_POLL = 0.2


def in_turn(lock: BaseFileLock, waiting: str) -> AbstractContextManager[object]:
    """Hold `lock`, and say `waiting` if another process has it. The system frees a dead process's lock."""
    try:
        return lock.acquire(blocking=False)
    except Timeout:
        tell(waiting)
        return lock.acquire()


@contextmanager
def ending_with_dvc() -> Iterator[None]:
    """SIGTERM stops a stage as Ctrl-C does, and so does the death of the `dvc` that started it."""
    if threading.current_thread() is not threading.main_thread():
        yield
        return
    parent, finished = os.getppid(), threading.Event()

    def watch() -> None:
        while not finished.wait(_POLL):
            if os.getppid() != parent:
                signal.raise_signal(signal.SIGTERM)
                return

    before = signal.signal(signal.SIGTERM, signal.default_int_handler)
    # A stage run by hand may be meant to outlive its shell.
    if "DVC_STAGE" in os.environ:
        threading.Thread(target=watch, daemon=True).start()
    try:
        yield
    finally:
        finished.set()
        signal.signal(signal.SIGTERM, before)
