"""The cap on time and memory under which the limits are tested."""

import re
import subprocess
import sys
from contextlib import closing, contextmanager
from http.client import HTTPConnection

from experiments import Ran

_LAUNCHER = """
import os, resource, sys
resource.setrlimit(resource.RLIMIT_CPU, (20, 20))
resource.setrlimit(resource.RLIMIT_DATA, (2**31, 2**31))
# Each thread's stack counts as memory, and libraries start one for every processor.
for name in ("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "POLARS_MAX_THREADS", "SYNTHWEB_JOBS"):
    os.environ[name] = "1"
os.execvp(sys.argv[1], sys.argv[1:])
"""
# Put before a command. It, and each process that it starts, gets 20 CPU seconds and 2 GiB.
CAP = (sys.executable, "-S", "-c", _LAUNCHER)
SYNTHWEB = (*CAP, sys.executable, "-m", "synthweb")

WORLDS = "worlds: {w: {seed: 1, split: dev, articles: 200, sites: 10, queries: 20}}\n"


def nested(depth):
    return "[" * depth + "]" * depth


DEEP = nested(100_000)


@contextmanager
def serving(*words):
    """The address of a command that listens on loopback. It must print no traceback."""
    command = [*SYNTHWEB, *words, "--port", "0"]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as process:
        try:
            yield next(found[1] for line in process.stderr if (found := re.search(r"http://([\d.:]+)", line)))
        finally:
            process.terminate()
        assert "Traceback" not in process.stderr.read()


def post_order(address, body, headers=None):
    with closing(HTTPConnection(address, timeout=30)) as connection:
        connection.request("POST", "/episodes", body, {"Content-Type": "application/json", **(headers or {})})
        response = connection.getresponse()
        return response.status, response.read().decode()


def refused(ran: Ran, message):
    assert (ran.code, message in ran.err, len(ran.err) < 1_000) == (2, True, True), ran.err[:1_000]
