"""Set runs side by side: the finding and its tables in the terminal and, with --out, in a file.

The ending of --out chooses the format. A .html page works offline and has the charts and a sample of traces;
.md has the finding and the tables; .tex has the tables; .csv has a row for each run and condition; .json has
all but the traces. Every two runs are paired, and a defence is set against the same agent without it.
A report of a gated run shows no question or answer, unless --traces asks for them.

examples:
  synthweb report runs/base
  synthweb report runs/base runs/verify runs/ranks --out report.html
  synthweb report runs/* --out report.html --traces 0
  synthweb report "Ours=runs/a" "Baseline=logs/b.eval" --out finding.tex --table finding --figures figures
  synthweb report runs/dev --calibrate-on runs/train
"""

import argparse
from collections.abc import Sequence
from pathlib import Path

from synthweb._errors import SynthwebError, tell


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("runs", metavar="RUN", nargs="+", help="a run's folder or an Inspect log; NAME=RUN gives it a name")
    add("--out", metavar="FILE", type=Path, help="the file to write: .html, .csv, .tex, .md or .json")
    add("--figures", metavar="DIR", type=Path, help="write each chart there, as SVG and as PDF")
    add("--table", metavar="NAME", help="only this table, such as finding, paired, defences or horizons")
    add("--calibrate-on", metavar="RUN", type=Path, help="fit confidence on it; give ECE and Brier after")
    traces = "traces of each run (default: 30; 0 if gated). With 0, no question or answer is in any format"
    add("--traces", metavar="N", type=int, help=traces)
    add("--tier", metavar="DIR", type=Path, help="the runs' tier, if it has moved: traces' proofs are in it")


def _named(words: Sequence[str]) -> list[tuple[str, str]]:
    runs = []
    for word in words:
        name, equals, path = word.partition("=")
        runs.append((name, path) if equals and path and not Path(word).exists() else ("", word))
    names = [name for name, _ in runs if name]
    if len(set(names)) < len(names):
        raise SynthwebError("two runs are given one name; each NAME= must differ")
    return runs


def run(args: argparse.Namespace) -> None:
    from synthweb._report.output import write_report
    from synthweb._run.figures.table import one_line, tables_text

    runs = _named(args.runs)
    report = write_report(runs, args.out, args.figures, args.table, args.traces, args.tier, args.calibrate_on)
    for caution in report.warnings:
        tell(f"warning: {one_line(caution)}")
    if args.out:
        tell(f"Wrote {args.out}")
    if args.figures:
        tell(f"Wrote {len(report.charts)} charts to {args.figures}, as SVG and PDF")
    if args.table:
        print(report.table(args.table), end="")
    else:
        print(*map(one_line, report.finding), "", tables_text(report.tables), sep="\n", end="")
