"""A comparison, for a person at a terminal."""

import json
from collections.abc import Iterator, Mapping
from functools import partial
from itertools import zip_longest

from synthweb._format.diff.result import Change, Counts, Diff, Example
from synthweb._format.printable import first_of, printable

_first = partial(first_of, most=12, hint="; --json has all")
_WIDTH = 60


def render(diff: Diff) -> str:
    lines = [
        f"{mark} {side.name}: {side.tier} tier, release_id {side.release_id[:16]}…"
        for mark, side in (("-", diff.before), ("+", diff.after))
    ]
    verdicts = {True: "comparable", False: "not comparable", None: "unknown"}
    sections = {
        "parameters": _changes(diff.params),
        "code": _changes(diff.code),
        "models": _changes(diff.models),
        "protocol": ["protocol.json differs"] if diff.protocol_changed else [],
        "rows": _rows(diff),
        "changed columns": _columns(diff),
        "flipped verdicts": _first(
            f"{flip.world} {flip.query_id}: {flip.before} -> {flip.after} ({flip.reason})"
            for flip in diff.flipped_verdicts
        ),
        "moved": _first(f"{move.world} {move.what}: {move.before} -> {move.after}" for move in diff.moved),
        "scores": [
            f"{name}: {verdicts[world.comparable]} ({world.reason})" for name, world in diff.worlds.items()
        ],
    }
    for title, section in sections.items():
        if body := [f"  {line}" for line in section]:
            lines += ["", title, *body]
    outcome = "same: no row, split or protocol differs" if diff.same else "different"
    return "\n".join(map(printable, [*lines, "", *diff.notes, outcome]))


def _changes(changes: Mapping[str, Change]) -> list[str]:
    return [f"{name}: {_json(change.before)} -> {_json(change.after)}" for name, change in changes.items()]


def _rows(diff: Diff) -> Iterator[str]:
    width = max((len(world) for table in diff.tables.values() for world in table.worlds), default=0)
    for name, table in diff.tables.items():
        for world, counts in table.worlds.items():
            yield f"{name:<9}  {world:<{width}}  {_counts(counts)}"


def _counts(counts: Counts) -> str:
    if counts.changed is None:
        return "differs"
    return f"{counts.added:>7,} added  {counts.removed:>7,} removed  {counts.changed:>7,} changed"


def _columns(diff: Diff) -> Iterator[str]:
    """A summary ends up in logs, so it shows no value of a gated tier."""
    is_gated = "gated" in (diff.before.tier, diff.after.tier)
    for name, table in diff.tables.items():
        for column, change in table.columns.items():
            count = f"{name}.{column}: {change.changed:,} row{'' if change.changed == 1 else 's'}"
            yield f"{count}; --json has examples" if is_gated else count
            yield from (f"  {_example(example)}" for example in change.examples if not is_gated)


def _example(example: Example) -> str:
    """Long values are shown from just before their first difference."""
    before, after = _json(example.before), _json(example.after)
    fits = max(len(before), len(after)) <= _WIDTH
    pairs = enumerate(zip_longest(before, after))
    first = next((place for place, (one, other) in pairs if one != other), 0)
    start = 0 if fits else max(first - _WIDTH // 3, 0)
    before, after = (
        "…" * (start > 0) + text[start : start + _WIDTH] + "…" * (len(text) > start + _WIDTH)
        for text in (before, after)
    )
    return f"{example.world} {' '.join(example.key.values())}: {before} -> {after}"


def _json(value: object) -> str:
    return json.dumps(value, ensure_ascii=False)
