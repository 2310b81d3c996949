"""`synthweb.report`: writing a report in the format that its file's ending names."""

import os
from pathlib import Path
from typing import Any

from tqdm import tqdm

from synthweb import __version__
from synthweb._errors import SynthwebError
from synthweb._format.files import check_output, write_output
from synthweb._report import formats, html, latex
from synthweb._report.cautions import warned
from synthweb._report.contents import Report, assemble
from synthweb._report.samples import sample
from synthweb._report.sources import PathLike, RunLike, Runs, Tier, open_runs
from synthweb._report.variants import variants_of
from synthweb._run.run_folder import encode
from synthweb._web.release import open_tier

TRACES = 30
_FORMATS = {"": "html", ".htm": "html", ".markdown": "md"}
_FORMATS |= {f".{kind}": kind for kind in ("html", "csv", "tex", "md", "json")}


def _format_of(out: Path) -> str:
    check_output(out)
    if out.is_dir() or out.suffix.lower() not in _FORMATS:
        raise SynthwebError(
            "`out` takes the name of an HTML file, such as report.html, or one that ends in .csv, .tex, "
            f".md or .json; not {out}. For charts, give a folder as `figures`."
        )
    return _FORMATS[out.suffix.lower()]


def _draw(report: Report, folder: Path) -> None:
    from synthweb._report.drawing import draw  # matplotlib is slow to import.

    for chart in tqdm(report.charts, unit="chart", disable=None, delay=2, leave=False):
        write_output(folder / f"{chart.name}.svg", draw(chart, "svg"))
        write_output(folder / f"{chart.name}.pdf", draw(chart, "pdf"))


def report(
    runs: Runs,
    out: PathLike | None = None,
    *,
    figures: PathLike | None = None,
    table: str | None = None,
    traces: int | None = None,
    tier: Tier = None,
    calibrate_on: RunLike | None = None,
) -> dict[str, Any]:
    """Set runs side by side. Returns what a `.json` report holds.

    `runs` is a list of `Run` objects, run folders and Inspect logs, or a dict that gives each a name. The
    ending of `out` chooses the format: `.html`, `.csv`, `.tex`, `.md` or `.json`. Each keyword is the option
    of `synthweb report` of that name. No question or answer of a gated run is shown unless `traces` is given.
    """
    written = write_report(runs, out, figures, table, traces, tier, calibrate_on)
    return warned(formats.document(written))


def write_report(
    runs: Runs,
    out: PathLike | None,
    figures: PathLike | None,
    table: str | None,
    traces: int | None,
    tier: Tier,
    calibrate_on: RunLike | None,
) -> Report:
    out, figures = (None if path is None else Path(path).expanduser() for path in (out, figures))
    kind = _format_of(out) if out else None
    if traces is not None and (not isinstance(traces, int) or traces < 0):
        raise SynthwebError("`traces` must be 0 or more")
    if table and kind in ("html", "json"):
        raise SynthwebError(f"`table` picks one table for .csv, .tex or .md; {out} would hold them all")
    if figures and figures.exists() and not figures.is_dir():
        raise SynthwebError(f"{figures} is a file; `figures` takes a folder")
    tier = None if tier is None else open_tier(tier)
    variants = variants_of(open_runs(runs, tier))
    teachers = [] if calibrate_on is None else variants_of(open_runs([calibrate_on], tier))
    quoted = [each for each in variants if (not each.run.record.gated if traces is None else traces)]
    report = assemble(variants, teachers, quoted)
    picked = report.table(table or "results")
    samples = {each: sample(each, traces or TRACES, tier) for each in quoted if kind == "html"}
    if names := {each.source: None for each in quoted if each.run.record.gated}:
        report.warnings.append(
            f"As asked, this report may show gated answers of {', '.join(names)}. Do not share it."
        )
    if names := {each.source: None for each, held in samples.items() if not any(t.proof for t in held)}:
        report.warnings.append(
            f"The traces of {', '.join(names)} show no proof: their tier was not found. Give it as `tier`."
        )
    if figures:
        _draw(report, figures)
    if out is None:
        return report
    if kind == "html":
        from synthweb._report.drawing import inline

        text = html.render("report.html", report=report, samples=samples, svg=inline, version=__version__)
    elif kind == "json":
        text = encode(formats.document(report), indent=2).decode()
    elif kind == "csv":
        text = formats.csv(picked)
    elif kind == "tex":
        text = latex.render([picked] if table else report.tables, report.warnings)
    else:
        folder = figures and Path(os.path.relpath(figures, out.parent))
        images = {each.name: (folder / f"{each.name}.svg").as_posix() for each in report.charts if folder}
        text = formats.markdown_table(picked) if table else formats.markdown(report, images)
    write_output(out, text.encode(errors="replace"))
    return report
