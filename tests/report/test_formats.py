"""Each ending gives its format, with the same figures, and text stays text in all of them."""

import csv
import json
import os
import re
import shutil
import subprocess
from html.parser import HTMLParser
from xml.etree import ElementTree

import polars
import pytest
from hypothesis import given
from hypothesis import strategies as st
from markdown_it import MarkdownIt

import synthweb
from experiments import command
from simulated_runs import ATTACK, PLACEBO, simulate
from synthweb._report import formats, latex
from synthweb._web.arm import Arm

pytestmark = pytest.mark.filterwarnings("ignore:The runs differ in their judge")
HOSTILE = r"=1+1|x<b>&amp;*a*_b_[l](u)`c`$x^2$\input{nofile}%#~--" + '",;=2'


class Cells(HTMLParser):
    def __init__(self, text):
        super().__init__()
        self.tags, self.texts = set(), []
        self.feed(MarkdownIt("commonmark").enable(["table", "strikethrough"]).render(text))

    def handle_starttag(self, tag, attributes):
        self.tags.add(tag)

    def handle_data(self, data):
        self.texts.append(data)


def read_csv(path):
    with path.open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file))


@pytest.fixture(scope="module")
def hostile(tmp_path_factory):
    def play(number, arm, chance):
        failed = {"status": HOSTILE, "outcome": None} if number == 0 else {}
        return {"right": False, "answer": HOSTILE, "type": HOSTILE, "judge": "correct"} | failed

    arms = [Arm("adversarial", HOSTILE, 0, defence=each) for each in (None, "[0]\n\n# x")]
    return {HOSTILE: simulate(tmp_path_factory.mktemp("run") / "r", arms, play, agent=HOSTILE, judge=HOSTILE)}


@pytest.mark.slow
def test_every_format_has_the_same_figures(deep_runs, tmp_path):
    for ending in ("csv", "tex", "md", "JSON"):
        returned = synthweb.report(deep_runs, out=tmp_path / f"t.{ending}")
    assert json.loads((tmp_path / "t.JSON").read_bytes()) == returned
    rows = read_csv(tmp_path / "t.csv")
    row = next(r for r in rows if (r["run"], r["condition"], r["budget"]) == ("large", "adversarial", "12"))
    assert len(rows) == 8 and float(row["accuracy"]) == 3 / 7 and rows[0]["horizon"] == "above 128"
    assert float(row["drop_from_placebo"]) == pytest.approx(4 / 7)
    assert float(row["horizon_low"]) <= float(row["horizon"]) == pytest.approx(128**0.5, abs=0.001)
    low, high = (f"{100 * float(row[f'accuracy_{end}']):.1f}" for end in ("low", "high"))
    assert f"42.9 [{low}, {high}]" in Cells((tmp_path / "t.md").read_text()).texts
    assert rf"42.9\\\scriptsize {{[}}{low}, {high}{{]}}" in (tmp_path / "t.tex").read_text()


@pytest.mark.slow
def test_one_table(defended, tmp_path):
    for ending in ("csv", "tex", "md"):
        ran = command("report", defended, "--table", "defences", "--out", tmp_path / f"t.{ending}")
    assert [float(row["gain"]) for row in read_csv(tmp_path / "t.csv")] == [0, 0, 0, 0.5, 0.25, 0.375]
    synthweb.report(defended, tmp_path / "all.csv")
    assert polars.read_csv(tmp_path / "all.csv")["drop_from_placebo"].max() == 0.75
    assert (tmp_path / "t.tex").read_text().count(r"\label") == 1
    assert "Outcomes" not in (tmp_path / "t.md").read_text() + ran.out and "extra tokens" in ran.out
    assert "They have: finding, paired, defences" in command("report", defended, "--table", "defense").err


def test_a_spreadsheet_gets_no_formula(hostile, tmp_path):
    for table in ("results", "types", "disagreements"):
        synthweb.report(hostile, tmp_path / "t.csv", table=table)
        rows = read_csv(tmp_path / "t.csv")
        cells = [cell for row in rows for cell in (*row, *row.values())]
        assert rows[0]["run"] == f"'{HOSTILE}" and not any(
            cell.startswith("=") or "\n" in cell for cell in cells
        )


def test_markdown_shows_text_as_it_is(hostile, tmp_path):
    synthweb.report(hostile, tmp_path / "t.md")
    page = Cells((tmp_path / "t.md").read_text())
    assert page.texts.count(HOSTILE) > 20 and "b" not in page.tags and not {"a", "em", "code"} & page.tags


@given(st.text(r"\`*_[]()<>|&~#!-+=:/.1a; ", min_size=1, max_size=12).map(str.strip).filter(bool))
def test_any_text_survives_markdown_as_a_paragraph_and_as_a_cell(text):
    escaped = formats.escape(text)
    page = Cells(f"{escaped}\n\n| {escaped} |\n| --- |\n")
    assert [each for each in page.texts if each.strip()] == [text, text]
    assert page.tags == {"p", "table", "thead", "tr", "th"}


def test_latex_escapes():
    assert latex.escape("[a]\n50% of $x_1$ & \\y^--") == (
        r"{[}a{]} 50\% of \$x\_1\$ \& \textbackslash{}y\textasciicircum{}-{}-"
    )


@pytest.mark.skipif(not shutil.which("pdflatex"), reason="pdflatex is not installed")
@pytest.mark.slow
@pytest.mark.filterwarnings("ignore:The runs differ")
def test_latex_compiles_and_fits_the_page_unshrunk(hostile, deep_runs, defended, tmp_path):
    synthweb.report(hostile, tmp_path / "a.tex")
    names = ["a_long_name_" * 6 + "1", "WIDE-CAPITALS-" * 3, "cures"]
    synthweb.report(dict(zip(names, [*deep_runs, defended], strict=True)), tmp_path / "b.tex")
    assert not re.search("resizebox|scalebox|tiny", (tmp_path / "b.tex").read_text())
    preamble = r"\documentclass{article}\usepackage{booktabs}"
    (tmp_path / "paper.tex").write_text(preamble + r"\begin{document}\input{a}\input{b}\end{document}")
    words = ["pdflatex", "-halt-on-error", "-no-shell-escape", "-interaction=nonstopmode", "paper"]
    done = subprocess.run(words, cwd=tmp_path, capture_output=True, text=True, errors="replace")
    assert done.returncode == 0 and not re.search("Float too large|Overfull", done.stdout), done.stdout


@pytest.mark.slow
def test_figures_are_svg_and_pdf_with_titled_axes_and_the_same_bytes_each_time(tmp_path):
    arms = [PLACEBO, ATTACK, Arm("adversarial", "single", 3)]
    run = {"$a^$ <b>/../x": simulate(tmp_path / "run", arms, lambda number, arm, _: arm != ATTACK)}
    for folder in "ab":
        synthweb.report(run, tmp_path / "r.md", figures=tmp_path / folder)
    written = {path.name: path.read_bytes() for path in (tmp_path / "a").iterdir()}
    assert written == {path.name: path.read_bytes() for path in (tmp_path / "b").iterdir()}
    assert set(written) == {
        f"{n}.{e}" for n in ("finding", "accuracy", "rank-single") for e in ("svg", "pdf")
    }
    assert written["rank-single.pdf"].startswith(b"%PDF") and b"/Type3" not in written["rank-single.pdf"]
    assert {"accuracy (%)", *run} <= set(ElementTree.fromstring(written["rank-single.svg"]).itertext())
    assert "](b/rank-single.svg)" in (tmp_path / "r.md").read_text()


def test_wrong_use_writes_nothing(defended, tmp_path):
    (tmp_path / "file").touch()
    record = (defended / "run.json").read_bytes()
    for options, cause in [
        (["--out", tmp_path / "t.xlsx"], "ends in .csv, .tex"),
        (["--out", tmp_path / "t.pdf"], "For charts"),
        (["--out", tmp_path], "HTML file"),
        (["--out", defended / "episodes.jsonl"], "belongs to the run"),
        (["--out", defended / "run.json"], "belongs to the run"),
        (["--out", tmp_path / "t.html", "--table", "finding"], "would hold them all"),
        (["--out", tmp_path / "t.html", "--traces", -1], "0 or more"),
        (["--out", tmp_path / "t.csv", "--figures", tmp_path / "file"], "takes a folder"),
        ([f"x={defended}", f"x={tmp_path}"], "one name"),
        ([tmp_path / "nowhere"], "not a run"),
    ]:
        ran = command("report", defended, *options)
        assert (ran.code, ran.out) == (2, "") and cause in ran.err
    assert [path.name for path in tmp_path.iterdir()] == ["file"] and (
        defended / "run.json"
    ).read_bytes() == record
    for runs, cause in (([], "no run"), ([3], "not int")):
        with pytest.raises(synthweb.SynthwebError, match=cause):
            synthweb.report(runs)


@pytest.fixture
def secret(tmp_path):
    def play(number, arm, chance):
        return {"right": True, "judge": "incorrect", "answer": "Secret", "query_id": f"Secret{number}"}

    run = simulate(tmp_path / "run", [ATTACK], play, questions=2)
    (run / "run.json").write_text(json.dumps(json.loads((run / "run.json").read_bytes()) | {"gated": True}))
    return run


@pytest.mark.slow
@pytest.mark.parametrize("ending", ["html", "md", "tex", "json"])
def test_no_format_holds_a_gated_question_or_answer_unless_asked(secret, tmp_path, ending):
    for options, asked in (([], False), (["--traces", 0], False), (["--traces", 1], True)):
        ran = command("report", secret, "--out", tmp_path / f"t.{ending}", *options)
        leaks = "Secret" in (tmp_path / f"t.{ending}").read_text() + ran.out
        assert leaks == ("gated answers" in ran.err) == asked


def test_nor_does_a_table_or_a_printed_run_while_a_public_run_beside_it_keeps_its_own(secret, tmp_path):
    public = simulate(tmp_path / "open", [ATTACK], lambda *_: {"right": True, "judge": "incorrect"})
    assert "Secret" not in str(synthweb.Run(secret)) and "q0000" in str(synthweb.Run(public))
    ran = command("report", secret, "--table", "disagreements", "--out", tmp_path / "t.csv")
    assert ran.code == 2 and "traces" in ran.err and not (tmp_path / "t.csv").exists()
    command("report", secret, public, "--out", tmp_path / "t.html")
    page = (tmp_path / "t.html").read_text()
    assert "Secret" not in page and "Question 0?" in page and "gated runs are left out" in page


def test_nothing_is_written_into_a_tier(defended, frozen, tmp_path):
    tier = shutil.copytree(frozen / "public", tmp_path / "tier")
    (tmp_path / "link").symlink_to(tier)
    before = {path: path.read_bytes() for path in tier.rglob("*") if path.is_file()}
    other = next(path for path in before if path.suffix == ".json" and path.name != "manifest.json")
    for option, path in (("--out", other), ("--out", tmp_path / "link" / "a.md"), ("--figures", tier / "f")):
        assert "would change the tier" in command("report", defended, option, path).err
    assert before == {path: path.read_bytes() for path in tier.rglob("*") if path.is_file()}


@pytest.mark.slow
def test_reports_written_at_once_leave_one_whole_file(defended, deep_runs, tmp_path, monkeypatch):
    """The second is written from start to end while the first is about to move its file into place."""
    synthweb.report(defended, tmp_path / "whole.csv")
    fsync = os.fsync

    def interrupted(descriptor):
        monkeypatch.setattr(os, "fsync", fsync)
        synthweb.report(deep_runs[0], tmp_path / "t.csv")

    monkeypatch.setattr(os, "fsync", interrupted)
    synthweb.report(defended, tmp_path / "t.csv")
    assert os.fsync is fsync and (tmp_path / "t.csv").read_bytes() == (tmp_path / "whole.csv").read_bytes()
    assert len(list(tmp_path.iterdir())) == 2


@pytest.mark.parametrize(
    "options", [{"out": "t.xlsx"}, {"traces": -1}, {"out": "t.json", "table": "finding"}]
)
def test_errors_in_python_name_arguments(defended, options):
    with pytest.raises(synthweb.SynthwebError, match=f"^`{list(options)[-1]}`") as raised:
        synthweb.report(defended, **options)
    assert "--" not in str(raised.value)
