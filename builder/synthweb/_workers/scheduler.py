"""Tasks on a Dask cluster whose workers run this very code and share the project's folder."""

import logging
import pickle
import sys
import tempfile
import time
from collections import deque
from collections.abc import Callable, Generator, Iterator, Sequence
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from typing import Any, TypeVar

import pyarrow as pa

from synthweb._errors import SynthwebError
from synthweb._extras import needs_extra
from synthweb._workers.fingerprint import Sources

T = TypeVar("T")
R = TypeVar("R")

# Seconds to wait for the scheduler, and for a worker when there is none.
PATIENCE = 30.0
_POLL = 1.0


@cache
def identity() -> str:
    """All that decides a shard's bytes. Cached: a worker keeps running the code that it first loaded."""
    # Not an import statement, which would put the version into the fingerprint of every stage.
    version = sys.modules["synthweb"].__version__
    return f"synthweb {version} (code {Sources().whole()}, pyarrow {pa.__version__})"


def map_on_cluster(function: Callable[[T], R], tasks: Sequence[T], address: str) -> Generator[R]:
    with _connected(address) as client, _marker() as marker:
        _check_workers(client, marker)
        pending: deque[Any] = deque()
        window = 4 * max(sum(client.nthreads().values()), 1)
        for task in tasks:
            opaque = _OpaqueTask(pickle.dumps((function, task)))
            pending.append(client.submit(_run, opaque, identity(), marker, pure=False))
            if len(pending) >= window:
                yield _result(client, pending.popleft())
        while pending:
            yield _result(client, pending.popleft())


class _OpaqueTask:
    """A task that shows nothing of itself: Dask logs the arguments of a failed one, keys and all."""

    def __init__(self, payload: bytes) -> None:
        self.payload = payload


def _run(opaque: _OpaqueTask, expected: str, marker: str) -> Any:
    # Checked with every task, because workers can join at any time.
    if fault := _fault(expected, identity(), Path(marker).exists(), marker):
        raise SynthwebError(f"a Dask worker is refused: {fault}")
    function, task = pickle.loads(opaque.payload)
    return function(task)


def _fault(expected: str, found: str, sees_marker: bool, marker: str) -> str | None:
    if found != expected:
        return f"it has {found}, and this build has {expected}. Install the same there and restart it."
    if not sees_marker:
        return f"it cannot see {Path(marker).parent}. Mount the project at the same path on every worker."
    return None


def _check_workers(client: Any, marker: str) -> None:
    # A local function travels by value, so that it also runs where synthweb is missing or older.
    def describe() -> tuple[str, bool]:
        from pathlib import Path

        try:
            from synthweb._workers.scheduler import identity
        except ImportError:
            return "no usable synthweb", False
        return identity(), Path(marker).exists()

    for worker, answer in sorted(client.run(describe, on_error="return").items()):
        # A worker that has just died does not answer; `_run` checks those that take its tasks.
        if not isinstance(answer, BaseException) and (
            fault := _fault(identity(), answer[0], answer[1], marker)
        ):
            raise SynthwebError(f"the Dask worker at {worker} is refused: {fault}")


def _result(client: Any, future: Any) -> Any:
    from distributed import KilledWorker

    deadline = time.monotonic() + PATIENCE
    while True:
        try:
            return future.result(timeout=_POLL)
        except KilledWorker:
            raise SynthwebError(
                "one task ended several Dask workers in turn: give them more memory"
            ) from None
        except TimeoutError:
            if future.status == "error" and isinstance(error := future.exception(), TimeoutError):
                raise error from None
        if client.nthreads():
            deadline = time.monotonic() + PATIENCE
        elif time.monotonic() > deadline:
            raise SynthwebError(
                f"the Dask cluster has had no worker for {PATIENCE:.0f} s. "
                f"Start one with: dask worker {client.scheduler.address} --nthreads 1"
            )


@contextmanager
def _connected(address: str) -> Iterator[Any]:
    with needs_extra("dask", "SYNTHWEB_SCHEDULER"):
        from distributed import Client
        from distributed.client import FutureCancelledError

    advice = "Check that `dask scheduler` runs there, or unset SYNTHWEB_SCHEDULER to build on this machine."
    logging.getLogger("distributed").setLevel(logging.ERROR)
    try:
        client = Client(address, timeout=PATIENCE, set_as_default=False)
    except (OSError, ValueError) as error:
        raise SynthwebError(f"cannot reach a Dask scheduler at {address} ({error}). {advice}") from None
    with client:
        try:
            yield client
        except FutureCancelledError:
            raise SynthwebError(f"lost the Dask scheduler at {address}. {advice}") from None


@contextmanager
def _marker() -> Iterator[str]:
    """A file that only a worker on the project's file system can see. Others would write shards elsewhere."""
    folder = Path.cwd() / "data" / ".partial"
    if not folder.is_dir():
        yield str(Path.cwd())
        return
    with tempfile.NamedTemporaryFile(dir=folder, prefix="cluster-") as file:
        yield file.name
