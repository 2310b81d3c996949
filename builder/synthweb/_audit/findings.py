"""The result of an audit. It holds figures and names of worlds, and no text or id from any world."""

from pathlib import Path
from typing import Literal

import msgspec
from msgspec import Struct

from synthweb._audit.bounds import BOUNDS
from synthweb._errors import SynthwebError

FORMAT_VERSION = 1
REPORT_FILE = "report.json"
METRICS_FILE = "metrics.json"

Status = Literal["broken", "waived", "inconclusive", "met"]
"""`inconclusive`: out of bounds or not measurable, on too few items to tell."""

_GRAVITY: tuple[Status, ...] = ("broken", "waived", "inconclusive", "met")


class Figure(Struct, frozen=True):
    """One measurement. It has an `interval`, of 99.996%, when it rests on fewer than 1,000 items."""

    value: float | None
    items: int
    interval: tuple[float, float] | None
    status: Status


class WorstFigure(Struct, frozen=True):
    """A bound and the worst of its figures: one line of a table."""

    bound: str
    measures: str
    limit: str
    scope: str
    figure: Figure
    figures: int


class Report(Struct, frozen=True, kw_only=True):
    """`figures` goes by bound, then by scope: a world, an attack, a kind of answer or `all`."""

    format_version: int = FORMAT_VERSION
    worlds: list[str]
    skipped: list[str]
    waived: list[str]
    questions: int
    sampled_questions: int
    figures: dict[str, dict[str, Figure]]

    @property
    def broken(self) -> list[tuple[str, str]]:
        """The bound and scope of each figure that fails the audit."""
        return [
            (bound, scope)
            for bound, scopes in self.figures.items()
            for scope, figure in scopes.items()
            if figure.status == "broken"
        ]

    def summary(self) -> list[WorstFigure]:
        return [self._worst(name) for name in BOUNDS if self.figures.get(name)]

    def _worst(self, name: str) -> WorstFigure:
        bound, scopes = BOUNDS[name], self.figures[name]

        def gravity(scope: str) -> tuple[int, float, str]:
            figure = scopes[scope]
            margin = 0 if figure.value is None else bound.margin(figure.value)
            return _GRAVITY.index(figure.status), margin, scope

        scope = min(scopes, key=gravity)
        return WorstFigure(name, bound.measures, bound.text, scope, scopes[scope], len(scopes))

    def metrics(self) -> dict[str, dict[str, float | None]]:
        """The values alone, as `dvc metrics diff` compares them."""
        return {
            bound: {scope: figure.value for scope, figure in scopes.items()}
            for bound, scopes in self.figures.items()
        }


def encode(value: object) -> bytes:
    return msgspec.json.format(msgspec.json.encode(value), indent=1) + b"\n"


def read_report(folder: Path) -> Report:
    """The report that the audit stage left in `folder`."""
    path = folder / REPORT_FILE
    try:
        content = msgspec.json.decode(path.read_bytes(), type=dict[str, object])
        if content.get("format_version") != FORMAT_VERSION:
            raise SynthwebError(f"{path} is from another version of synthweb. Upgrade, or run `dvc repro`.")
        return msgspec.convert(content, Report)
    except (FileNotFoundError, msgspec.DecodeError) as error:
        raise SynthwebError(f"cannot read {path} ({error}). Run `dvc repro audit`.") from None
