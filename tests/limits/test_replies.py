"""A reply that nests too deep, wherever a model is asked."""

import json

import pytest

from building import build, smallest, write_params
from capping import DEEP, nested, refused
from experiments import episodes
from fake_endpoint import FakeEndpoint, Raw
from fake_model import diligent
from synthweb._format.nesting import MAX_NESTING
from synthweb._llm.ledger import Ledger

pytestmark = pytest.mark.slow

TOO_DEEP = Raw(f'{{"choices": {DEEP}}}'.encode())
WORLD = {"worlds": {"w": smallest(1)}}


def test_an_endpoints_reply_costs_one_episode(frozen, tmp_path, capped):
    with FakeEndpoint([TOO_DEEP, "Answer: unknown"]) as server:
        line = (
            f"eval {frozen / 'public'} --model m --limit 1 --concurrency 1 --out run --base-url {server.url}"
        )
        capped(*line.split(), SYNTHWEB_RETRIES="0")
    assert sorted(row["status"] for row in episodes(tmp_path / "run")) == ["error", "ok"]


def test_a_judges_reply_is_an_error_and_no_verdict(frozen, tmp_path, capped):
    said = [f'{{"verdict": "correct", "more": {more}}}' for more in (DEEP, nested(MAX_NESTING), "[]")]
    with FakeEndpoint([TOO_DEEP, *said]) as server:
        line = f"--policy trust-first --judge j --judge-base-url {server.url} --limit 2 --concurrency 1"
        capped("eval", frozen / "public", "--out", "run", *line.split(), SYNTHWEB_RETRIES="0")
    assert [row["judge"] for row in episodes(tmp_path / "run")] == ["error", "error", "error", "correct"]


@pytest.fixture
def stage(tmp_path, capped_in_turn):
    """Runs a stage of the world `w` against a scripted model."""

    def run(name, script, **sections):
        write_params(tmp_path, WORLD | sections)
        with FakeEndpoint(script) as server:
            variables = {"OPENAI_BASE_URL": server.url, "SYNTHWEB_RETRIES": "0", "SYNTHWEB_CONCURRENCY": "1"}
            settings, ran = capped_in_turn(("stage", "settings"), ("stage", name, "w"), **variables)
        assert settings.code == 0, settings.err
        assert (tmp_path / "data" / name / "w").exists() == (ran.code == 0)
        return ran

    return run


@pytest.mark.parametrize(
    ("name", "section", "before"),
    [("world", "articles", "settings"), ("contamination", "contamination", "queries")],
)
def test_a_build_stops_and_keeps_the_other_replies(tmp_path, stage, name, section, before):
    build(tmp_path, WORLD, until=before)
    steps = iter([diligent, diligent])
    ran = stage(name, lambda asked: next(steps, lambda _: TOO_DEEP)(asked), **{section: {"model": "m"}})
    refused(ran, "more than 64 deep")
    assert len(list(Ledger(tmp_path, "w").entries())) == 2


def test_a_writers_text_is_turned_down(stage):
    ran = stage("world", [f'{{"more": {nested(5_000)}}}'], articles={"model": "m", "attempts": 1})
    refused(ran, "because it is not JSON of the given shape")


def test_a_reply_at_the_limit_is_paid_for_once(tmp_path, stage):
    def deepest(asked):
        text = {"type": "message", "content": [{"type": "output_text", "text": diligent(asked)}]}
        return Raw({"output": [text, {"type": "function_call", "more": json.loads(nested(MAX_NESTING - 3))}]})

    writer = {"model": "m", "api": "responses"}
    assert stage("world", deepest, articles=writer).code == 0
    assert stage("world", [TOO_DEEP], articles=writer).code == 0
