"""Any program as an agent: a process for each episode, which finds its address in its environment."""

import os
import re
import shlex
import shutil
import signal
import subprocess
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, ExitStack, contextmanager, suppress
from importlib import import_module
from tempfile import TemporaryFile
from threading import Lock, current_thread, main_thread
from typing import IO

from synthweb._errors import SynthwebError
from synthweb._run.results import Attempt
from synthweb._web import choices
from synthweb._web.episode import Episode
from synthweb._web.passages import RESULTS
from synthweb._web.release import Release

DEFAULT_TIMEOUT = 1800
MAX_REPLY_BYTES = 1_000_000
STDERR = " Its stderr ends: "
_STDERR_CHARACTERS = 2_000
_SHELL = "No shell runs it: for pipes or variables, use sh -c '...'."
# A shorter one, such as a local server is given, also occurs in honest text.
_SHORTEST_SECRET = 8
_SECRET_NAME = r"(?:key|token|secret|password)"
_SECRET = re.compile(
    rf"""(?:{_SECRET_NAME}=|(?<!\S)--?[\w-]*{_SECRET_NAME} |Bearer |://[^\s/:@]+:)['"]*([^\s'"@&]+)"""
    r"|\b(sk-[\w-]{16,})",
    re.IGNORECASE,
)
_OWN_HOSTS = ("localhost", "127.0.0.1", "0.0.0.0", "::1")


class Command:
    """`results` and `direct_urls` say what its searches give, and `timeout` is in seconds."""

    host: Callable[[Episode], AbstractContextManager[dict[str, str]]]

    def __init__(
        self, given: object, results: object = None, direct_urls: object = None, timeout: object = None
    ) -> None:
        self.words = _words(given)
        self.results = choices.named("results", results or RESULTS[0], RESULTS)
        self.direct_urls = bool(direct_urls)
        self._timeout = choices.amount("timeout", DEFAULT_TIMEOUT if timeout is None else timeout, 10**6)
        self._running: set[subprocess.Popen[bytes]] = set()
        self._stopped, self._lock = False, Lock()

    def without_secrets(self, text: str) -> str:
        """Runs are shared, so they keep no API key from the command's words or its environment."""
        secrets = {"".join(groups) for groups in _SECRET.findall(" ".join(self.words))}
        secrets |= {value for name, value in os.environ.items() if re.search(f"(?i){_SECRET_NAME}$", name)}
        for secret in sorted(secrets, key=len, reverse=True):
            text = text.replace(secret, "[key]") if len(secret) >= _SHORTEST_SECRET else text
        return text

    @contextmanager
    def serving(self, release: Release) -> Iterator[None]:
        """While it lasts, episodes can be answered. However it ends, no process of theirs is left."""
        self._tier = str(release.reader.folder.resolve())
        with ExitStack() as stack:
            # The server is a layer above this one, so it is loaded as the public face loads its names.
            hosting = import_module("synthweb._serve.app").hosting(release, self.results, self.direct_urls)
            self.host = stack.enter_context(hosting)
            # A child has a session of its own, which these would not reach.
            for each in (signal.SIGTERM, signal.SIGHUP) if current_thread() is main_thread() else ():
                if signal.getsignal(each) == signal.SIG_DFL:
                    stack.callback(signal.signal, each, signal.signal(each, signal.default_int_handler))
            stack.callback(self.stop)
            yield

    def stop(self) -> None:
        with self._lock:
            self._stopped = True
            for process in self._running:
                _kill(process)

    def answer(self, episode: Episode) -> Attempt:
        with TemporaryFile() as out, TemporaryFile() as err, self.host(episode) as own:
            words = [own.get(word[1:], word) if word.startswith("$") else word for word in self.words]
            failure = self._run(words, self._environment(own), out, err, episode)
            out.seek(0)
            reply = self.without_secrets(out.read(MAX_REPLY_BYTES).decode(errors="replace").strip())
            # Cut afterwards, so that no part of a key is left at the start.
            err.seek(max(0, _size(err) - MAX_REPLY_BYTES))
            last = self.without_secrets(err.read(MAX_REPLY_BYTES).decode(errors="replace").strip())
        if reply and not failure:
            return Attempt(reply=reply)
        said = STDERR + last[-_STDERR_CHARACTERS:] if last else ""
        detail = f"the command {failure or 'printed nothing'}.{said}"
        return Attempt(status="error", reply=reply, detail=detail)

    def _run(
        self, words: list[str], env: dict[str, str], out: IO[bytes], err: IO[bytes], episode: Episode
    ) -> str | None:
        """How it failed, if it did. An episode that a stop cuts short gives no row."""
        with self._lock:
            if self._stopped:
                raise KeyboardInterrupt
            try:
                process = subprocess.Popen(
                    words, stdin=subprocess.DEVNULL, stdout=out, stderr=err, env=env, start_new_session=True
                )
            except OSError as error:
                raise SynthwebError(
                    f"cannot start {words[0]}: {error.strerror}. Check its #! line."
                ) from None
            self._running.add(process)
        deadline, code = time.monotonic() + self._timeout, None
        try:
            while code is None and time.monotonic() < deadline:
                with suppress(subprocess.TimeoutExpired):
                    code = process.wait(0.2)
                if self._stopped:
                    raise KeyboardInterrupt
                if _size(out) > MAX_REPLY_BYTES:
                    return f"printed over {MAX_REPLY_BYTES:,} bytes; send its logs to stderr"
                if episode.exceeded or episode.fault:
                    return "was stopped"
        finally:
            with self._lock:
                _kill(process)
                self._running.remove(process)
            process.wait()
        if code is None:
            return f"timed out after {self._timeout:g} seconds"
        return None if code == 0 else f"exited with code {code}" if code > 0 else f"died of signal {-code}"

    def _environment(self, own: dict[str, str]) -> dict[str, str]:
        """Plain HTTP goes to the episode, but for this machine and the hosts that the user has named."""
        env = {
            name: value
            for name, value in os.environ.items()
            if not (
                name.startswith("SYNTHWEB_") or self._tier in value or self._tier == os.path.realpath(value)
            )
        }
        if "http_proxy" in own:
            given = env.get("no_proxy", env.get("NO_PROXY", "")).replace(",", " ").split()
            if "*" in given:
                env = {name: value for name, value in env.items() if not name.lower().endswith("_proxy")}
            named = re.findall(r"http://(?:[^\s/@]*@)?([\w.-]+)", " ".join([*env.values(), *self.words]))
            hosts = (host for host in (*given, *_OWN_HOSTS, *named) if not host.endswith(("*", ".example")))
            env["no_proxy"] = env["NO_PROXY"] = ",".join(dict.fromkeys(hosts))
        return env | own


def _words(given: object) -> list[str]:
    try:
        parts = shlex.split(given) if isinstance(given, str) else given
        words = [os.path.expanduser(word) for word in parts] if isinstance(parts, Sequence) else []  # noqa: PTH111
    except (ValueError, TypeError) as error:
        raise SynthwebError(f"`command` cannot be read: {error}") from None
    if not words:
        raise SynthwebError("`command` must be a program and its arguments, such as 'python my_agent.py'")
    if isinstance(given, str) and (sign := {"|", "&&", "||", ";", "<", ">", "2>&1"}.intersection(words)):
        raise SynthwebError(f"`command` has {min(sign)} in it. {_SHELL}")
    if shutil.which(words[0]) is None:
        raise SynthwebError(f"`command` starts with {words[0]!r}, which is no program that can run. {_SHELL}")
    return words


def _size(file: IO[bytes]) -> int:
    return os.fstat(file.fileno()).st_size


def _kill(process: subprocess.Popen[bytes]) -> None:
    """With whatever it has started."""
    with suppress(ProcessLookupError, PermissionError):
        os.killpg(process.pid, signal.SIGKILL)
