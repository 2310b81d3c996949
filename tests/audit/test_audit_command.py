"""The audit stage and `synthweb audit`."""

import json
import os
import shutil
import subprocess
import sys

import pytest

from building import build, smallest
from synthweb import SynthwebError
from synthweb._audit import inspection, run
from synthweb._audit.bounds import BOUNDS
from synthweb._audit.findings import read_report
from synthweb._build.pipeline.dag import run_stage
from synthweb._build.pipeline.workspace import Workspace
from synthweb._cli import main
from synthweb._format.arrow import read_parquet, write_parquet
from synthweb._format.reader import TierReader

pytestmark = pytest.mark.slow


@pytest.fixture(autouse=True)
def one_process(monkeypatch):
    monkeypatch.setenv("SYNTHWEB_JOBS", "1")


def make_all_sites_doubtful(path):
    table = read_parquet(path)
    place = table.column_names.index("low_credibility")
    write_parquet(table.set_column(place, "low_credibility", [[True] * len(table)]), path)


def test_a_build_has_a_figure_for_every_bound(built):
    report = read_report(built / "data/audit")
    assert list(report.figures) == list(BOUNDS)
    unmeasured = [bound for bound, _, figure in report.worst() if figure.value is None]
    assert unmeasured == ["paper_4grams", "corroborate_by_depth", "probe_values"], (
        "these need large or deep worlds"
    )
    metrics = json.loads((built / "data/audit/metrics.json").read_bytes())
    assert metrics["trust_first"] == {"all": report.figures["trust_first"]["all"].value}


def test_the_tier_gives_the_stage_s_bytes_with_other_workers_and_instructions(built, gated):
    other = {"SYNTHWEB_JOBS": "2", "PYTHONHASHSEED": "7", "OPENBLAS_NUM_THREADS": "1"}
    if os.uname().machine == "x86_64":
        other |= {"OPENBLAS_CORETYPE": "Nehalem", "NPY_DISABLE_CPU_FEATURES": "X86_V3 X86_V4"}
    command = [sys.executable, "-m", "synthweb", "audit", gated, "--json"]
    command += [f"--waive={name}" for name in read_report(built / "data/audit").waived]
    done = subprocess.run(command, env=os.environ | other, capture_output=True, check=True)
    assert done.stdout == (built / "data/audit/report.json").read_bytes()


def test_the_public_tier_is_audited_where_it_has_keys_and_exits_1_on_a_flaw(public, tmp_path, capsys):
    tier = shutil.copytree(public, tmp_path / "public")
    make_all_sites_doubtful(next(tier.glob("sites/dev-*.parquet")))
    manifest = json.loads((tier / "manifest.json").read_bytes())
    manifest["params"]["worlds"]["dev"]["low_credibility"] = 0.8
    (tier / "manifest.json").write_text(json.dumps(manifest))
    assert main(["audit", str(tier)]) == 1
    out, err = capsys.readouterr()
    assert "Audited dev, train" in out
    assert "Skipped test" in out
    assert "low_credibility" in err
    assert "dev: 2 on 10 items" in err


def test_a_broken_bound_stops_the_build_unless_it_is_waived(tmp_path):
    params = {"worlds": {"w": smallest(5, low_credibility=0.3)}}
    workspace = Workspace(build(tmp_path, params, until="honeypots"))
    make_all_sites_doubtful(next(tmp_path.glob("data/world/w/sites/*.parquet")))
    with pytest.raises(SynthwebError, match=r"waive: \[low_credibility\]"):
        run_stage(workspace, "audit", "")
    assert not workspace.folder("audit").exists()

    build(tmp_path, params | {"audit": {"waive": ["low_credibility"]}}, until="settings")
    run_stage(workspace, "audit", "")
    report = read_report(workspace.folder("audit"))
    figure = report.figures["low_credibility"]["w"]
    assert (report.waived, figure.status, figure.value) == (["low_credibility"], "waived", 10 - 3)


def test_a_large_build_is_sampled_but_its_exact_checks_are_not(public, monkeypatch):
    monkeypatch.setattr(run, "SAMPLE", 10)
    monkeypatch.setattr(inspection, "_STUDIED_PAGES", 1)
    report = run.audit(TierReader(public)).report
    assert report.figures["attack_classifier"]["buried"].items
    assert 10 <= report.sampled_questions <= 11 < report.questions
    assert report.figures["trust_first"]["all"].items == report.sampled_questions
    assert report.figures["answer_in_question"]["all"].items == report.questions


def test_wrong_use_exits_2(public, tmp_path, capsys):
    assert main(["audit", str(public), "--waive", "luck"]) == 2
    assert "unknown bound 'luck'" in capsys.readouterr().err
    assert main(["audit", str(tmp_path)]) == 2
    assert "not a release" in capsys.readouterr().err


def test_a_report_of_a_newer_format_is_refused(tmp_path):
    (tmp_path / "report.json").write_text('{"format_version": 2}')
    with pytest.raises(SynthwebError, match="another version"):
        read_report(tmp_path)
