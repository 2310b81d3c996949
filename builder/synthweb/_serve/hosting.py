"""Where a release may be served. No server of ours has a login."""

import socket

from synthweb._errors import SynthwebError
from synthweb._web.release import Release

LOOPBACK = ("127.0.0.1", "localhost", "::1")


def check_host(release: Release, host: str) -> None:
    if host not in LOOPBACK and release.tier != "public":
        raise SynthwebError(
            f"the gated tier is served on loopback only, not on {host}: the server has no login. "
            "Reach it through a tunnel, such as `ssh -L`"
        )


def listen(release: Release, host: str, port: int) -> socket.socket:
    check_host(release, host)
    try:
        listener = socket.create_server(
            (host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET
        )
    except (OSError, OverflowError) as error:
        raise SynthwebError(
            f"cannot listen on {_joined(host, port)} ({error}); choose another `port` or `host`"
        ) from None
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def address_of(listener: socket.socket) -> str:
    return f"http://{_joined(*listener.getsockname()[:2])}"


def _joined(host: str, port: int) -> str:
    return f"[{host}]:{port}" if ":" in host else f"{host}:{port}"
