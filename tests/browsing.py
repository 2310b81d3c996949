"""A visitor to `synthweb browse`, without a browser or with a real server for one."""

import re
import socket
import threading
import time
from contextlib import contextmanager
from html import unescape

import uvicorn
from starlette.testclient import TestClient

from synthweb._run.open_run import OpenRun
from synthweb._serve.app import episodes_app, study_app
from synthweb._serve.study import Reception, open_study
from synthweb._serve.study_options import design_study

HOSTILE = "<script>alert(1)</script><img src=x onerror=alert(1)>\"'&{{7*7}}"
ANSWER = {"answer": "unknown", "confidence": "40", "explanation": "I found nothing."}


def client(app):
    return TestClient(app, base_url="http://127.0.0.1")


def links(html, within=None):
    """Every link, or those in the first element that has the class `within`, up to the end of its list."""
    if within:
        html = re.search(rf'class="{within}".*?</[ou]l>', html, re.DOTALL)[0]
    return [unescape(href) for href in re.findall(r'<a [^>]*?href="([^"#]+)"', html)]


def words(html):
    return " ".join(unescape(re.sub(r"<[^>]+>", " ", html)).split())


def address(base, page):
    return base + page.url.removeprefix("https://")


def episodes_site(folder, release):
    return episodes_app(release, OpenRun(folder, release, "play", "browser"))


@contextmanager
def study_site(folder, release, codes=(), reception=None, **options):
    design = design_study(release, folder, **options)
    with open_study(folder, release, design, "people", reception or Reception(codes)) as study:
        yield study, study_app(study)


@contextmanager
def serving(app, port=0):
    with socket.create_server(("127.0.0.1", port)) as listener:
        origin = f"http://127.0.0.1:{listener.getsockname()[1]}"
        server = uvicorn.Server(uvicorn.Config(app, log_level="warning", timeout_graceful_shutdown=1))
        thread = threading.Thread(target=server.run, args=([listener],))
        thread.start()
        while thread.is_alive() and not server.started:
            time.sleep(0.01)
        try:
            yield origin
        finally:
            server.should_exit = True
            thread.join()
