"""`synthweb.report` and `synthweb.compare`: from runs to a file, or to data."""

import os
import warnings
from itertools import chain
from pathlib import Path
from typing import Any

from tqdm import tqdm

from synthweb import __version__
from synthweb._errors import SynthwebError
from synthweb._format.files import check_output, write_output
from synthweb._report import formats, html, latex
from synthweb._report.cautions import cautions
from synthweb._report.contents import Report, assemble
from synthweb._report.differences import adjusted, as_data, difference_tables, leading, matches, matchups
from synthweb._report.finding import verdict
from synthweb._report.leaderboard import score_verdict
from synthweb._report.samples import sample
from synthweb._report.sources import PathLike, RunLike, Runs, Tier, open_runs
from synthweb._report.variants import counterpart, headlines, variants_of
from synthweb._run.figures.table import one_line, tables_text
from synthweb._run.run_folder import encode
from synthweb._web.release import open_tier

TRACES = 30
_FORMATS = {"": "html", ".htm": "html", ".markdown": "md"}
_FORMATS |= {f".{kind}": kind for kind in ("html", "csv", "tex", "md", "json")}


def _warned(found: dict[str, Any]) -> dict[str, Any]:
    """Its warnings are raised at the line that called the public function."""
    for caution in found["warnings"]:
        warnings.warn(caution, stacklevel=3)
    return found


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
    return _warned(formats.document(written))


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


def compare(a: RunLike, b: RunLike, *, tier: Tier = None) -> dict[str, Any]:
    """`b` minus `a`, question by question: what `synthweb compare --json` prints.

    Each of `differences` is one condition that the runs share. It holds `accuracy`, `fooled`, `tool_calls`
    and more, each with `a`, `b`, `difference`, a 95% `interval` and a two-sided `p`, clustered by topic.
    A run is a `Run`, a run's folder or an Inspect log. `tier` is needed only for a log whose tier has moved.
    """
    return _warned(pair_runs(a, b, tier)[0])


def pair_runs(a: RunLike, b: RunLike, tier: Tier) -> tuple[dict[str, Any], str]:
    """As data and as text. Each defence is paired with its like in the other run, or else with no defence."""
    variants = variants_of(open_runs([a, b], tier))
    names = variants[0].source, variants[-1].source
    first, second = ([each for each in variants if each.source == name] for name in names)
    pairs = [(counterpart(variant, first), variant) for variant in second]
    pairs += [pair for variant in first if (pair := (variant, counterpart(variant, second))) not in pairs]
    by_pair = [found for pair in pairs if (found := matchups(*pair))]
    if not by_pair:
        held = ", and ".join(
            f"{each.source} has {'; '.join(map(each.label, each.by_arm))}" for each in pairs[0]
        )
        cause = f"no condition: {held}. Run both with the same options"
        if any(matches(*pair) for pair in pairs):
            cause = "no question. Run both on the same tier, with the same split, worlds, suite and limit"
        raise SynthwebError(f"{' and '.join(names)} share {cause}; or set them side by side in a report.")
    every, lead = list(chain(*by_pair)), leading(by_pair[0], headlines(first + second))
    finding = verdict(lead, adjusted(every)[every.index(lead)], len(every) > 1, every)
    finding = score_verdict(*pairs[0]) or finding
    whole = formats.data(
        a=names[0], b=names[1], finding=finding, warnings=cautions(variants), differences=as_data(every)
    )
    return whole, f"{one_line(finding)}\n\n{tables_text(difference_tables(every))}"
