"""Writing a report in the format that its file's ending names."""

import os
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from tqdm import tqdm

from synthweb._errors import SynthwebError
from synthweb._report import cautions
from synthweb._report.contents import Contents, assemble
from synthweb._report.entrants import Entrant, entrants_of
from synthweb._report.formats import csv, json, latex, markdown
from synthweb._report.samples import SampledEpisode, sample
from synthweb._report.sources import RunLike, Runs, open_runs
from synthweb._run.figures.table import Table
from synthweb._run.run_folder import encode, write_whole
from synthweb._web.release import Release

_FORMATS = {"": "html", ".htm": "html", ".markdown": "md"} | {
    f".{e}": e for e in ("html", "csv", "tex", "md", "json")
}
_KEPT_FILES = {"run.json": "a run", "manifest.json": "a tier"}


@dataclass(frozen=True)
class Reported:
    contents: Contents
    teachers: Sequence[Entrant]


def _format_of(out: Path) -> str:
    if out.is_dir() or out.suffix.lower() not in _FORMATS:
        raise SynthwebError(
            "--out takes the name of an HTML file, such as report.html, or one that ends in .csv, .tex, "
            f".md or .json; not {out}"
            + ". For charts, use --figures DIR"
            * (out.suffix.lower() in (".pdf", ".svg", ".png"))
        )
    for marker, owner in _KEPT_FILES.items():
        if (
            out.name in (marker, "metrics.json", "README.md")
            and out.exists()
            and out.with_name(marker).exists()
        ):
            raise SynthwebError(f"{out} belongs to {owner}, and would be lost; give --out another name")
    return _FORMATS[out.suffix.lower()]


def choose(contents: Contents, name: str) -> Table:
    tables = {table.name: table for table in (*contents.tables, *contents.appendix)}
    if name not in tables:
        raise SynthwebError(f"these runs have no table {name!r}. They have: {', '.join(tables)}")
    return tables[name]


def _save(path: Path, content: str | bytes) -> Path:
    path.parent.mkdir(parents=True, exist_ok=True)
    write_whole(path, [content.encode(errors="replace") if isinstance(content, str) else content])
    return path


def _figures(contents: Contents, folder: Path) -> list[Path]:
    from synthweb._report.drawing import draw

    charts = tqdm(contents.charts, unit="chart", disable=None, delay=2, leave=False)
    return [
        _save(folder / f"{chart.name}.{ending}", drawn)
        for chart in charts
        for ending, drawn in (("svg", draw(chart, "svg")), ("pdf", draw(chart, "pdf")))
    ]


def _unproven(samples: dict[Entrant, list[SampledEpisode]]) -> list[str]:
    names = dict.fromkeys(
        entrant.run.name for entrant, held in samples.items() if held and not any(e.proof for e in held)
    )
    text = f"The traces of {', '.join(names)} show no proof: their tier was not found. Name it with --tier."
    return [text] * bool(names)


def write_report(
    runs: Runs,
    out: Path | None,
    *,
    figures: Path | None,
    table: str | None,
    traces: int,
    tier: Release | None,
    calibrate_on: RunLike | None,
) -> Reported:
    kind = _format_of(out) if out else None
    if not isinstance(traces, int) or traces < 0:
        raise SynthwebError("--traces must be 0 or more")
    if table and kind in ("html", "json"):
        raise SynthwebError(f"--table picks one table for .csv, .tex or .md; {out} would hold them all")
    if figures and figures.exists() and not figures.is_dir():
        raise SynthwebError(f"{figures} is a file; --figures takes a folder")
    entrants = entrants_of(open_runs(runs, tier))
    teachers = [] if calibrate_on is None else entrants_of(open_runs([calibrate_on], tier))
    contents = assemble(entrants, teachers, answers=traces > 0)
    picked = choose(contents, table or "results")
    samples = {entrant: sample(entrant, traces, tier) for entrant in entrants if kind == "html"}
    shown = [picked] if table or kind == "csv" else contents.tables
    quotes = any(samples.values()) or (kind and any(each.name == "disagreements" for each in shown))
    contents = replace(
        contents, warnings=contents.warnings + cautions.gated(entrants) * bool(quotes) + _unproven(samples)
    )
    drawn = _figures(contents, figures) if figures else []
    if out is None:
        return Reported(contents, teachers)
    text: str | bytes
    if kind == "html":
        from synthweb._report.formats import (
            html,  # Only charts need matplotlib, which is slow to import.
        )

        text = html.render(contents, samples)
    elif kind == "json":
        text = encode(json.document(contents, teachers), indent=2)
    elif kind == "csv":
        text = csv.render(picked)
    elif kind == "tex":
        text = latex.render(shown, contents.warnings)
    else:
        images = {
            path.stem: Path(os.path.relpath(path, out.parent)).as_posix()
            for path in drawn
            if path.suffix == ".svg"
        }
        text = markdown.render_table(picked) if table else markdown.render(contents, images)
    _save(out, text)
    return Reported(contents, teachers)
