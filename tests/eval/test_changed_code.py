"""A run resumes with the code that began it, and with no other."""

import os
import subprocess
import sys
from functools import partial
from types import ModuleType

import pytest

import synthweb
from experiments import episodes
from synthweb import Page, SynthwebError

REPLY = "unknown"


@pytest.fixture
def run(release, tmp_path):
    """Runs two episodes, and takes the last out again."""

    def unfinished(**options):
        synthweb.evaluate(release, out=tmp_path / "run", limit=1, **{"agent": says_it} | options)
        return cut(tmp_path / "run")

    return unfinished


def cut(folder):
    *kept, last = (folder / "episodes.jsonl").read_bytes().splitlines(keepends=True)
    (folder / "episodes.jsonl").write_bytes(b"".join(kept))
    return len(kept) + bool(last)


def says(reply, episode):
    return reply


def says_it(episode):
    return REPLY


def in_module(source, **names):
    """As in a notebook, where a function has no file."""
    module = ModuleType("mine")
    vars(module).update(names)
    exec(source, vars(module))
    return module


def closure(reply):
    return {"agent": lambda episode: reply}


def default(reply):
    return {"agent": lambda episode, reply=reply: reply}


def bound(reply):
    return {"agent": partial(says, reply)}


def body(reply):
    return {"agent": in_module(f"def answer(episode): return {reply!r}").answer}


def its_global(reply):
    return {"agent": in_module("def answer(episode): return REPLY", REPLY=reply).answer}


def its_helper(reply):
    return {"agent": in_module(f"def aid(): return {reply!r}\ndef answer(episode): return aid()").answer}


def another_module(reply):
    settings = in_module("", REPLY=reply)
    return {"agent": in_module("def answer(episode): return settings.REPLY", settings=settings).answer}


class Agent:
    def __init__(self, reply):
        self.reply = reply

    def answer(self, episode):
        return self.reply


def attribute(reply):
    return {"agent": Agent(reply).answer}


def retriever(reply):
    return {"retriever": lambda pages: lambda text, k: [page["article_id"] for page in pages[: len(reply)]]}


def attack(reply):
    return {"attack": lambda brief: Page(reply, brief.claim)}


@pytest.mark.slow
@pytest.mark.parametrize(
    "make",
    [body, closure, default, bound, its_global, its_helper, another_module, attribute, retriever, attack],
)
def test_changed_code_is_refused_and_the_same_code_goes_on(run, tmp_path, make):
    run(**make("unknown"))
    with pytest.raises(SynthwebError, match=r"has changed.*use another `out`"):
        run(**make("7"))
    assert len(episodes(tmp_path / "run")) == 1
    assert run(**make("unknown")) == 2


@pytest.mark.slow
@pytest.mark.parametrize("kind", ["agent", "command"])
def test_a_module_that_is_imported_later_counts(run, tmp_path, monkeypatch, kind):
    monkeypatch.chdir(tmp_path)
    monkeypatch.syspath_prepend(tmp_path)
    (tmp_path / "program.py").write_text("import aid_of_mine; print(aid_of_mine.REPLY)")
    (tmp_path / "aid_of_mine.py").write_text("from my_folder.settings import REPLY")
    (tmp_path / "my_folder").mkdir()
    (tmp_path / "my_folder/settings.py").write_text("REPLY = 'unknown'")
    function = in_module("def answer(episode):\n    import aid_of_mine\n    return aid_of_mine.REPLY").answer
    options = {"agent": None, kind: function if kind == "agent" else [sys.executable, "-S", "program.py"]}
    assert run(**options) == run(**options) == 2
    (tmp_path / "my_folder/settings.py").write_text("REPLY = '7'")
    with pytest.raises(SynthwebError, match="has changed"):
        run(**options)


def test_the_model_that_the_environment_names_counts_and_its_key_does_not(run, monkeypatch):
    monkeypatch.setenv("SMART_LLM", "small")
    run()
    monkeypatch.setenv("LLM_API_KEY", "renewed")
    run()
    monkeypatch.setenv("SMART_LLM", "large")
    with pytest.raises(SynthwebError, match="model that the environment names"):
        run()


def test_a_cache_or_a_counter_is_no_change(run):
    cache, calls = {}, 0

    def agent(episode):
        nonlocal calls
        calls += 1
        return cache.setdefault(episode.question, "unknown")

    assert [run(agent=agent) for _ in range(3)] == [2, 2, 2] and calls == 4


PROGRAM = """
import functools, logging, sys, threading
from os import environ
import synthweb

WORDS, LOCK, LOG, seen = {"span", "record", "length"}, threading.Lock(), logging.getLogger("mine"), []

class Agent:
    @functools.cache
    def think(self, question):
        return environ.get("REPLY", "unknown")

    def __call__(self, manner, episode):
        with LOCK:
            seen.append(WORDS & set(episode.question.split()))
        LOG.debug(manner)
        return self.think(episode.question)

synthweb.evaluate(sys.argv[1], agent=functools.partial(Agent(), "terse"), out=sys.argv[2], limit=1)
"""


@pytest.mark.slow
def test_the_same_program_goes_on_in_a_new_process(public, tmp_path):
    (program := tmp_path / "program.py").write_text(PROGRAM)
    for seed in "12":
        words = [sys.executable, program, public, tmp_path / "run"]
        subprocess.run(words, env=os.environ | {"PYTHONHASHSEED": seed}, check=True)
        assert cut(tmp_path / "run") == 2
