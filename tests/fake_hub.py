"""A stand-in on loopback for the Hub, as far as `publish` uses it."""

import base64
import json
import threading
from contextlib import contextmanager
from http.server import HTTPServer

from fake_endpoint import JsonHandler

# For a client in another process. Telemetry would fetch a list from the real Hub.
CLIENT_VARIABLES = {"HF_TOKEN": "hf_stand_in", "HF_HUB_OFFLINE": "0", "HF_HUB_DISABLE_TELEMETRY": "1"}


class Handler(JsonHandler):
    def do_GET(self):
        hub = self.server
        if hub.repository is None:
            return self.send({"error": "not found"}, 404, {"X-Error-Code": "RepoNotFound"})
        return self.send(
            {"id": "o/n", "siblings": [{"rfilename": name} for name in hub.files], **hub.repository}
        )

    def do_POST(self):
        hub, body = self.server, self.rfile.read(int(self.headers["Content-Length"]))
        hub.writes.append(self.path)
        if hub.broken and self.path.endswith(hub.broken):
            return self.send({"error": "try later"}, 400)
        if hub.refusal:
            return self.send({"error": "not yours"}, hub.refusal)
        if self.path.endswith("/repos/create"):
            private = json.loads(body)["visibility"] == "private"
            hub.repository = {"private": private and hub.obeys, "gated": False}
            return self.send({"url": f"{hub.url}/datasets/o/n"})
        if self.path.endswith("/settings") and hub.obeys:
            hub.repository |= json.loads(body)
        if "/preupload/" in self.path:
            files = json.loads(body)["files"]
            return self.send(
                {
                    "files": [
                        {"path": f["path"], "uploadMode": "regular", "shouldIgnore": False} for f in files
                    ]
                }
            )
        if "/commit/" in self.path:
            for line in map(json.loads, body.splitlines()):
                if line["key"] == "file":
                    hub.files[line["value"]["path"]] = base64.b64decode(line["value"]["content"])
                elif line["key"] == "deletedFile":
                    del hub.files[line["value"]["path"]]
            return self.send(
                {"commitUrl": f"{hub.url}/datasets/o/n/commit/{'a' * 40}", "commitOid": "a" * 40}
            )
        return self.send({})

    do_PUT = do_POST

    def send(self, document, status=200, headers=None):
        self._send(status, json.dumps(document).encode(), headers or {})


@contextmanager
def stand_in_hub():
    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        server.url = f"http://127.0.0.1:{server.server_port}"
        server.repository, server.files, server.writes = None, {}, []
        server.obeys, server.broken, server.refusal = True, None, None
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        try:
            yield server
        finally:
            server.shutdown()
