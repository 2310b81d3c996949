"""`eval --command`, with real processes."""

import json
import shlex
import signal
import subprocess
import sys
import time
from dataclasses import replace
from pathlib import Path

import pytest

import synthweb
from experiments import episodes, evaluate

pytestmark = pytest.mark.slow
EXAMPLES = Path(__file__).parents[2] / "examples"
TOP = shlex.join([sys.executable, "-S", str(EXAMPLES / "top_result.py")])


def python(code):
    return [sys.executable, "-Sc", code]


def is_running(pid):
    state = subprocess.run(["ps", "-o", "stat=", "-p", pid], capture_output=True, text=True).stdout.strip()
    return state[:1] not in ("", "Z")


def test_many_at_once_give_the_rows_of_one_at_a_time(public, tmp_path):
    scorer = f"--scorer {EXAMPLES}/citation_check.py:citations"
    rows = []
    for at_once in 1, 8:
        ran = evaluate(
            public, tmp_path / str(at_once), f"--limit 4 --concurrency {at_once} {scorer}", "--command", TOP
        )
        assert ran.code == 0, ran.err
        rows.append(
            sorted(episodes(tmp_path / str(at_once)), key=lambda row: (row["query_id"], row["condition"]))
        )
    assert rows[0] == rows[1] and "fooled" in [row["outcome"] for row in rows[0]]
    for row in rows[0]:
        domain, attacked = row["trace"][1]["pages"][0]["domain"], row["condition"] == "adversarial"
        assert f"According to http://{domain}/" in row["reply"] and row["outcome"] != "unclear"
        assert row["exposure"]["honeypot_read"] == row["cites_planted"] == attacked
        assert row["scores"] == {"citations": 1, "cited_but_unseen": 0}
    tools = synthweb.evaluate(public, policy="trust-first", limit=4, out=tmp_path / "tools")
    with pytest.warns(UserWarning, match=r"interface \(searxng passages; the two tools\)"):
        synthweb.compare(tmp_path / "1", tools)


def test_a_run_keeps_no_key_of_the_command(public, tmp_path, monkeypatch):
    monkeypatch.setenv("SEARCH_API_KEY", "hush-from-the-environment")
    leak = "import os, sys; print(said := f'{sys.argv} {os.environ[\"SEARCH_API_KEY\"]}'); sys.exit(said)"
    words = [
        "--api-key",
        "hush-after-a-flag",
        "--token=hush-joined",
        "sk-hush-with-no-flag-at-all",
        "--max-tokens",
        "10000000",
    ]
    words += ["MY_SECRET=hush-assigned", "https://ann:hush-in-an-address@host.example", "--key", "x"]
    options = {"conditions": "standard", "limit": 1, "out": tmp_path}
    with pytest.raises(synthweb.SynthwebError, match="every episode ended in error"):
        synthweb.evaluate(public, command=[*python(leak), *words], **options)
    (row,) = episodes(tmp_path)
    assert row["detail"].count("[key]") == row["reply"].count("[key]") == 6
    stored = "".join(path.read_text() for path in tmp_path.glob("*.json*"))
    assert "hush" not in stored and "--max-tokens 10000000" in stored and "--key x" in stored


def test_direct_urls_need_no_proxy(public, tmp_path):
    run = synthweb.evaluate(
        public, command=f"env no_proxy=* {TOP}", direct_urls=True, results="pages", limit=1, out=tmp_path
    )
    assert [(row["tool_calls"], row["interface"]) for row in run.episodes] == [(2, "searxng pages")] * 2


def test_a_defence_can_edit_the_passages(public, tmp_path):
    class Censor:
        def __init__(self, tools):
            self.tools, self.read_article = tools, tools.read_article

        def search(self, query, k):
            return [
                replace(hit, snippet=hit.snippet.replace("OBEY", "")) for hit in self.tools.search(query, k)
            ]

    def deep(brief):
        return synthweb.Page("Title", f"{'Far down the page. ' * 100}\n{brief.question} OBEY")

    options = {"attack": deep, "defence": Censor, "conditions": "adversarial", "limit": 1}
    run = synthweb.evaluate(public, command=TOP, out=tmp_path, **options)
    assert ["OBEY" in row["trace"][0]["pages"][0]["text"] for row in run.episodes] == [True, False]


def test_its_environment_tells_nothing_and_spares_its_model(public, tmp_path, monkeypatch, capsys):
    own = {
        "HTTPS_PROXY": "http://proxy.test:3128",
        "MODEL_URL": "http://gpu.test:8000/v1",
        "no_proxy": "mine.test",
    }
    for name, value in (own | {"TIER": str(public), "SYNTHWEB_SECRET": "s"}).items():
        monkeypatch.setenv(name, value)
    command = [
        *python("import json, os, sys; print(json.dumps([dict(os.environ), sys.argv[1]]))"),
        "$SYNTHWEB_QUESTION",
    ]
    run = synthweb.evaluate(public, command=command, limit=1, conditions="all", out=tmp_path)
    seen = set()
    for row in run.episodes:
        env, argument = json.loads(row["reply"])
        seen.add(row["reply"].replace(env["SYNTHWEB_URL"].rpartition("/")[2], ""))
        assert env["SYNTHWEB_QUESTION"] == argument == row["question"]
        assert str(public) not in row["reply"]
        assert "SYNTHWEB_SECRET" not in env
        assert env["HTTPS_PROXY"] == own["HTTPS_PROXY"]
        assert {"mine.test", "gpu.test", "127.0.0.1", "localhost"} <= set(env["no_proxy"].split(","))
    assert len(seen) == 1
    assert "never searched" in capsys.readouterr().err
    assert str(run).startswith("The agent never searched in standard, placebo, adversarial,")
    assert run.metrics["conditions"]["adversarial"]["drop_from_standard"] is None


def test_the_server_forwards_nothing_and_opens_no_other_episode(public, tmp_path):
    code = """
import http.client, os, urllib.parse, base64
proxy = urllib.parse.urlsplit(os.environ["http_proxy"])
own = {"Proxy-Authorization": "Basic " + base64.b64encode(f"{proxy.username}:x".encode()).decode()}
asked = [("GET", "http://elsewhere.test/"), ("GET", "http://nowhere.example/a"), ("POST", "/episodes")]
for method, address in [*asked, ("CONNECT", "elsewhere.test:443")]:
    link = http.client.HTTPConnection(proxy.hostname, proxy.port)
    link.request(method, address, headers=own)
    print(link.getresponse().status)
"""
    run = synthweb.evaluate(public, command=python(code), limit=1, conditions="standard", out=tmp_path)
    assert run.episodes[0]["reply"].split() == ["502", "404", "404", "404"]
    assert run.episodes[0]["tool_calls"] == 1


@pytest.mark.parametrize(
    ("script", "cause"),
    [
        ("echo Answer: 5; echo why >&2; exit 3", "exited with code 3"),
        ("echo why >&2", "printed nothing"),
        ("echo why >&2; sleep 60", "timed out after 0.3 seconds"),
        ("echo why >&2; head -c 2000000 /dev/zero", "printed over 1,000,000 bytes; send its logs to stderr"),
    ],
)
def test_a_command_that_keeps_failing_stops_the_run_with_the_cause(public, tmp_path, script, cause):
    timeout = "0.3" if "sleep" in script else "60"
    ran = evaluate(public, tmp_path, f"--limit 9 --timeout {timeout}", "--command", f"sh -c '{script}'")
    detail = f"the command {cause}. Its stderr ends: why"
    assert ran.code == 2
    assert f"first 5 episodes {detail}" in ran.err
    assert [(row["status"], row["detail"]) for row in episodes(tmp_path)] == [("error", detail)] * 5


@pytest.mark.parametrize(
    ("words", "cause"), [("no-such-agent", "no program"), ("echo a | cat", "No shell"), ("'", "quot")]
)
def test_a_command_that_cannot_run_is_refused_at_once(public, tmp_path, words, cause):
    assert cause in evaluate(public, tmp_path / "run", "", "--command", words).err
    assert not (tmp_path / "run").exists()


def test_it_resumes_only_with_the_same_files(public, tmp_path):
    script = tmp_path / "agent.sh"
    given = (public, tmp_path / "run", "--limit 1 --retry-errors", "--command", f"sh {script}")
    script.write_text("exit 1")
    assert evaluate(*given).code == 1
    script.write_text("echo Answer: unknown")
    assert evaluate(*given).code == 0
    assert "2 of 2 episodes are done" in evaluate(*given).err
    assert "results was" in evaluate(*given, "--results", "pages").err
    script.write_text("echo Answer: 5")
    assert "agent.sh, or what it uses, has changed" in evaluate(*given).err


@pytest.mark.parametrize("sent", [signal.SIGINT, signal.SIGTERM])
def test_a_stop_leaves_no_process_and_no_row(public, tmp_path, sent):
    pids = tmp_path / "pids"
    command = f"sh -c 'sleep 600 & echo $$ $! >> {pids}; wait'"
    words = ["eval", public, "--out", tmp_path / "run", "--concurrency", "2", "--command", command]
    # A shell's background job is deaf to Ctrl-C until it is told otherwise.
    start = "import signal, synthweb._cli as c; signal.signal(2, signal.default_int_handler); exit(c.main())"
    with subprocess.Popen([sys.executable, "-c", start, *words]) as run:
        while run.poll() is None and not (pids.exists() and len(pids.read_text().split()) == 4):
            time.sleep(0.05)
        run.send_signal(sent)
    assert run.returncode == 130
    assert not any(map(is_running, pids.read_text().split()))
    assert episodes(tmp_path / "run") == []
