"""Asking until a reply passes its checks, and keeping count of those that never do."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Protocol, TypeVar

from synthweb._build.writing.model.acceptance import Fault
from synthweb._errors import SynthwebError, tell
from synthweb._format.params import ArticlesParams
from synthweb._llm.messages import Request
from synthweb._llm.recorder import Recorder, recording

# After this many texts, a rate of twice the limit is no accident, and going on would waste money.
_ENOUGH_TO_JUDGE = 500
_NO_TEXT = {
    "refused": "it was a refusal",
    "cut_off": "it was cut off (see articles.max_tokens)",
    "empty": "it was empty",
}


class Job(Protocol):
    def request(self, attempt: int = 0, fault: str = "") -> Request: ...


J = TypeVar("J", bound=Job)
T = TypeVar("T")


class Attempts:
    def __init__(self, recorder: Recorder, params: ArticlesParams) -> None:
        self.params = params
        self._recorder = recorder
        self._asked = 0
        self._last_faults: Counter[str] = Counter()

    def run(self, jobs: Sequence[J], accept: Callable[[J, str], T]) -> list[T | None]:
        """What `accept` makes of each job's first good reply, or None. It raises `Fault` for a bad one."""
        results: list[T | None] = [None] * len(jobs)
        faults: dict[int, Fault | None] = dict.fromkeys(range(len(jobs)))
        for attempt in range(self.params.attempts):
            requests = [jobs[index].request(attempt, str(fault or "")) for index, fault in faults.items()]
            tried, faults = list(faults), {}
            for index, reply in zip(tried, self._recorder.ask(requests), strict=True):
                if reply is None:
                    continue  # The recorder fails the stage, once it has counted every missing reply.
                try:
                    if reply.status != "ok":
                        raise Fault(_NO_TEXT[reply.status])
                    results[index] = accept(jobs[index], reply.text)
                except Fault as fault:
                    faults[index] = fault
        self._asked += len(jobs)
        self._last_faults.update(fault.sort for fault in faults.values() if fault)
        if self._asked >= _ENOUGH_TO_JUDGE:
            self._stop_above(2 * self.params.max_fallback)
        return results

    def finish(self) -> None:
        self._recorder.check()
        self._stop_above(self.params.max_fallback)
        tell(self._account())

    def _stop_above(self, limit: float) -> None:
        if self._last_faults.total() > limit * self._asked:
            raise SynthwebError(
                f"{self._account()}. That is above articles.max_fallback ({self.params.max_fallback:g}): "
                "raise it or articles.attempts, or choose another model. The replies so far are kept"
            )

    def _account(self) -> str:
        reasons = "; ".join(f"{count:,} because {sort}" for sort, count in self._last_faults.most_common())
        return (
            f"{self._recorder.label}: {self._last_faults.total():,} of {self._asked:,} texts of "
            f"{self.params.model} fell back to the grammar{f' ({reasons})' if reasons else ''}"
        )


@contextmanager
def attempting(
    params: ArticlesParams, root: Path, world: str, stage: str, output: Path
) -> Iterator[Attempts]:
    """Fails if a reply is missing, or if too many texts fell back."""
    with recording(params, root, world, stage, output) as recorder:
        attempts = Attempts(recorder, params)
        yield attempts
        attempts.finish()
