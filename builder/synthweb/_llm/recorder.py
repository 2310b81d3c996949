"""How a stage asks a model: from the ledger where it can, from the endpoint where it must."""

import sys
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from functools import partial
from multiprocessing.pool import AsyncResult, ThreadPool
from pathlib import Path
from typing import Any

from tqdm import tqdm

from synthweb._errors import SynthwebError
from synthweb._format.params import ModelParams
from synthweb._llm.client import Client, Stopped
from synthweb._llm.endpoint import NO_ENDPOINT, Limits, find_endpoint
from synthweb._llm.ledger import USED_REPLIES, Entry, Ledger, request_key, tokens_paid
from synthweb._llm.messages import CONTEXT_FULL, Reply, Request
from synthweb._workers.turns import in_turn

_FAILURES_IN_A_ROW = 4
_DISK_FULL = "the disk that holds ledger/ is full or cannot be written; make room and run again"


class Recorder:
    """Once asking is impossible it only counts what is missing, so that the error can give the total."""

    def __init__(self, model: ModelParams, root: Path, world: str, label: str) -> None:
        self.model = model
        self.label = label
        self.ledger = Ledger(root, world)
        self.used: set[str] = set()
        self.missing: set[str] = set()
        self.client: Client | None = None
        self._root = root
        self._halt = ""
        self._last_failure = ""
        self._failures = 0
        self._held = ExitStack()

    def ask(self, requests: Sequence[Request]) -> list[Reply | None]:
        """A reply for each request, or None where there is none; `check` then fails."""
        keys = [request_key(self.model, request) for request in requests]
        wanted = self._lacking(dict(zip(keys, requests, strict=True)))
        if wanted and not self._halt and (client := self._connect()):
            # Looked up again: another build may have paid for them while this one waited for its turn.
            self._fetch(client, self._lacking(wanted))
        replies = []
        for key in keys:
            entry = self.ledger.get(key)
            (self.used if entry else self.missing).add(key)
            replies.append(entry.decoded() if entry else None)
        return replies

    def check(self) -> None:
        if self.missing:
            count, why = len(self.missing), self._halt or self._last_failure
            replies, are = ("reply", "is") if count == 1 else ("replies", "are")
            raise SynthwebError(
                f"{self.label}: {count:,} {replies} of {self.model.model} {are} missing from the ledger: "
                f"{why}. Replies already received are kept, and `synthweb ledger import FILE` adds those of "
                "another build."
            )

    def close(self) -> None:
        self.ledger.release()
        self._held.close()

    def _lacking(self, requests: dict[str, Request]) -> dict[str, Request]:
        return {
            key: each for key, each in requests.items() if not (key in self.missing or self.ledger.get(key))
        }

    def _fetch(self, client: Client, wanted: dict[str, Request]) -> None:
        """The pool's threads are daemons, so a second Ctrl-C need not wait for them."""
        bar = tqdm(desc=self.label, total=len(wanted), unit="reply", delay=1, mininterval=1)
        with bar, ThreadPool(min(client.limits.concurrency, len(wanted)) or 1) as pool:
            asking = pool.starmap_async(partial(self._ask_for, client, bar), wanted.items(), chunksize=1)
            try:
                _await(asking)
            except KeyboardInterrupt:
                client.stop()
                # Whatever read this stage's output may have been interrupted too.
                with suppress(OSError):
                    bar.write("Saving the replies on their way; Ctrl-C again gives them up.", file=sys.stderr)
                _await(asking)
                raise

    def _connect(self) -> Client | None:
        if self.client is None:
            if find_endpoint(self.model.base_url, stored=True) is None:
                self._halt = NO_ENDPOINT
                return None
            limits = Limits.from_environment()
            try:
                waiting = f"{self.label}: waiting for another build that is asking for this world's replies"
                self._held.enter_context(in_turn(self.ledger.asking_lock(), waiting))
                self.ledger.reserve(limits.concurrency)
            except OSError:
                self._halt = _DISK_FULL
                return None
            self.ledger.refresh()
            spent = 0 if limits.token_budget is None else tokens_paid(self._root)
            self.client = Client(self.model, limits, spent=spent, stored=True)
        return self.client

    def _ask_for(self, client: Client, bar: "tqdm[Any]", key: str, request: Request) -> None:
        try:
            self._record(client, key, client.complete(request))
            bar.set_postfix_str(f"{client.usage.tokens:,} tokens", refresh=False)
            bar.update()
        except Stopped as stop:
            self._halt = str(stop)
        except Exception as error:
            why = _DISK_FULL if isinstance(error, OSError) else client.endpoint.redact_error(repr(error))
            self._halt = str(client.stop(why))

    def _record(self, client: Client, key: str, reply: Reply) -> None:
        # A full context costs nothing, and is the server's setting: replayed, it would outlive its cure.
        if reply.status == "error" or reply.detail.startswith(CONTEXT_FULL):
            self._last_failure = reply.detail
            self._failures += 1
            if self._failures >= _FAILURES_IN_A_ROW:
                client.stop(reply.detail)
            return
        self._failures = 0
        self.ledger.append(Entry.of(key, str(self.model.model), reply))
        if self.ledger.disk_is_full:
            client.stop(_DISK_FULL)


def _await(asking: AsyncResult[Any]) -> None:
    # Importing polars makes the system resume an interrupted wait, so one with no timeout never sees Ctrl-C.
    while not asking.ready():
        asking.wait(0.05)


@contextmanager
def recording(model: ModelParams, root: Path, world: str, stage: str, output: Path) -> Iterator[Recorder]:
    """Fails if any reply was missing; else writes the replies that were used into the folder `output`."""
    recorder = Recorder(model, root, world, f"{stage} {world}")
    try:
        yield recorder
    finally:
        recorder.close()
        if recorder.client:
            print(f"{recorder.label}: received {recorder.client.usage}", file=sys.stderr)
    recorder.check()
    with (output / USED_REPLIES).open("wb") as file:
        file.writelines(entry.line() for entry in map(recorder.ledger.get, sorted(recorder.used)) if entry)
