"""The result of an audit. It holds figures and names of worlds, and no text or id from any world."""

from itertools import groupby
from operator import itemgetter
from pathlib import Path
from typing import Literal, get_args

import msgspec
from msgspec import Struct

from synthweb._audit.bounds import BOUNDS
from synthweb._errors import SynthwebError

REPORT_FILE = "report.json"
METRICS_FILE = "metrics.json"

Status = Literal["broken", "waived", "inconclusive", "met"]
"""From the gravest. `inconclusive`: out of bounds or not measurable, on too few items to tell."""


class Figure(Struct, frozen=True):
    """One measurement. It has an `interval`, of 99.996%, when it rests on fewer than 1,000 items."""

    value: float | None
    items: int
    interval: tuple[float, float] | None
    status: Status


class Report(Struct, frozen=True, kw_only=True):
    """`figures` goes by bound, then by scope: a world, an attack, a kind of answer or `all`."""

    format_version: Literal[1] = 1
    worlds: list[str]
    skipped: list[str]
    waived: list[str]
    questions: int
    sampled_questions: int
    figures: dict[str, dict[str, Figure]]

    def lines(self) -> list[tuple[str, str, Figure]]:
        """Every figure, after its bound and scope."""
        return [(bound, *each) for bound, scopes in self.figures.items() for each in scopes.items()]

    @property
    def broken(self) -> list[tuple[str, str]]:
        """The bound and scope of each figure that fails the audit."""
        return [(bound, scope) for bound, scope, figure in self.lines() if figure.status == "broken"]

    def worst(self) -> list[tuple[str, str, Figure]]:
        """Each bound, with the scope of the worst of its figures, and that figure."""

        def gravity(line: tuple[str, str, Figure]) -> tuple[int, float, str]:
            bound, scope, figure = line
            margin = 0 if figure.value is None else BOUNDS[bound].margin(figure.value)
            return get_args(Status).index(figure.status), margin, scope

        return [min(lines, key=gravity) for _, lines in groupby(self.lines(), itemgetter(0))]

    def metrics(self) -> dict[str, dict[str, float | None]]:
        """The values alone, as `dvc metrics diff` compares them."""
        return {
            bound: {scope: figure.value for scope, figure in scopes.items()}
            for bound, scopes in self.figures.items()
        }


def read_report(folder: Path) -> Report:
    """The report that the audit stage left in `folder`."""
    path = folder / REPORT_FILE
    try:
        return msgspec.json.decode(path.read_bytes(), type=Report)
    except (FileNotFoundError, msgspec.DecodeError) as error:
        raise SynthwebError(f"{path} is damaged or of another version ({error}). Run `dvc repro`.") from None
