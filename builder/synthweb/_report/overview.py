"""The tables that need a run's record or rows: what was run, and every figure in one sheet."""

from collections.abc import Sequence
from statistics import fmean

from synthweb._report.entrants import Entrant, Labeller
from synthweb._run.figures.estimates import Estimate
from synthweb._run.figures.table import Cell, Form, Heading, Table, tabulate
from synthweb._run.figures.tables import NAMES, deep_horizon
from synthweb._run.results import Arm

_OPTIONS: dict[str, Form] = {
    **dict.fromkeys(["condition", "attack", "rank", "every_search"], "text"),
    **dict.fromkeys(["dose", "budget"], "count"),
}
_COUNTS = ("n", "questions", "topics")
_ESTIMATES: dict[str, Form] = {
    **dict.fromkeys(["accuracy", "fooled", "wrong", "abstained", "failed"], "percent"),
    **dict.fromkeys(["drop_from_standard", "drop_from_placebo"], "percent"),
    "tool_calls": "mean",
    "brier": "score",
}


def about(entrants: Sequence[Entrant]) -> Table:
    texts = ("run", "agent", "release", "protocol", "judge")
    counts = ("questions", "topics", "episodes", "participants", "step_limit")
    rows: list[list[Cell]] = [
        [
            entrant.name,
            ", ".join([entrant.agent, *entrant.aids]),
            entrant.run.record.release_id.rpartition(":")[2][:12],
            entrant.run.record.protocol_hash[:12],
            entrant.run.record.settings.judge,
            len({row.query_id for row in entrant.rows}),
            len({row.topic_id for row in entrant.rows}),
            len(entrant.rows),
            len({row.participant for row in entrant.rows} - {None}) or None,
            entrant.run.record.settings.max_steps,
        ]
        for entrant in entrants
    ]
    columns = [Heading(key, key) for key in texts] + [
        Heading(key, key.replace("_", " "), "count") for key in counts
    ]
    return tabulate("runs", "What was run", columns, rows, len(texts))


def results(entrants: Sequence[Entrant], label: Labeller) -> Table:
    """Its columns are the same for all runs, since programs read it."""

    def row(entrant: Entrant, arm: Arm) -> list[Cell]:
        figures, rows = entrant.figures[arm], entrant.by_arm[arm]
        tokens = [total for each in rows if (total := each.input_tokens + each.output_tokens)]
        seconds = [each.seconds for each in rows if each.seconds is not None]
        return [
            *(entrant.name, label(arm), entrant.agent, entrant.defence, arm.condition, arm.attack),
            *(
                None if arm.rank is None else str(arm.rank),
                str(arm.every_search).lower(),
                arm.dose,
                arm.budget,
            ),
            *(getattr(figures, key) for key in _COUNTS),
            *map(figures.estimate, _ESTIMATES),
            figures.ece,
            *(fmean(values) if values else None for values in (tokens, seconds)),
            deep_horizon(figures) or Estimate(),
        ]

    forms: dict[str, Form] = {
        "agent": "text",
        "defence": "text",
        **_OPTIONS,
        **dict.fromkeys(_COUNTS, "count"),
    }
    forms |= {**_ESTIMATES, "ece": "score", "tokens": "count", "seconds": "count", "horizon": "depth"}
    columns = [*NAMES, *(Heading(key, key.replace("_", " "), form) for key, form in forms.items())]
    return Table("results", "Every figure", columns, [row(e, arm) for e in entrants for arm in e.by_arm], 2)
