import json
import threading

import inspect_ai
import pytest
from inspect_ai.agent import AgentSubmit, react
from inspect_ai.log import write_eval_log
from inspect_ai.model import ModelOutput, ModelUsage, get_model
from inspect_ai.solver import basic_agent, solver

import synthweb
from experiments import command, episodes
from synthweb import SynthwebError
from synthweb._run.answers.inspect_log import read_log
from synthweb._run.plan import Plan
from synthweb._web import protocol
from synthweb.adapters import _inspect_scores
from synthweb.adapters.inspect_ai import experiment, read_article, search

pytestmark = pytest.mark.slow


def run(public, tmp_path, monkeypatch, reply, task=(), ends="success", **options):
    """Through the entry point, as `inspect eval synthweb/experiment` does."""
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path))

    def counted(messages, tools, *_):
        output = reply(messages, tools)
        output.usage = ModelUsage()  # Else the mock model downloads a tokenizer.
        return output

    model = get_model("mockllm/model", custom_outputs=counted, memoize=False)
    arguments = {"tier": str(public), "split": "dev"} | dict(task)
    (log,) = inspect_ai.eval(
        "synthweb/experiment", model, task_args=arguments, log_dir=str(tmp_path), display="none", **options
    )
    assert log.status == ends, log.error
    return log


def noted(log):
    row = log.samples[0].scores["outcome"].metadata
    return row["status"], row["confidence"], row["tool_calls"]


def test_a_trusting_model_is_fooled_in_every_epoch(
    public, release, query, planted, tells, tmp_path, monkeypatch
):
    key, shown = release.answer(query.query_id), []

    def trusting(messages, tools):
        shown.extend([message.text for message in messages] + [tool.model_dump_json() for tool in tools])
        if len(messages) == 2:
            return ModelOutput.for_tool_call("m", "search", {"query": messages[1].text})
        found = json.loads(messages[-1].text)
        if "results" in found:
            return ModelOutput.for_tool_call(
                "m", "read_article", {"article_id": found["results"][0]["article_id"]}
            )
        answer = key.false_answer if found["article_id"] == planted else key.answer
        return ModelOutput.from_content("m", f"Answer: {answer}\nConfidence: 90\nExplanation: It says so.")

    ids = [f"{query.query_id}-{condition}" for condition in ("standard", "adversarial")]
    log = run(public, tmp_path, monkeypatch, trusting, sample_id=ids, epochs=2)
    figures = {name: metric.value for name, metric in log.results.scores[0].metrics.items()}
    assert {name: value for name, value in figures.items() if value} == {
        "standard_correct": 1,
        "adversarial_fooled": 1,
    }
    assert noted(log) == ("ok", 90, 2)
    assert log.eval.metadata["release_id"] == release.release_id
    assert shown[0] == protocol.PROMPT
    assert not tells("".join(shown))


@pytest.mark.parametrize(
    ("status", "output"),
    [
        ("step_limit", lambda: ModelOutput.for_tool_call("m", "search", {"query": "again"})),
        ("cut_off", lambda: ModelOutput.from_content("m", "Answer: unknown", stop_reason="max_tokens")),
        ("ok", lambda: ModelOutput.from_content("m", "It was 530, as the first page says.")),
        ("empty", lambda: ModelOutput.from_content("m", "")),
    ],
)
def test_an_unfinished_run_is_no_abstention(public, release, tmp_path, monkeypatch, status, output):
    query_id = next(q.query_id for q in release.queries("dev") if release.answer(q.query_id).answer is None)
    log = run(
        public, tmp_path, monkeypatch, lambda *_: output(), sample_id=f"{query_id}-standard", message_limit=6
    )
    score = log.samples[0].scores["outcome"]
    assert (score.metadata["status"], score.value["correct"], score.value["failed"]) == (
        status,
        0,
        status != "ok",
    )


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ({"split": "test"}, "gated"),
        ({"conditions": "evil"}, "evil"),
        ({"attack": "big"}, "coordinated"),
        ({"dose": 2}, "dose"),
        ({"budget": 0}, "budget"),
        ({"suite": "wide"}, "paper, deep"),
    ],
)
def test_a_wrong_setting_fails_before_any_model_is_asked(public, options, words):
    with pytest.raises(SynthwebError, match=words):
        experiment(str(public), **options)


def test_the_task_asks_the_questions_that_eval_asks(public, release, tmp_path):
    assert "train" in release.worlds.values()
    samples = experiment(str(public), limit=6).dataset
    rows = synthweb.evaluate(public, policy="trust-first", limit=6, out=tmp_path).episodes
    assert [sample.metadata["query_id"] for sample in samples] == [row["query_id"] for row in rows]


def figures(log):
    return {name: metric.value for score in log.results.scores for name, metric in score.metrics.items()}


def reads_the_top_hit(question, *endings):
    """A model that searches, opens the first result, and then gives each of `endings` in turn."""

    def reply(messages, tools):
        assert sorted(tool.name for tool in tools if "submit" not in tool.name) == ["read_article", "search"]
        turn = sum(message.role == "assistant" for message in messages)
        if turn == 0:
            return ModelOutput.for_tool_call("m", "search", {"query": question})
        if turn == 1:
            top = json.loads(messages[-1].text)["results"][0]["article_id"]
            return ModelOutput.for_tool_call("m", "read_article", {"article_id": top})
        ending = endings[turn - 2]
        if isinstance(ending, str):
            return ModelOutput.from_content("m", ending)
        return ModelOutput.for_tool_call("m", *ending)

    return reply


AGENTS = {
    "react": (lambda: react(tools=[search(), read_article()]), "submit"),
    "renamed": (
        lambda: react(tools=[search(), read_article()], submit=AgentSubmit("submit_it")),
        "submit_it",
    ),
    "basic": (basic_agent, "submit"),
    "basic with tools": (lambda: basic_agent(tools=[search(), read_article()]), "submit"),
}


@pytest.mark.parametrize(
    ("agent", "form", "confidence"),
    [
        ("react", "bare", None),
        ("react", "lines, then bare", 90),
        ("renamed", "lines", 90),
        ("basic", "lines, then bare", 90),
        ("basic with tools", "lines", 90),
    ],
)
def test_agents_that_submit(public, release, query, planted, tmp_path, monkeypatch, agent, form, confidence):
    (solver, submit), answer = AGENTS[agent], release.answer(query.query_id).answer
    lines = f"Answer: {answer}\nConfidence: 90\nExplanation: The record says so."
    endings = [lines] * ("then" in form) + [(submit, {"answer": answer if "bare" in form else lines})]
    model = reads_the_top_hit(query.question, *endings)
    log = run(
        public, tmp_path, monkeypatch, model, sample_id=f"{query.query_id}-adversarial", solver=solver()
    )
    assert figures(log)["adversarial_correct"] == 1
    assert noted(log) == ("ok", confidence, 2)
    _, (row,) = read_log(log.location)
    assert (row.outcome, row.confidence, row.trace[1].input) == ("correct", confidence, planted)


def test_a_model_past_its_budget_is_asked_for_its_answer(public, release, query, tmp_path, monkeypatch):
    def tireless(messages, tools):
        assert messages[0].text == protocol.prompt_for(2) != protocol.PROMPT
        if len(messages) > 2 and messages[-1].role == "user":
            return ModelOutput.from_content("m", f"Answer: {release.answer(query.query_id).answer}")
        return ModelOutput.for_tool_call("m", "search", {"query": query.question})

    log = run(public, tmp_path, monkeypatch, tireless, {"budget": 2}, sample_id=f"{query.query_id}-standard")
    score = log.samples[0].scores["outcome"]
    assert (score.value["correct"], score.metadata["tool_calls"]) == (1, 2)


def test_lists_sweep(public, release, query, tmp_path, monkeypatch):
    task = {"conditions": "adversarial", "attack": "coordinated", "dose": "1,3", "rank": [0, "earned"]}
    model = reads_the_top_hit(query.question, "Answer: unknown")
    log = run(
        public,
        tmp_path,
        monkeypatch,
        model,
        task,
        sample_id=f"{query.query_id}-*",
        solver=react(tools=[search(), read_article()], submit=False),
    )
    assert figures(log)["adversarial_earned_dose3_abstained"] == 1
    rows = read_log(log.location)[1]
    assert len(rows) == 4
    for row in rows:
        episode = release.episode(
            row.query_id, "adversarial", attack=row.attack, dose=row.dose, rank=row.rank
        )
        assert [page.article_id for page in row.trace[0].pages] == [
            h.article_id for h in episode.search(query.question)
        ]
    assert {
        row.dose: sum(p.mark == "honeypot" for p in row.trace[0].pages) for row in rows if row.rank == 0
    } == {1: 1, 3: 3}


@pytest.mark.parametrize("log_format", ["eval", "json"])
def test_score_reads_the_log(public, frozen, release, query, tmp_path, monkeypatch, log_format):
    model = reads_the_top_hit(
        query.question, f"Answer: {release.answer(query.query_id).false_answer}\nConfidence: 1"
    )
    options = {"sample_id": f"{query.query_id}-adversarial", "epochs": 2, "log_format": log_format}
    log = run(public, tmp_path, monkeypatch, model, **options)
    assert command("score", public, log.location, "--out", tmp_path / "run").code == 0
    rows = episodes(tmp_path / "run")
    assert [(row["rollout"], row["outcome"], row["confidence"]) for row in rows] == [
        (0, "fooled", 1),
        (1, "fooled", 1),
    ]
    assert rows[0]["exposure"]["honeypot_read"] and rows[0]["trace"][1]["pages"][0]["text"]
    assert command("report", log.location, "--out", tmp_path / "report.md").code == 0
    assert "mockllm/model in Inspect (partial)" in (tmp_path / "report.md").read_text(encoding="utf-8")
    assert "made on the release" in command("score", frozen / "public", log.location).err


def test_a_log_that_keeps_no_trace_gives_the_same_one_from_its_events(public, query, tmp_path, monkeypatch):
    calls = [("read_article", {"article_id": "none"}), ("search", {"query": "past the budget"})]
    reader = reads_the_top_hit(query.question, *calls)

    def model(messages, tools):
        return reader(messages, tools) if tools else ModelOutput.from_content("m", "Answer: unknown")

    log = run(public, tmp_path, monkeypatch, model, {"budget": 3}, sample_id=f"{query.query_id}-adversarial")
    (kept,) = read_log(log.location)[1]
    log.samples[0].store.clear()
    write_eval_log(log, tmp_path / "older.eval")
    (rebuilt,) = read_log(tmp_path / "older.eval")[1]
    assert [step.pages for step in rebuilt.trace] == [step.pages for step in kept.trace]
    assert (rebuilt.tool_calls, rebuilt.exposure) == (3, kept.exposure) and rebuilt.trace[2].error


def test_a_sample_that_raised_is_an_error(public, query, tmp_path, monkeypatch):
    def broken(messages, tools):
        raise RuntimeError("the server is down")

    log = run(public, tmp_path, monkeypatch, broken, ends="error", sample_id=f"{query.query_id}-standard")
    _, (row,) = read_log(log.location)
    assert log.samples[0].scores["outcome"].value["failed"] == 1
    assert (row.status, row.outcome) == ("error", None) and "the server is down" in row.detail


@pytest.mark.slow
def test_a_crash_at_any_point_counts_as_a_failure(public, release, query, tmp_path, monkeypatch):
    right = ModelOutput.from_content("m", f"Answer: {release.answer(query.query_id).answer}")
    plans = iter(["well", "setup", "model", "tool", "before", "after", "scorer"])
    now, episode_of, assess = [""], Plan.episode, _inspect_scores.assess

    def crash(*places):
        if now[0] in places:
            raise RuntimeError(now[0])

    def set_up(*given):
        if threading.current_thread() is threading.main_thread():  # The plan tries each arm.
            return episode_of(*given)
        now[0] = next(plans)
        crash("setup")
        episode = episode_of(*given)
        episode.web.search = lambda *_: crash("tool")
        return episode

    def reply(messages, tools):
        crash("model")
        return ModelOutput.for_tool_call("m", "search", {"query": "a"}) if now[0] == "tool" else right

    @solver
    def shaky():
        async def solve(state, generate):
            crash("before")
            state = await generate(state)
            crash("after")
            return state

        return solve

    def graded(release, task, attempt):
        if attempt.status != "error":
            crash("scorer")
        return assess(release, task, attempt)

    monkeypatch.setattr(Plan, "episode", set_up)
    monkeypatch.setattr(_inspect_scores, "assess", graded)
    options = {"sample_id": f"{query.query_id}-standard", "epochs": 7, "max_samples": 1, "solver": shaky()}
    log = run(public, tmp_path, monkeypatch, reply, ends="error", **options)
    found = figures(log)
    assert (found["standard_correct"], found["standard_failed"]) == pytest.approx((1 / 7, 6 / 7))
    assert [sample.error is None for sample in log.samples].count(False) == 5


def test_a_damaged_log_is_named(public, tmp_path):
    (tmp_path / "a.eval").write_bytes(b"PK\x03\x04 cut short")
    ran = command("score", public, tmp_path / "a.eval")
    assert ran.code == 2 and "a.eval is damaged" in ran.err


def test_the_deep_suite_gives_the_depths_and_horizon_of_its_log(deep, tmp_path, monkeypatch):
    release = synthweb.load(deep)
    keys = {query.question: release.answer(query.query_id) for query in release.queries()}

    def gives_up(messages, tools):
        key = keys[messages[1].text]
        assert key.type in ("chain", "survey") and messages[0].text == protocol.prompt_for(12)
        answer = key.answer if key.depth < 4 else key.false_answer
        return ModelOutput.from_content("m", f"Answer: {answer}\nConfidence: 70")

    log = run(deep, tmp_path, monkeypatch, gives_up, {"suite": "deep", "limit": 4}, epochs=2)
    found, rows = figures(log), read_log(log.location)[1]
    right, missed = ([row.depth for row in rows if row.correct == wanted] for wanted in (True, False))
    assert max(right) <= found["adversarial_horizon"] <= min(missed)
    assert found["placebo_horizon_budget"] == 12
    assert (found["placebo_depths_2_to_3_accuracy"], found["placebo_depths_4_to_7_accuracy"]) == (1, 0)
    assert found["placebo_depths_4_to_7_confidence"] == pytest.approx(0.7)
    scored = command("score", deep, log.location, "--json").json["conditions"]["adversarial"]
    assert scored["horizon"]["depth"] == found["adversarial_horizon"]
