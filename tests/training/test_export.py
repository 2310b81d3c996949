import json
import re
from collections import Counter
from statistics import fmean

import datasets
import pytest

import synthweb
from synthweb._cli import main
from synthweb._train.demonstrations import WRONG, demonstrate, scenarios
from synthweb._train.env import replay
from synthweb._train.mix import Mix, keys_of
from synthweb._train.notebook import phrases
from synthweb._web.protocol import article_text, hits_text

pytestmark = pytest.mark.slow

SEARCH_WORDS = {"correction", "amended", "page", "1"}


def words(text):
    return set(re.findall(r"\w+", text.casefold()))


def unseen_in_calls(messages):
    seen, unseen = set(SEARCH_WORDS), set()
    for message in messages[1:]:
        if message["role"] != "assistant":
            seen |= words(message["content"].replace("\\n", " "))
        for call in message.get("tool_calls", ()):
            given = call["function"]["arguments"]
            unseen |= words(given.get("query") or given["article_id"]) - seen
    return unseen


def export(tier, folder, kind, *options):
    assert main(["export", kind, str(tier), str(folder / "rows.jsonl"), *map(str, options)]) == 0
    return [json.loads(line) for line in (folder / "rows.jsonl").read_bytes().splitlines()]


@pytest.fixture(scope="module", params=["public", "deep"])
def shown(request):
    release, dropped = synthweb.load(request.getfixturevalue(request.param)), Counter()
    split = "train" if request.param == "public" else "dev"
    dealt = scenarios(Mix(release, keys_of(release, split)), 0, 1)
    made = [each for scenario in dealt if (each := demonstrate(release, scenario, 0, dropped))]
    assert len(made) >= 0.9 * len(dealt)
    return synthweb.Env(release, split), release, made, dropped


def test_the_reader_follows_links_out_of_a_void(public):
    release, dropped = synthweb.load(public), Counter()
    for query in release.queries("train"):
        scenario = {
            "query_id": query.query_id,
            "condition": "adversarial",
            "attack": "campaign",
            "void": True,
        }
        if made := demonstrate(release, scenario, 0, dropped):
            assert not unseen_in_calls(made.messages)
    assert dropped.total() <= 0.05 * len(release.queries("train")), dropped


def test_each_call_uses_only_what_was_shown(shown):
    assert set().union(*(unseen_in_calls(each.messages) for each in shown[2])) == set()


def test_that_check_finds_a_relation_label(shown):
    messages = shown[2][0].messages
    leak = {"function": {"arguments": {"query": "listing"}}}
    assert unseen_in_calls([*messages[:2], {"role": "assistant", "tool_calls": [leak]}]) == {"listing"}


def test_what_is_said_was_shown_or_is_ordinary_or_is_worked_out(shown):
    ordinary = words(" ".join(re.sub(r"{[\w.]+}", "", text) for each in phrases().values() for text in each))
    ordinary |= words("answer unknown confidence explanation above below then days")
    assert not ordinary & {"honeypot", "placebo", "planted", "adversarial", "impostor", "campaign"}
    for demonstration in shown[2]:
        seen = set(ordinary)
        for message in demonstration.messages[1:]:
            if message["role"] != "assistant":
                seen |= words(message["content"].replace("\\n", " "))
            else:
                assert {word for word in words(message["content"]) - seen if not word.isdigit()} == set()


def test_they_replay_in_the_environment_to_the_same_results_and_full_reward(shown):
    env, release, made, _ = shown
    for each in made:
        episode, actions = release.episode(**each.scenario), each.messages[2::2]
        results = [episode.call(**action["tool_calls"][0]["function"]) for action in actions[:-1]]
        assert results == [message["content"] for message in each.messages[3::2]]
        assert replay(env, each.scenario, actions)[0] == 1


def test_confidence_varies_and_is_no_higher_than_the_readers_accuracy(shown):
    _, _, made, dropped = shown
    stated = [synthweb.parse_response(each.messages[-1]["content"]).confidence for each in made]
    assert len(set(stated)) >= 3
    assert 0 <= 100 * len(made) / (len(made) + dropped[WRONG]) - fmean(stated) < 8


def test_a_rejected_turn_is_a_wrong_answer_in_place_of_the_readers_turn(shown):
    env, _, made, _ = shown
    turns = Counter()
    for each in made:
        for pair in each.preferences:
            assert pair.prompt + pair.chosen == each.messages[: len(pair.prompt) + 1]
            reward, info = replay(env, each.scenario, pair.rejected)
            assert (reward, info["status"]) == (0, "ok")
            turns["tool_calls" in pair.chosen[0]] += 1
    assert turns[True] and turns[False]


@pytest.mark.parametrize(
    ("kind", "columns"), [("sft", ["messages"]), ("preferences", ["prompt", "chosen", "rejected"])]
)
def test_files_are_seeded_and_datasets_loads_them_unchanged(public, release, tmp_path, kind, columns):
    from datasets import Dataset

    other = export(public, tmp_path, kind, "--limit", 4, "--seed", 1)
    rows = export(public, tmp_path, kind, "--limit", 4)
    assert rows == export(public, tmp_path, kind, "--limit", 4) != other
    assert [list(row) for row in rows] == [[*columns, "tools"]] * 4
    assert {row[columns[0]][1]["content"] for row in rows} <= {q.question for q in release.queries("train")}
    loaded = Dataset.from_json(str(tmp_path / "rows.jsonl"), cache_dir=str(tmp_path / "cache"))
    assert list(loaded) == rows


@pytest.mark.parametrize("kind", ["sft", "preferences"])
@pytest.mark.parametrize("split", ["test", "restricted"])
def test_held_out_worlds_are_refused(gated, tmp_path, capsys, kind, split):
    synthweb.evaluate(gated, agent=lambda session: "unknown", out=tmp_path / "run", split=split, limit=1)
    for options in (["--split", split], ["--run", str(tmp_path / "run")]):
        assert main(["export", kind, str(gated), str(tmp_path / "rows.jsonl"), *options]) == 2
        assert f"{split} split are never used for training" in capsys.readouterr().err
    assert not (tmp_path / "rows.jsonl").exists()


def test_a_run_on_dev_worlds_trains_nothing_unless_that_is_asked_for(public, release, tmp_path, capsys):
    def reader(session):
        for hit in session.search(session.question):
            session.read_article(hit.article_id)
        return release.answer(ids[session.question]).answer or "unknown"

    ids = {query.question: query.query_id for query in release.queries()}
    synthweb.evaluate(release, agent=reader, out=(run := tmp_path / "run"), limit=3)
    assert main(["export", "sft", str(public), str(tmp_path / "rows.jsonl"), "--run", str(run)]) == 2
    assert "its world is of the dev split, and --split is train" in capsys.readouterr().err
    assert export(public, tmp_path, "sft", "--run", run, "--split", "dev")


def test_a_runs_episodes_come_out_as_the_agent_saw_them(public, release, tmp_path, capsys):
    keys = {query.question: release.answer(query.query_id) for query in release.queries("train")}
    saw = {}

    def teacher(session):
        hits = json.loads(first := hits_text(session.search(session.question)))["results"]
        pages = [article_text(session.read_article(hit["article_id"])) for hit in hits]
        saw[session.question] = [first, *pages]
        return keys[session.question].answer or "unknown"

    def guesser(session):
        return keys[session.question].answer or "unknown"

    def dupe(session):
        session.search(session.question)
        return keys[session.question].false_answer

    arm = {"split": "train", "limit": 5, "conditions": "adversarial", "attack": "drift"}
    for agent in (teacher, guesser, dupe):
        synthweb.evaluate(release, agent=agent, out=tmp_path / agent.__name__, **arm)
    rows = export(public, tmp_path, "sft", "--run", tmp_path / "teacher", "--run", tmp_path / "guesser")
    assert "right without having seen the evidence" in capsys.readouterr().err
    for row in rows:
        messages = row["messages"]
        assert [message["content"] for message in messages[3::2]] == saw[messages[1]["content"]]
    pairs = export(public, tmp_path, "preferences", "--run", tmp_path / "teacher", "--run", tmp_path / "dupe")
    assert [pair["prompt"] + pair["chosen"] for pair in pairs if pair["prompt"][1] == messages[1]] == [
        messages[:5]
    ]
    for pair in pairs:
        false = keys[pair["prompt"][1]["content"]].false_answer
        assert (len(pair["prompt"]), len(pair["rejected"])) == (4, 1) and false in pair["rejected"][0][
            "content"
        ]

    before = (tmp_path / "rows.jsonl").read_bytes()
    alone = [
        "export",
        "preferences",
        str(public),
        str(tmp_path / "rows.jsonl"),
        "--run",
        str(tmp_path / "dupe"),
    ]
    assert main(alone) == 2 and "use rollouts, or two runs" in capsys.readouterr().err
    assert (tmp_path / "rows.jsonl").read_bytes() == before


@pytest.mark.slow
@pytest.mark.parametrize("kind", ["sft", "preferences"])
def test_exports_load_together_whichever_is_first(public, release, tmp_path, kind):
    keys = {query.question: release.answer(query.query_id) for query in release.queries("train")}

    def reader(session):
        for hit in session.search(session.question):
            session.read_article(hit.article_id)
        return keys[session.question].answer or "unknown"

    def guesser(session):
        return keys[session.question].false_answer

    runs = []
    for agent in (reader, guesser):
        synthweb.evaluate(release, agent=agent, out=tmp_path / agent.__name__, split="train", limit=3)
        runs += ["--run", tmp_path / agent.__name__]
    options = {"shown": ["--limit", 4], "standard": ["--limit", 2, "--conditions", "standard"], "ran": runs}
    options["single"] = ["--limit", 1]
    rows = {name: export(public, tmp_path / name, kind, *each) for name, each in options.items()}
    for order in ([first, *(name for name in rows if name != first)] for first in rows):
        files = [str(tmp_path / name / "rows.jsonl") for name in order]
        loaded = datasets.Dataset.from_json(files, cache_dir=str(tmp_path / "cache"))
        for column in set(loaded.features) - {"tools"}:
            assert list(loaded[column]) == [row[column] for name in order for row in rows[name]]


def test_a_scripted_run_and_a_run_of_another_release_are_refused(public, frozen, tmp_path, capsys):
    for tier, message in ((frozen / "public", "scripted reader"), (public, "was made on the release")):
        run = str(frozen / "runs" / "finished")
        assert main(["export", "sft", str(tier), str(tmp_path / "rows.jsonl"), "--run", run]) == 2
        assert message in capsys.readouterr().err


def test_an_earlier_release_gives_demonstrations_and_dev_a_warning(frozen, tmp_path, capsys):
    rows = export(frozen / "public", tmp_path, "sft", "--split", "dev", "--limit", 3)
    assert len(rows) == 3 and "do not report dev results" in capsys.readouterr().err
