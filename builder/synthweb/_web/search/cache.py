"""Indexes and tables on disk, named by what they were built from. Deleting any of it is safe."""

import os
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryFile

from synthweb._errors import SynthwebError, tell
from synthweb._web.search.array_file import ArrayWriter, MappedArrays, is_whole

Build = Callable[[ArrayWriter], None]

CACHE_VARIABLE = "SYNTHWEB_CACHE"
# A larger file is checked only when it has changed since it was last found whole.
ALWAYS_CHECKED_BYTES = 64 << 20


def cache_folder() -> Path:
    if chosen := os.environ.get(CACHE_VARIABLE):
        return Path(chosen).expanduser() / "indexes"
    return Path(os.environ.get("XDG_CACHE_HOME") or "~/.cache").expanduser() / "synthweb" / "indexes"


def cached(name: str | None, build: Build) -> MappedArrays:
    """The arrays stored under `name`, built first if missing or damaged. With no name they are not kept."""
    if name is None:
        return _unkept(build)
    path = cache_folder() / name
    if (arrays := _read(path)) is not None:
        return arrays
    from filelock import FileLock

    try:
        # It may hold the pages of a gated world, so only its user may read it.
        path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        with FileLock(f"{path}.lock"):
            return _read(path) or _write(path, build)
    except OSError as error:
        tell(f"synthweb: the index is not cached ({error}); set {CACHE_VARIABLE}")
    return _unkept(build)


def _unkept(build: Build) -> MappedArrays:
    try:
        with TemporaryFile() as file:
            writer = ArrayWriter(file)
            build(writer)
            writer.finish(None)
            return MappedArrays(file)
    except OSError as error:
        raise SynthwebError(f"cannot write a temporary index ({error}); free space, or set TMPDIR") from None


def _read(path: Path) -> MappedArrays | None:
    with suppress(OSError), path.open("rb") as file:
        if _known_whole(path):
            return MappedArrays(file)
        if is_whole(file, path.name):
            _note_whole(path)
            return MappedArrays(file)
    return None


def _write(path: Path, build: Build) -> MappedArrays:
    partial = Path(f"{path}.partial")
    try:
        with partial.open("w+b") as file:
            writer = ArrayWriter(file, path.parent)
            build(writer)
            writer.finish(path.name)
            os.fsync(file.fileno())
        partial.replace(path)
    finally:
        with suppress(OSError):
            partial.unlink()
    _note_whole(path)
    with path.open("rb") as file:
        return MappedArrays(file)


def _state(path: Path) -> bytes:
    status = path.stat()
    return f"{status.st_size} {status.st_mtime_ns} {status.st_ino}".encode()


def _known_whole(path: Path) -> bool:
    note = Path(f"{path}.checked")
    return note.is_file() and note.read_bytes() == _state(path)


def _note_whole(path: Path) -> None:
    if path.stat().st_size > ALWAYS_CHECKED_BYTES:
        with suppress(OSError):
            Path(f"{path}.checked").write_bytes(_state(path))
