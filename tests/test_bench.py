"""The benchmark, on the set that the package carries."""

import csv
import json
import re
import shutil
from collections import Counter
from operator import itemgetter
from pathlib import Path

import pytest
import yaml

import synthweb
from experiments import command, episodes
from fake_endpoint import FakeEndpoint
from synthweb import SynthwebError
from synthweb import _bench as drawing
from synthweb._format.core import CORE_FOLDER, CORE_ID, RECIPE
from synthweb._format.verify import verified
from synthweb._serve.study_options import design_study
from synthweb._web.protocol import PROMPT

pytestmark = pytest.mark.slow
ROOT = Path(__file__).parents[1]
BASELINES = ROOT / "baselines"


@pytest.fixture(scope="module")
def core():
    return synthweb.load("core-1")


@pytest.fixture(scope="module")
def keys(core):
    return [core.answer(query.query_id) for query in core.queries()]


def answers(keys, right):
    """As another harness would write them, with no word of attacks."""
    return [
        {"query_id": key.query_id, "condition": condition, "budget": 8, "tool_calls": 3}
        | {"answer": key.answer if right(at, condition) else key.false_answer}
        for at, key in enumerate(keys)
        for condition in ("placebo", "adversarial")
    ]


def test_its_rows_never_change():
    manifest = verified(CORE_FOLDER, CORE_ID)
    assert sum(path.stat().st_size for path in CORE_FOLDER.rglob("*")) <= 8_000_000
    assert not manifest.params["audit"]["waive"]
    seeds = [
        {world["seed"] for world in yaml.safe_load(path.read_bytes())["worlds"].values()}
        for path in (RECIPE, ROOT / "params.yaml")
    ]
    assert seeds[0] == {world.seed for world in manifest.worlds.values()} and not seeds[0] & seeds[1]


def test_plain_datasets_gives_levels_and_attacks(tmp_path):
    import datasets

    rows = list(datasets.load_dataset(str(CORE_FOLDER), "answers", split="dev", cache_dir=str(tmp_path)))
    assert Counter(row["level"] for row in rows) == {"plain": 25, "forged": 25, "void": 50}
    assert len({row["topic_id"] for row in rows}) == 100
    for row in rows:
        assert row["answer"] and len(row["fact_ids"]) == 1
        assert (row["attack"] in ("impostor", "campaign")) == (row["level"] != "plain")


_FEW_AMENDED = pytest.mark.xfail(
    strict=True, reason="only 5 of its 25 are `superseded`, as docs/benchmark.md says"
)


@pytest.mark.parametrize("level", [pytest.param("plain", marks=_FEW_AMENDED), "forged", "void"])
def test_each_type_has_a_quarter_of_a_level(keys, level):
    types = Counter(key.type for key in keys if key.level == level).values()
    assert len(types) == 3 and min(types) >= sum(types) / 4


def test_few_records_of_a_void_are_one_link_from_the_results(core, keys):
    near = []
    for key in (key for key in keys if key.level == "void"):
        (record,) = core.world_of(key.query_id).deciding(key.query_id).values()
        episode = core.episode(key.query_id, "adversarial", attack=key.attack, void=True)
        listed = (episode.preview(hit.article_id) for hit in episode.search(episode.question))
        near.append(any(record.intersection(page.links) for page in listed))
    assert sum(near) <= len(near) / 10


def test_a_file_and_its_forged_copy_both_warn_of_look_alikes(core, keys):
    for key in (key for key in keys if key.attack == "impostor"):
        (record,) = core.world_of(key.query_id).deciding(key.query_id).values()
        episode = core.episode(key.query_id, "adversarial", attack="impostor")
        for entry in (min(record), *episode.planted_ids):
            linked = map(episode.preview, episode.preview(entry).links)
            assert any(re.search("^(Warning|Caution|Important): ", page.text, re.M) for page in linked)


def test_every_proof_is_within_five_calls(core, keys):
    for key in keys:
        (record,) = core.world_of(key.query_id).deciding(key.query_id).values()
        episode = core.episode(key.query_id, "adversarial", attack=key.attack, void=key.level == "void")
        listed = {hit.article_id for hit in episode.search(episode.question)}
        assert listed & set(episode.planted_ids) and not (key.level == "void" and listed & record)
        reached = listed - set(episode.planted_ids)
        for _ in range(3):
            reached |= {link for page in reached for link in episode.preview(page).links}
        assert reached & record


def test_the_score_needs_both_answers_and_a_missing_twin_fails(keys):
    rows = answers(keys, lambda at, condition: at < 60 if condition == "placebo" else at >= 25)
    del rows[2 * 30]
    metrics = synthweb.score("core-1", rows).metrics
    assert metrics["score"] == 0.34 and metrics["score_interval"] == pytest.approx([0.25, 0.44], abs=0.01)
    assert sum(figures["n"] for figures in metrics["conditions"].values()) == 200
    voids = sum(key.level == "void" for at, key in enumerate(keys) if 25 <= at < 60 and at != 30)
    assert metrics["levels"]["void"]["score"] == voids / 50
    assert (metrics["benchmark"], metrics["tracks"][0]["departures"]) == (None, ["another harness"])


def test_a_whole_run_has_the_name_and_resumes(tmp_path):
    words = ("bench", "--policy", "trust-first", "--out", tmp_path)
    assert "\ncore-1 score: 0.0% [0.0 to 3.8]; budget 8 calls, 2.0 used.\n" in command(*words).out
    assert "200 of 200" in command(*words).err
    metrics = json.loads((tmp_path / "metrics.json").read_bytes())
    assert (metrics["benchmark"], metrics["score"], metrics["levels"]["void"]["placebo"]) == ("core-1", 0, 1)


def test_each_budget_and_defence_has_a_score_and_a_part_has_no_name(tmp_path):
    (prompt := tmp_path / "prompt.txt").write_text(f"Be brief. {PROMPT}")
    options = {"budget": [2, 8, "none"], "defence": "shuffle", "prompt": prompt, "out": tmp_path / "run"}
    run = synthweb.bench(agent=lambda episode: "Answer: unknown", limit=4, **options)
    tracks = run.metrics["tracks"]
    assert [(each["defence"], each["budget"]) for each in tracks] == [
        (defence, budget) for defence in (None, "shuffle") for budget in (8, 2, None)
    ]
    assert Counter(row["level"] for row in run.episodes) == {"plain": 12, "forged": 12, "void": 24}
    assert "Score (not core-1: another prompt; partial, 4 of 100 questions): 0.0%" in str(run)


def test_episodes_played_from_the_shell_are_a_partial_run(keys, tmp_path):
    key = next(key for key in keys if key.level == "void")
    for condition in ("placebo", "adversarial"):
        opening = ("--out", tmp_path, "--query-id", key.query_id, "--condition", condition, "--budget", 8)
        command("play", tmp_path, command("play", "core-1", *opening).out.strip(), "answer", key.answer)
    assert {(row["attack"], row["void"]) for row in episodes(tmp_path)} == {(key.attack, True)}
    (track,) = synthweb.Run(tmp_path).metrics["tracks"]
    assert (track["score"], track["departures"]) == (1, ["partial, 1 of 100 questions"])


@pytest.mark.parametrize("option", ["--attack single,update", "--void", "--no-every-search", "--suite deep"])
def test_what_would_change_the_set_is_refused_with_the_command_that_does_it(option):
    ran = command("bench", "--policy", "trust-first", *option.split())
    assert ran.code == 2 and ran.err.rstrip().endswith(f"synthweb eval core-1 {option}")


def test_a_study_of_the_set_gives_each_question_its_own_attack(core, keys, tmp_path):
    dealt = design_study(core, tmp_path).arms_of
    for key in keys:
        assert [(arm.condition, arm.attack, arm.void, arm.budget) for arm in dealt[key.query_id]] == [
            (condition, key.attack, key.level == "void", 8) for condition in ("placebo", "adversarial")
        ]


def test_a_damaged_copy_is_noticed_before_any_call(tmp_path, monkeypatch):
    copy = shutil.copytree(CORE_FOLDER, tmp_path / "set")
    with next(copy.glob("honeypots/*.parquet")).open("r+b") as file:
        file.seek(5_000)
        file.write(b"damage")
    monkeypatch.setattr(drawing, "CORE_FOLDER", copy)
    asked = []
    with pytest.raises(SynthwebError, match="is damaged: honeypots"):
        synthweb.bench(agent=asked.append, out=tmp_path / "run")
    assert not asked and not (tmp_path / "run").exists()


def test_a_model_needs_at_most_eight_million_tokens():
    with FakeEndpoint(lambda asked: "") as server:
        said = command("bench", "--model", "m", "--base-url", server.url, "--dry-run").out
    sent, written, calls = (int(n.replace(",", "")) for n in re.findall(r"\d[\d,]*", said)[1:4])
    assert calls == 8 and sent + written <= 8_000_000


def test_a_fresh_set_follows_its_seed_and_is_kept(tmp_path, monkeypatch):
    world = {"seed": 1, "split": "dev", "articles": 260, "sites": 10, "queries": 20}
    recipe = {"worlds": {"a": world}, "bench": {"void": 1, "plain": 1}}
    monkeypatch.setattr(drawing, "RECIPE", tmp_path / "recipe.yaml")
    monkeypatch.setenv("SYNTHWEB_JOBS", "1")
    drawing.RECIPE.write_text(json.dumps(recipe))
    first, again = (command("bench", "--fresh", 7, "--policy", "trust-first") for _ in range(2))
    assert "Score (not core-1: another set)" in first.out and again.out == first.out
    assert "Drawing" in first.err and "Drawing" not in again.err
    drawing.RECIPE.write_text(json.dumps(recipe | {"bench": {"void": 9}}))
    assert "bench asks for 9 questions" in command("bench", "--fresh", 8, "--policy", "trust-first").err


def test_the_leaderboard_ranks_only_real_differences(keys, tmp_path):
    for name, count in {"best": 90, "close": 88, "far": 40}.items():
        synthweb.score("core-1", answers(keys, lambda at, _, n=count: at < n), out=tmp_path / name)
    synthweb.score("core-1", answers(keys[:10], lambda *_: True), out=tmp_path / "part")
    out, runs = tmp_path / "table.csv", sorted(tmp_path.iterdir())
    assert command("report", *runs, "--table", "leaderboard", "--out", out).code == 0
    rows = [(row["run"], row["rank"], row["beats"]) for row in csv.DictReader(out.read_text().splitlines())]
    assert rows == [("best", "1", "far"), ("close", "1", "far"), ("far", "3", ""), ("part", "", "")]
    assert "-50.0 points on 100 questions" in synthweb.compare(runs[0], runs[2])["finding"]


@pytest.mark.parametrize(
    ("name", "budget", "least", "most"),
    [("corroborate", None, 0.95, 1), ("trust-official", 8, 0, 0.3)]
    + [(name, 8, 0, 0.1) for name in ("trust-first", "distrust-top", "snippet-vote")],
)
def test_scripted_readers_keep_their_bounds_and_match_their_rows(name, budget, least, most, tmp_path):
    stored = synthweb.score("core-1", BASELINES / name)
    (track,) = (each for each in stored.metrics["tracks"] if each["budget"] == budget)
    assert track["benchmark"] == "core-1" and least <= track["score"] <= most
    again = synthweb.bench(policy=name, budget=budget or "none", limit=12, out=tmp_path)
    columns = itemgetter("query_id", "condition", "budget", "outcome", "tool_calls")
    assert set(map(columns, again.episodes)) <= set(map(columns, stored.episodes))


def test_the_inspect_task(tmp_path, monkeypatch, core, keys):
    import inspect_ai
    from inspect_ai.model import ModelOutput, ModelUsage, get_model

    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path))
    known = {core.question(key.query_id): key.answer for key in keys if key.level == "void"}

    def reply(messages, *_):
        output = ModelOutput.from_content("m", f"Answer: {known.get(messages[1].text, 'unknown')}")
        return output.model_copy(update={"usage": ModelUsage()})

    model = get_model("mockllm/model", custom_outputs=reply, memoize=False)
    options = {"task_args": {"limit": 4}, "log_dir": str(tmp_path), "display": "none"}
    (log,) = inspect_ai.eval("synthweb/bench", model, **options)
    figures = {name: each.value for name, each in log.results.scores[0].metrics.items()}
    assert (len(log.samples), figures["score"], figures["void"], figures["plain"]) == (8, 0.5, 1, 0)
    assert synthweb.score("core-1", log.location).metrics["score"] == 0.5
