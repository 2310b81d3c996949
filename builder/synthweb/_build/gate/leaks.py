"""The leak scan: the last check before a release is put in place. What it cannot read counts as a leak."""

import os
from collections.abc import Iterator, Mapping
from itertools import islice
from pathlib import Path

import pyarrow as pa

from synthweb._build.gate.contents import as_table, fingerprint, string_columns, texts, tracked_files
from synthweb._build.gate.secrets import Secrets
from synthweb._build.gate.tells import tells
from synthweb._errors import SynthwebError, tell
from synthweb._format.digest import files_under
from synthweb._format.git import in_git
from synthweb._format.reader import TierReader, stored_schema
from synthweb._format.records import TABLES, CorpusPage, Label

_PER_FILE = 3
_IN_ALL = 20


def find_leaks(gated: Path, public: Path, others: Mapping[str, Path], project: Path) -> list[str]:
    """The first leaks in the public tier, in `others` (by the name to report) and in what git tracks."""
    return list(islice(_leaks(TierReader(gated), public, others, project), _IN_ALL))


def stop_on_leaks(gated: Path, public: Path, others: Mapping[str, Path], project: Path) -> None:
    if leaks := find_leaks(gated, public, others, project):
        raise SynthwebError(
            "\n  ".join(["the leak scan found gated data in public, so nothing is released:", *leaks])
            + "\nFor a tracked file, remove the data and `git add` it, or untrack it with `git rm --cached`; "
            "if it was ever pushed, change that world's seed. For a leak in the public tier, look at the "
            "writer and at gate.public in params.yaml."
        )


def _leaks(gated: TierReader, public: Path, others: Mapping[str, Path], project: Path) -> Iterator[str]:
    secrets = Secrets(gated, project)
    clean: set[bytes] = set()
    for label, folder in {"public tier": public, **others}.items():
        for name in files_under(folder):
            yield from _report(f"{label}: {name}", _in_output(secrets, folder, name, clean))
    if in_git(project):
        for name, data in tracked_files(project):
            yield from _report(f"tracked by git: {name}", _in_file(secrets, name, data))
    else:
        tell("leak scan: this project is not in git, so no tracked files were scanned")
    reader = TierReader(public)
    for world in reader.worlds:
        if reader.has(CorpusPage, world) and not reader.has(Label, world) and world in gated.worlds:
            yield from _report(f"public tier: corpus of {world}", tells(reader, gated, world))


def _report(place: str, findings: Iterator[str]) -> Iterator[str]:
    try:
        yield from (f"{place}: {finding}" for finding in islice(findings, _PER_FILE))
    except Exception as error:  # each format's reader has errors of its own, and none of them is a pass
        yield f"{place}: cannot be read, and so cannot be cleared ({error})"


def _in_file(secrets: Secrets, name: str, data: bytes) -> Iterator[str]:
    yield from secrets.in_text(os.fsencode(name))
    for text in texts(data):
        yield from secrets.in_text(text)


def _in_output(secrets: Secrets, folder: Path, name: str, clean: set[bytes]) -> Iterator[str]:
    """`clean` has the hashes of the columns already cleared, which the Arrow copy repeats."""
    data = (folder / name).read_bytes()
    table = as_table(data)
    if table is None:
        yield from _in_file(secrets, name, data)
        return
    yield from secrets.in_text(os.fsencode(f"{name} {table.schema.metadata}"))
    yield from _uncleared_rows(secrets, name.partition("/")[0], table)
    for column in table.columns:
        for strings in filter(len, string_columns(column.combine_chunks())):
            if (digest := fingerprint(strings)) not in clean:
                cells = b"\n".join(strings.unique().drop_null().view(pa.binary()).to_pylist())
                leaks = list(islice(secrets.in_text(cells, cleared=True), _PER_FILE))
                yield from leaks
                if not leaks:
                    clean.add(digest)


def _uncleared_rows(secrets: Secrets, name: str, table: pa.Table) -> Iterator[str]:
    record = TABLES.get(name)
    if record is None or table.schema != stored_schema(secrets.manifest, name):
        yield "rows whose columns are not those of a table that the gate has cleared"
        return
    worlds = table["world"].to_pylist()
    for world in dict.fromkeys(worlds):
        clearance = secrets.clearances.get(world)
        mask = clearance.mask(record, table) if clearance else [False] * len(worlds)
        if count := sum(each == world and not shown for each, shown in zip(worlds, mask, strict=True)):
            yield f"{count:,} gated-only row(s) of table {name}, world {world}"
