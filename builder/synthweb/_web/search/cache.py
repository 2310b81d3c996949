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
    if name:
        try:
            return _read(cache_folder() / name) or _write(cache_folder() / name, build)
        except OSError as error:
            tell(f"synthweb: the index is not cached ({error}); set {CACHE_VARIABLE}")
    try:
        with TemporaryFile() as file:
            build(writer := ArrayWriter(file))
            return writer.finish("")
    except OSError as error:
        raise SynthwebError(f"cannot write a temporary index ({error}); free space, or set TMPDIR") from None


def _read(path: Path) -> MappedArrays | None:
    with suppress(OSError), path.open("rb") as file:
        status, note = os.fstat(file.fileno()), Path(f"{path}.checked")
        state = f"{status.st_size} {status.st_mtime_ns} {status.st_ino}".encode()
        if not (note.is_file() and note.read_bytes() == state):
            if not is_whole(file, path.name):
                return None
            if status.st_size > ALWAYS_CHECKED_BYTES:
                with suppress(OSError):
                    note.write_bytes(state)
        return MappedArrays(file)
    return None


def _write(path: Path, build: Build) -> MappedArrays:
    """One process at a time, and another may have done it meanwhile."""
    from filelock import FileLock

    # It may hold the pages of a gated world, so only its user may read it.
    path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    partial = Path(f"{path}.partial")
    with FileLock(f"{path}.lock"):
        if arrays := _read(path):
            return arrays
        try:
            with partial.open("w+b") as file:
                build(writer := ArrayWriter(file, path.parent))
                arrays = writer.finish(path.name)
                os.fsync(file.fileno())
            partial.replace(path)
        finally:
            partial.unlink(missing_ok=True)
    return _read(path) or arrays
