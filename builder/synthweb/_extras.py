"""Optional dependencies: a missing one is named, with the command that installs it."""

import json
from collections.abc import Iterator
from contextlib import contextmanager

from synthweb._errors import SynthwebError


class MissingExtraError(SynthwebError, ImportError):
    """An optional dependency is not installed."""


@contextmanager
def needs_extra(extra: str, purpose: str) -> Iterator[None]:
    """Wrap the imports of an extra: `with needs_extra("mcp", "synthweb serve"): import mcp`."""
    try:
        yield
    except ModuleNotFoundError as error:
        if (error.name or "").partition(".")[0] == "synthweb":
            raise
        raise MissingExtraError(
            f"{purpose} needs the extra `{extra}` (no module named {error.name}). "
            f"Install it with: {install_command(extra)}"
        ) from None


def install_command(extra: str) -> str:
    """Names the place that this copy came from: the bare name would ask an index that does not have it."""
    from importlib import metadata
    from urllib.parse import urlsplit

    try:
        origin = json.loads(metadata.distribution("synthweb").read_text("direct_url.json") or "{}")
    except metadata.PackageNotFoundError:
        origin = {}
    if "url" not in origin:
        return f'pip install ".[{extra}]" (in a clone of synthweb)'
    url = origin["url"]
    if vcs := origin.get("vcs_info"):
        return f'pip install "synthweb[{extra}] @ {vcs["vcs"]}+{url}@{vcs["commit_id"]}"'
    if origin.get("dir_info", {}).get("editable"):
        from urllib.request import url2pathname

        return f'pip install -e "{url2pathname(urlsplit(url).path)}[{extra}]"'
    return f'pip install "synthweb[{extra}] @ {url}"'
