"""The Great Expectations suite. It runs in memory, with no Data Docs and no telemetry."""

import os
from collections.abc import Iterable, Iterator
from typing import Any

import pyarrow as pa

from synthweb._build.validate.observations import Measures
from synthweb._build.validate.shard_rows import EXAMPLES
from synthweb._errors import SynthwebError
from synthweb._format.checks import Problem
from synthweb._format.printable import shorten

# Each call has a fixed cost, and each row a cost in memory.
_BATCH_ROWS = 200_000


class Suite:
    """Judges measures, and remembers the rules that it has applied to each table."""

    def __init__(self) -> None:
        os.environ["GX_ANALYTICS_ENABLED"] = "false"
        import great_expectations as gx
        from great_expectations.data_context.types import base

        config = base.DataContextConfig(
            analytics_enabled=False,
            progress_bars=base.ProgressBarsConfig(globally=False),
            store_backend_defaults=base.InMemoryStoreBackendDefaults(init_temp_docs_sites=False),
        )
        context = gx.get_context(mode="ephemeral", project_config=config, cloud_mode=False)
        asset = context.data_sources.add_pandas("build").add_dataframe_asset("measures")
        self._batches = asset.add_batch_definition_whole_dataframe("batch")
        self.rules: dict[str, set[str]] = {}

    def problems(self, measures: Iterable[Measures]) -> Iterator[Problem]:
        for batch in _batched(measures):
            self.rules.setdefault(batch.table, set()).update(batch.values.column_names[1:])
            if len(batch.values):
                yield from self._judge(batch)

    def _judge(self, batch: Measures) -> Iterator[Problem]:
        from great_expectations import ExpectationSuite

        measured = batch.values.drop_columns("row")
        expectations = [_expectation(batch, rule) for rule in measured.column_names]
        outcome = self._batches.get_batch({"dataframe": measured.to_pandas()}).validate(
            ExpectationSuite(batch.table, expectations=expectations),
            result_format={"result_format": "SUMMARY", "partial_unexpected_count": EXAMPLES},
        )
        for result in outcome.results:
            if result.success:
                continue
            if not result.expectation_config or not result.result.get("partial_unexpected_index_list"):
                raise SynthwebError(f"table {batch.table} could not be checked: {result.exception_info}")
            rule = result.expectation_config.kwargs["column"]
            others = result.result["unexpected_count"] - 1
            for index in result.result["partial_unexpected_index_list"]:
                detail = _detail(batch, rule, batch.values[rule][index].as_py())
                detail += f" ({others:,} more like it)" if others else ""
                others = 0
                yield Problem(batch.table, batch.values["row"][index].as_py(), rule, detail)


def _expectation(batch: Measures, rule: str) -> Any:
    from great_expectations import expectations

    if rule in batch.between:
        low, high = batch.between[rule]
        return expectations.ExpectColumnValuesToBeBetween(column=rule, min_value=low, max_value=high)
    if batch.unique:
        return expectations.ExpectColumnValuesToBeUnique(column=rule)
    return expectations.ExpectColumnValuesToBeNull(column=rule)


def _detail(batch: Measures, rule: str, value: Any) -> str:
    if rule not in batch.between:
        return f"{shorten(value)} stands more than once" if batch.unique else f"broken by {shorten(value)}"
    low, high = batch.between[rule]
    return f"found {value:.10g}, expected {low}{' or more' if high is None else ''}"


def _batched(measures: Iterable[Measures]) -> Iterator[Measures]:
    """Join the measures that share their rules, up to a bounded number of rows."""
    waiting: dict[object, Measures] = {}
    for each in measures:
        key = (each.table, *each.values.column_names, *each.between.values())
        if key in waiting:
            each = each._replace(values=pa.concat_tables([waiting[key].values, each.values]))
        waiting[key] = each
        if len(each.values) >= _BATCH_ROWS:
            yield waiting.pop(key)
    yield from waiting.values()
