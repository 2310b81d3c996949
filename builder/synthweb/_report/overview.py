"""The tables that need a run's record or rows: what was run, what a judge said, and every figure."""

from collections.abc import Sequence

from msgspec.structs import asdict

from synthweb._report.variants import Variant
from synthweb._run.figures.estimates import Estimate, mean, rate
from synthweb._run.figures.table import Cells, Table
from synthweb._run.figures.tables import DROPS, JUDGE, SHARES, deep_horizon, values
from synthweb._run.results import MENTIONS

_ESTIMATES = ["accuracy", *SHARES, *DROPS, "tool_calls", "brier", *MENTIONS]
_JUDGED = {
    "agreement": "agreement %",
    "only_judge": "correct by the judge alone",
    "only_grader": "correct by the grader alone",
    "grader_accuracy": "accuracy by the grader",
    "judge_accuracy": "accuracy by the judge",
}


def about(variants: Sequence[Variant]) -> Table:
    rows: list[Cells] = [
        {
            "run": variant.name,
            "agent": ", ".join([variant.agent, *variant.aids]),
            "release": variant.run.record.release_id.rpartition(":")[2][:12],
            "protocol": variant.run.record.protocol_hash[:12],
            "judge": variant.run.record.settings.judge,
            "questions": len({row.query_id for row in variant.rows}),
            "topics": len({row.topic_id for row in variant.rows}),
            "episodes": len(variant.rows),
            "participants": len({row.participant for row in variant.rows} - {None}) or None,
            "step_limit": variant.run.record.settings.max_steps,
        }
        for variant in variants
    ]
    return Table("runs", "What was run", rows, 1).pruned()


def judged(variants: Sequence[Variant]) -> Table:
    rows: list[Cells] = []
    for variant in variants:
        for arm, held in variant.by_arm.items():
            ruled = [row for row in held if row.judge in ("correct", "incorrect")]
            differing = [row.correct for row in ruled if row.judge_disagrees]
            row: Cells = {
                "run": variant.name,
                "arm": variant.label(arm),
                "judge": variant.run.record.settings.judge,
            }
            row |= {"verdicts": len(ruled), "errors": sum(row.judge == "error" for row in held)}
            row["agreement"] = mean([not row.judge_disagrees for row in ruled])
            row |= {"only_judge": differing.count(False), "only_grader": differing.count(True)}
            row["grader_accuracy"] = mean([row.correct for row in ruled])
            row["judge_accuracy"] = rate([(row.judge == "correct", row.cluster) for row in ruled])
            if ruled or row["errors"]:
                rows.append(row)
    note = "Both accuracies are in % of the episodes that have a verdict."
    return Table("judge", JUDGE, rows, 3, note, _JUDGED).pruned()


def results(variants: Sequence[Variant]) -> Table:
    """Its columns are the same for all runs, since programs read it."""
    rows = []
    for variant in variants:
        for arm, figures in variant.figures.items():
            row: Cells = {
                "run": variant.name,
                "arm": variant.label(arm),
                "agent": variant.agent,
                "defence": None,
            }
            for key, value in asdict(arm).items():
                is_word = isinstance(value, bool) or (key == "rank" and value is not None)
                row[key] = str(value).lower() if is_word else value
            row |= {"defence": variant.defence, **values(figures, "n", "questions", "topics")}
            row |= {**{key: figures.estimate(key) for key in _ESTIMATES}, "ece": figures.ece}
            held = variant.by_arm[arm]
            row["tokens"] = mean([total for r in held if (total := r.input_tokens + r.output_tokens)])
            row["seconds"] = mean([each.seconds for each in held if each.seconds is not None])
            rows.append(row | {"horizon": deep_horizon(figures) or Estimate()})
    return Table("results", "Every figure", rows)
