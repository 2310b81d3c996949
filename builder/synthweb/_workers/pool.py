"""Independent tasks, run in this process, on a local pool or on a Dask cluster, with the same results."""

import gc
import multiprocessing
import os
import signal
import threading
from collections import deque
from collections.abc import Callable, Generator, Iterator, Sequence
from concurrent.futures import Future, ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import closing
from typing import TypeVar

from tqdm import tqdm

from synthweb._errors import SynthwebError

T = TypeVar("T")
R = TypeVar("R")

JOBS_VARIABLE = "SYNTHWEB_JOBS"
SCHEDULER_VARIABLE = "SYNTHWEB_SCHEDULER"
# Each worker spends a second or two on imports and content, which less work than this would not repay.
_MANY_PAGES = 8_000


def map_tasks(function: Callable[[T], R], tasks: Sequence[T], label: str, pages: int = 0) -> Iterator[R]:
    """Yield `function(task)` for each task, in order, holding only a few results at a time.

    The function must be importable (or a `partial` of one that is), tasks and results picklable, and paths
    absolute. A task may run twice, so it must write the same bytes each time, through `Output.write`.
    Unless told otherwise, it starts a pool only for tasks that are as much work as writing many `pages`.
    """
    workers = min(job_count(), len(tasks))
    results: Generator[R]
    if tasks and (address := os.environ.get(SCHEDULER_VARIABLE, "").strip()):
        from synthweb._workers.scheduler import map_on_cluster

        results = map_on_cluster(function, tasks, address)
    elif workers > 1 and (pages >= _MANY_PAGES or os.environ.get(JOBS_VARIABLE, "").strip()):
        results = _map_on_pool(function, tasks, workers)
    else:
        results = (function(task) for task in tasks)
    with closing(results):
        yield from tqdm(results, desc=label, total=len(tasks), unit="task", delay=1, mininterval=1)


def job_count() -> int:
    """SYNTHWEB_JOBS, or else the number of processors that this process may use."""
    text = os.environ.get(JOBS_VARIABLE, "").strip()
    if not text:
        return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    if not text.isdecimal() or int(text) < 1:
        raise SynthwebError(f"{JOBS_VARIABLE} is {text!r}, but must be a whole number of workers, 1 or more")
    return int(text)


def _map_on_pool(function: Callable[[T], R], tasks: Sequence[T], workers: int) -> Generator[R]:
    # Not fork: the thread pools of polars and OpenMP deadlock in a forked child.
    pool = ProcessPoolExecutor(workers, multiprocessing.get_context("spawn"), initializer=_serve_parent)
    pending: deque[Future[R]] = deque()
    try:
        for task in tasks:
            pending.append(pool.submit(function, task))
            if len(pending) > 2 * workers:
                yield pending.popleft().result()
        while pending:
            yield pending.popleft().result()
    except BrokenProcessPool:
        raise SynthwebError(
            f"a worker process died, perhaps for lack of memory. Try {JOBS_VARIABLE} below {workers}."
        ) from None
    finally:
        pool.shutdown(cancel_futures=True)


def collect_seldom() -> None:
    """For a process that only builds: a stage makes millions of small objects and hardly any cycles."""
    gc.set_threshold(50_000)


def _serve_parent() -> None:
    """Leave Ctrl-C to the parent, and end with it even if it is killed outright."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    collect_seldom()

    def follow() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)

    threading.Thread(target=follow, daemon=True).start()
