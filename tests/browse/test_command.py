"""`synthweb browse`: its options, and the rules of where it listens."""

import socket

import pytest

import synthweb
from browsing import client
from synthweb._cli import main
from synthweb._errors import SynthwebError
from synthweb._run.open_run import OpenRun
from synthweb._serve.runs import load_runs


@pytest.fixture
def served(monkeypatch):
    """What the command would serve, and where, with nothing left running."""
    calls = []
    monkeypatch.setattr("synthweb._serve.app.serve", lambda app, at: calls.append((app, at.getsockname())))
    return calls


@pytest.mark.parametrize(
    ("options", "front"),
    [([], "Worlds"), (["--study", "{}", "--questions", "2"], "Your code"), (["--episodes", "{}"], "Nothing")],
)
def test_each_server_answers_on_loopback(public, tmp_path, served, capsys, options, front):
    assert main(["browse", str(public), "--port", "0", *(word.format(tmp_path) for word in options)]) == 0
    [(app, (host, port))] = served
    assert host == "127.0.0.1"
    assert f"http://127.0.0.1:{port}/" in capsys.readouterr().err
    assert front in client(app).get("/").text


@pytest.mark.slow
@pytest.mark.parametrize(
    ("options", "said"),
    [
        ("--limit 5", "--limit needs --study"),
        ("--runs {}", "is not a run"),
        ("--study {} --questions 999", "share no topic"),
        ("--study {} --split test", "is gated"),
        ("--study {} --attack nonsense", "unknown attack 'nonsense'"),
        ("--study {} --questions 1 --dose 9", "use a dose"),
        ("--study {} --questions 2 --attention-checks 3", "--attention-checks"),
        ("--study {} --completion-url done.html", "--completion-url is"),
        ("--study {} --budget 4,8", "one --budget"),
        ("--study {} --conditions closed_book", "has no closed_book"),
    ],
)
def test_bad_options_stop_it_before_anything_is_written(public, tmp_path, served, capsys, options, said):
    assert main(["browse", str(public), "--port", "0", *options.format(tmp_path / "run").split()]) == 2
    assert said in capsys.readouterr().err
    assert (served, list(tmp_path.iterdir())) == ([], [])


def test_a_port_in_use_is_named(public, served, capsys):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        assert main(["browse", str(public), "--port", str(taken.getsockname()[1])]) == 2
    assert "choose another --port" in capsys.readouterr().err


def test_gated_answers_stay_on_loopback(gated, tmp_path, served, capsys):
    assert main(["browse", str(gated), "--host", "127.0.0.2", "--port", "0"]) == 2
    assert "loopback only" in capsys.readouterr().err
    OpenRun(tmp_path, synthweb.load(gated), "play", "nobody")
    assert len(load_runs([tmp_path])) == 1
    with pytest.raises(SynthwebError, match="loopback only"):
        load_runs([tmp_path], "127.0.0.2")


def test_it_answers_only_to_its_own_name_and_its_own_forms(release, web):
    assert web.get("/", headers={"Host": "localhost:9000"}).status_code == 200
    assert web.get("/", headers={"Host": "elsewhere.example"}).status_code == 421
    order = {"query_id": release.queries(world="dev")[0].query_id}
    assert web.post("/episodes", json=order, headers={"Origin": "http://127.0.0.1"}).status_code == 201
    assert (
        web.post("/episodes", json=order, headers={"Origin": "http://elsewhere.example"}).status_code == 403
    )
    assert "default-src 'none'" in web.get("/").headers["Content-Security-Policy"]
