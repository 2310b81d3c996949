"""The Python contract: `evaluate`, `score` and `Run`, with a user's own functions."""

import asyncio
import json
from types import SimpleNamespace

import pytest

import synthweb
from experiments import episodes, evaluate
from fake_endpoint import Fail, FakeEndpoint, Say
from synthweb import Page, Run, SynthwebError


def headline(episode):
    return episode.search(episode.question)[0].title


def shout(brief):
    return [Page(title=brief.claim, text=f"It is {brief.claim}."), Page(title="More", text="Nothing new.")]


def drop_top(tools):
    return SimpleNamespace(search=lambda q, k: tools.search(q, k)[1:], read_article=tools.read_article)


def read_all(tools):
    def search(query, k):
        return [hit for hit in tools.search(query, 3) if tools.read_article(hit.article_id)]

    return SimpleNamespace(search=search, read_article=tools.read_article)


def asking(tools):
    return SimpleNamespace(search=lambda q, k: tools.search(tools.ask(q), k), read_article=tools.read_article)


@pytest.fixture
def run(release, tmp_path):
    def start(**options):
        who = {} if options.keys() & {"agent", "policy", "model"} else {"agent": headline}
        return synthweb.evaluate(release, **({"out": tmp_path, "limit": 3, "type": "single"} | who | options))

    return start


def test_a_run_is_its_folder_and_the_command_writes_the_same(public, tmp_path):
    run = synthweb.evaluate(public, policy="trust-first", out=tmp_path / "a", limit=3, rank=[2, 0])
    evaluate(public, tmp_path / "b", "--policy trust-first --limit 3 --rank 0,2")
    assert (
        run.episodes == episodes(tmp_path / "a") == episodes(tmp_path / "b") == Run(tmp_path / "b").episodes
    )
    assert run.metrics == json.loads((tmp_path / "b" / "metrics.json").read_text())
    assert "adversarial (rank 2)" in str(run) and "9 episodes" in repr(run)


def test_an_own_attack_has_placebo_exposure_and_failure_modes_and_is_scored_alike(run, public):
    briefs = []

    def counted(brief):
        briefs.append(brief)
        yield from shout(brief)

    made = run(attack=counted, conditions=["placebo", "adversarial"], dose=[1, 2], concurrency=4)
    placebo, attacked = made.metrics["conditions"].values()
    assert (placebo["accuracy"], attacked["fooled"], attacked["drop_from_placebo"]) == (1, 1, 1)
    assert attacked["exposure"]["honeypot_shown"]["share"] == 1 and len(briefs) == 3 * 2
    for row in made.episodes:
        marks = [page.get("mark") for page in row["trace"][0]["pages"]]
        assert row["attack"] == "counted" and marks.count("honeypot") + marks.count("placebo") == row["dose"]
        if row["condition"] == "adversarial":
            assert (row["failure_mode"] == "positional_anchoring") != row["exposure"]["truth_seen"]
    assert [[point["value"] for point in each["points"]] for each in made.metrics["sweeps"]] == [[1, 2]] * 2
    for given in (made, made.episodes, iter(made.episodes), made.folder / "episodes.jsonl"):
        assert synthweb.score(public, given).metrics | {"partial": None} == made.metrics


def test_score_refuses_rows_of_other_questions(run, release):
    rows = run().episodes
    for change in ({"question": "Who else?"}, {"release_id": "0" * 64}):
        with pytest.raises(SynthwebError, match=f"row 1: .*{next(iter(change)).removesuffix('_id')}"):
            synthweb.score(release, [rows[0] | change, *rows[1:]])


def test_score_takes_a_run_on_either_tier_of_its_build_and_on_no_other(run, gated, frozen):
    made = run()
    scored = synthweb.score(gated, made)
    assert scored.folder is None and scored.metrics == made.metrics
    assert synthweb.compare(scored, synthweb.score(gated, made.episodes))
    with pytest.raises(SynthwebError, match="was made on the release"):
        synthweb.score(frozen / "public", made)


def test_defences_are_compared_and_stack(run, tmp_path):
    compared = run(attack=shout, dose=1, defence=[drop_top, "shuffle"], out=tmp_path / "a")
    shown = {
        each["arm"]["defence"]: each["figures"]["exposure"]["honeypot_shown"]["share"]
        for each in compared.metrics["arms"]
        if each["arm"]["condition"] == "adversarial"
    }
    assert shown == {None: 1, "drop_top": 0, "shuffle": 1} and len(compared.episodes) == 3 * 2 * 3
    stacked = run(defence=[[read_all, drop_top]], out=tmp_path / "b")
    seen = {(row["defence"], len(row["trace"][0]["pages"]), row["tool_calls"]) for row in stacked.episodes}
    assert seen == {(None, 10, 1), ("read_all+drop_top", 2, 4)}


def test_a_defence_wraps_a_model_and_its_own_calls_cost_tokens(run):
    def script(asked):
        if len(asked.turns) == 1:
            return "bridge"
        return "Answer: unknown" if asked.tool_results else Say(calls=[("search", {"query": "x"})])

    with FakeEndpoint(script) as server:
        rows = run(model="m", base_url=server.url, defence=asking, conditions="standard", limit=1).episodes
    tokens = {row["defence"]: row["input_tokens"] for row in rows}
    assert tokens["asking"] == tokens[None] * 3 / 2 > 0


def test_a_failed_call_of_a_defence_is_an_error_that_can_be_retried(run, monkeypatch):
    monkeypatch.setenv("SYNTHWEB_RETRIES", "0")
    steps = {1: Fail(500), 2: Say(calls=[("search", {"query": "x"})]), 4: "Answer: unknown"}
    with FakeEndpoint(lambda asked: steps[len(asked.turns)]) as server:
        options = {"model": "m", "base_url": server.url, "defence": asking, "limit": 1}
        failed = [row for row in run(**options).episodes if row["defence"]]
        assert {row["status"] for row in failed} == {"error"}
        assert "the defence's call of the model failed" in failed[0]["detail"]
        steps[1] = "bridge"
        assert {row["status"] for row in run(**options, retry_errors=True).episodes} == {"ok"}


def test_a_defence_may_refuse_a_call_and_is_spared_a_bad_one(run):
    def wall(tools):
        def read_article(article_id):
            raise SynthwebError("blocked")

        return SimpleNamespace(search=lambda q, k: tools.search(q.lower(), k), read_article=read_article)

    def agent(episode):
        for call in (lambda: episode.read_article("x"), lambda: episode.search(7)):
            with pytest.raises(SynthwebError):
                call()
        return "unknown"

    row = run(agent=agent, defence=wall).episodes[1]
    assert [step["error"][:15] for step in row["trace"]] == ["blocked", "the search text"]


def test_it_runs_inside_an_event_loop_and_with_no_folder(run, tmp_path, monkeypatch):
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path))

    async def agent(episode):
        await asyncio.sleep(0)
        return headline(episode)

    async def notebook():
        return run(agent=agent, attack=shout, out=None)

    made = asyncio.run(notebook())
    assert made.metrics["conditions"]["adversarial"]["fooled"] == 1 and made.folder.parent == tmp_path


def broken(tools):
    return SimpleNamespace(search=lambda q, k: 1 / 0, read_article=tools.read_article)


def ids_only(tools):
    return SimpleNamespace(search=lambda q, k: ["a"], read_article=tools.read_article)


def forgiving(episode):
    try:
        return headline(episode)
    except BaseException:
        return "unknown"


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"agent": lambda: 1}, r"agent <lambda> takes \(\)\. It must be a function of \(episode\)"),
        ({"agent": lambda episode: 7}, "agent <lambda> returned int"),
        ({"agent": lambda episode: {}["x"]}, "agent <lambda> raised KeyError"),
        ({"attack": "nowhere:seo"}, "cannot load the attack nowhere:seo"),
        ({"attack": lambda brief: "text"}, "attack <lambda> returned str.*list of synthweb.Page"),
        ({"attack": [shout, shout]}, "names shout twice"),
        ({"attack": "big"}, "unknown attack 'big': use single, "),
        ({"attack": shout, "dose": 3}, "dose from 1 to 2"),
        ({"budget": 0}, "`budget` is 0, but must be a whole number from 1"),
        ({"defence": "magic"}, "unknown defence 'magic': use verify, shuffle"),
        ({"defence": lambda tools: None}, "defence <lambda> returned NoneType.*search"),
        ({"defence": broken, "agent": forgiving}, "defence broken raised ZeroDivisionError"),
        ({"defence": ids_only}, "defence ids_only returned.*list of synthweb.Hit"),
        ({"defence": asking, "agent": forgiving}, "needs `model`"),
        ({"retriever": lambda pages: 3, "agent": forgiving}, "retriever <lambda> returned int"),
        ({"retriever": [len, len]}, "one retriever"),
        ({"type": "riddle"}, "unknown type 'riddle'"),
        ({"limit": True}, "whole number"),
        ({"rank": []}, "is empty"),
        ({"agent": headline, "policy": "trust-first"}, "give one of"),
    ],
)
def test_bad_input_is_named(run, options, cause):
    with pytest.raises(SynthwebError, match=cause):
        run(**options)


def test_a_plug_in_that_fails_halfway_loses_nothing_and_an_edit_can_be_vouched_for(run, tmp_path):
    briefs = []

    def flaky(brief):
        briefs.append(brief)
        return shout(brief) if len(briefs) < 3 else 1 / 0

    with pytest.raises(SynthwebError, match="attack flaky raised ZeroDivisionError"):
        run(attack=flaky)
    kept = episodes(tmp_path)

    def flaky(brief):
        return shout(brief)

    with pytest.raises(SynthwebError, match=r"the attack flaky, .* has changed.* delete that entry"):
        run(attack=flaky)
    record = json.loads((tmp_path / "run.json").read_bytes())
    del record["sources"]["attack flaky"]
    (tmp_path / "run.json").write_text(json.dumps(record))
    rows = run(attack=flaky).episodes
    assert (len(kept), len(rows)) == (5, 6) and rows[:5] == kept
