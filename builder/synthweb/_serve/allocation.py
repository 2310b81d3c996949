"""Who gets which question in which arm.

Participants come in groups, one for each arm. A group shares its questions and rotates the arms, as in a
Latin square: a full group answers each of its questions once in every arm.
"""

from collections import Counter
from collections.abc import Collection, Mapping
from typing import Annotated

from msgspec import Meta, Struct

from synthweb._errors import SynthwebError
from synthweb._run.results import Task
from synthweb._serve.looks import dice
from synthweb._web.arm import Arm

FORMAT_VERSION = 2


class StudyDesign(Struct, frozen=True, kw_only=True):
    """study.json. A study goes on only under the same design."""

    format_version: int = FORMAT_VERSION
    release_id: str
    retriever: str
    arms: list[Arm]
    questions: int
    """How many each participant answers."""
    seed: int
    pool: list[str]
    """The ids that questions are drawn from."""
    arms_of: dict[str, list[Arm]] = {}
    """For a question that has arms of its own: one in the place of each of `arms`."""
    attention_checks: int = 0
    study_id: Annotated[str, Meta(pattern="^[0-9a-f]*$")] = ""
    """It names the folder of the participants, which is outside the run."""


class Allocation:
    """`topics` holds, for each question of the pool, every topic that it touches."""

    def __init__(self, design: StudyDesign, topics: Mapping[str, Collection[str]]) -> None:
        self._design, self._topics = design, topics
        self._used = Counter[str]()
        self._groups: list[list[str]] = []
        if len(first := self._draw()) < design.questions:
            raise SynthwebError(
                f"`questions` is {design.questions}, but the chosen questions give only {len(first)} that "
                "share no topic. Ask fewer, or draw on more worlds or a higher `limit`."
            )
        self._keep(first)

    def tasks(self, number: int) -> list[Task]:
        """Of the participant who started as `number`, counted from 0, in the order in which they come."""
        arms, seed = self._design.arms, self._design.seed
        group, seat = divmod(number, len(arms))
        while len(self._groups) <= group:
            drawn = self._draw()
            # Questions that span many topics can crowd each other out of a later draw.
            self._keep(drawn if len(drawn) == self._design.questions else self._groups[0])
        tasks = [
            Task(id_, self._design.arms_of.get(id_, arms)[(at + seat) % len(arms)])
            for at, id_ in enumerate(self._groups[group])
        ]
        return sorted(tasks, key=lambda task: dice(f"{seed}/order/{number}/{task.query_id}"))

    def _keep(self, questions: list[str]) -> None:
        self._groups.append(questions)
        self._used.update(questions)

    def _draw(self) -> list[str]:
        """The least used questions that share no topic."""
        salt = f"{self._design.seed}/group/{len(self._groups)}"
        chosen: list[str] = []
        met: set[str] = set()
        for id_ in sorted(self._design.pool, key=lambda id_: (self._used[id_], dice(f"{salt}/{id_}"))):
            if len(chosen) < self._design.questions and met.isdisjoint(self._topics[id_]):
                chosen.append(id_)
                met.update(self._topics[id_])
        return chosen
