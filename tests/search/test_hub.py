"""`load("OWNER/NAME")` with the real client, against a stand-in for the Hub on loopback."""

import hashlib
import json
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import unquote, urlsplit

import pytest
from huggingface_hub import constants

import synthweb
from synthweb import SynthwebError

COMMIT = "c" * 40


def blob_id(content):
    return hashlib.sha1(b"blob %d\0%s" % (len(content), content)).hexdigest()


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        path, files = unquote(urlsplit(self.path).path), self.server.files
        if "/datasets/o/n/" not in f"{path}/":
            return self.send(b"{}", 404, {"X-Error-Code": "RepoNotFound"})
        _, revision, *name = [*path.partition("/o/n")[2].split("/")[1:], "", ""]
        if revision not in ("", "main", "v1", COMMIT):
            return self.send(b"{}", 404, {"X-Error-Code": "RevisionNotFound"})
        if "/tree/" in path:
            listing = [
                {"type": "file", "path": name, "size": len(content), "oid": blob_id(content)}
                for name, content in files.items()
            ]
            return self.send(json.dumps(listing).encode())
        if path.startswith("/api/"):
            info = {"id": "o/n", "sha": COMMIT, "siblings": [{"rfilename": name} for name in files]}
            return self.send(json.dumps(info).encode())
        if self.server.gated:
            return self.send(b"{}", 401, {"X-Error-Code": "GatedRepo"})
        name = "/".join(filter(None, name))
        self.server.fetched.append(name)
        return self.send(files[name], 200, {"X-Repo-Commit": COMMIT, "ETag": blob_id(files[name])})

    do_HEAD = do_GET

    def send(self, body, status=200, headers=None):
        self.send_response(status)
        for name, value in {"Content-Length": len(body), **(headers or {})}.items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(body * (self.command == "GET"))

    def log_message(self, *_):
        pass


@pytest.fixture
def hub(frozen, tmp_path, monkeypatch):
    tier = frozen / "public"
    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        server.files = {
            p.relative_to(tier).as_posix(): p.read_bytes() for p in tier.rglob("*") if p.is_file()
        }
        server.gated, server.fetched = False, []
        url = f"http://127.0.0.1:{server.server_port}"
        monkeypatch.setattr(constants, "ENDPOINT", url)
        monkeypatch.setattr(
            constants, "HUGGINGFACE_CO_URL_TEMPLATE", url + "/{repo_id}/resolve/{revision}/{filename}"
        )
        monkeypatch.setattr(constants, "HF_HUB_CACHE", str(tmp_path / "hub"))
        monkeypatch.setattr(constants, "HF_HUB_DISABLE_IMPLICIT_TOKEN", True)
        monkeypatch.setattr(constants, "HF_HUB_DISABLE_TELEMETRY", True)
        monkeypatch.setattr(constants, "HF_HUB_OFFLINE", False)
        monkeypatch.chdir(tmp_path)
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        yield server
        server.shutdown()


@pytest.mark.slow
def test_a_published_tier_is_fetched_once_and_used(hub, frozen, monkeypatch):
    hub.files["notes.txt"] = b"no part of the tier"
    local, fetched = synthweb.load(frozen / "public"), synthweb.load("o/n", revision="v1")
    assert fetched.release_id == local.release_id
    assert fetched.search("dev", "record") == local.search("dev", "record")
    assert "notes.txt" not in hub.fetched
    hub.fetched.clear()
    assert synthweb.load("o/n").release_id == local.release_id
    assert not hub.fetched
    monkeypatch.setattr(constants, "HF_HUB_OFFLINE", True)
    assert synthweb.load("o/n", revision="v1").release_id == local.release_id


@pytest.mark.slow
def test_an_altered_file_is_refused(hub):
    hub.files["protocol.json"] += b" "
    with pytest.raises(SynthwebError, match=r"protocol\.json is altered"):
        synthweb.load("o/n")


def test_another_dataset_is_not_downloaded(hub):
    del hub.files["manifest.json"]
    with pytest.raises(SynthwebError, match="no tier of synthweb"):
        synthweb.load("o/n")
    assert not hub.fetched


def test_what_cannot_be_fetched_is_explained(hub, tmp_path):
    hub.gated = True
    (tmp_path / "data").mkdir()
    for name, revision, message in [
        ("o/n", None, "is gated.*HF_TOKEN"),
        ("o/n", "v9", "no revision 'v9'"),
        ("o/other", None, "nor a dataset on the Hub"),
        ("data/typo", None, "Name a tier"),
        (tmp_path, "v1", "is for a tier on the Hub"),
    ]:
        with pytest.raises(SynthwebError, match=message):
            synthweb.load(name, revision=revision)
