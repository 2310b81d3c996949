"""The text in a file, whatever it is packed in, and the files that git tracks."""

import bz2
import gzip
import hashlib
import io
import lzma
import os
import tarfile
import zipfile
from collections.abc import Callable, Iterator
from pathlib import Path

import pyarrow as pa
import pyarrow.parquet as pq

from synthweb._format.digest import rows_of
from synthweb._format.git import git

_COMPRESSED: dict[bytes, Callable[[bytes], bytes]] = {
    b"\x1f\x8b\x08": gzip.decompress,
    **{b"BZh%d1AY&SY" % level: bz2.decompress for level in range(1, 10)},
    b"\xfd7zXZ\x00": lzma.decompress,
    b"\x28\xb5\x2f\xfd": lambda data: pa.CompressedInputStream(pa.BufferReader(data), "zstd").read(),
}
_DEEPEST = 5


def as_table(data: bytes) -> pa.Table | None:
    """The rows of a Parquet or Arrow file; None for any other."""
    if data.startswith(b"PAR1"):
        return pq.ParquetFile(pa.BufferReader(data)).read()
    if data.startswith(b"ARROW1"):
        return pa.ipc.open_file(data).read_all()
    return pa.ipc.open_stream(data).read_all() if data.startswith(b"\xff\xff\xff\xff") else None


def string_columns(column: pa.Array) -> Iterator[pa.StringArray]:
    """The strings in a column, however nested. Raises on a type in which text could pass unseen."""
    if pa.types.is_list(column.type):
        yield from string_columns(column.flatten())
    elif pa.types.is_struct(column.type):
        for field in column.flatten():
            yield from string_columns(field)
    elif pa.types.is_string(column.type):
        yield column
    elif not pa.types.is_primitive(column.type):
        raise ValueError(f"it has a column of type {column.type}")


def fingerprint(strings: pa.StringArray) -> bytes:
    """Equal only for columns with the same strings, and for the same column read from Parquet and Arrow."""
    return hashlib.sha256(pa.record_batch([strings], ["strings"]).serialize()).digest()


def texts(data: bytes, depth: int = 0) -> Iterator[bytes]:
    """As UTF-8. Raises if the file claims a format and cannot be read in it."""
    if depth > _DEEPEST:
        raise ValueError("archives are nested too deeply")
    unpack = next((unpack for magic, unpack in _COMPRESSED.items() if data.startswith(magic)), None)
    if unpack:
        yield from texts(unpack(data), depth + 1)
    elif data.startswith(b"PK\x03\x04"):
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            for name in archive.namelist():
                yield from texts(archive.read(name), depth + 1)
    elif data[257:262] == b"ustar" and b"\0" in data[:257]:
        with tarfile.open(fileobj=io.BytesIO(data)) as tar:
            for member in tar:
                if member.isfile() and (file := tar.extractfile(member)):
                    yield from texts(file.read(), depth + 1)
    elif (table := as_table(data)) is not None:
        yield "\n".join([str(table.schema.metadata), *map(str, rows_of(table))]).encode()
    else:
        yield (
            data.decode("utf-16", "replace").encode() if data.startswith((b"\xff\xfe", b"\xfe\xff")) else data
        )


def tracked_files(root: Path) -> Iterator[tuple[str, bytes]]:
    """Each file under `root` in git's index, as it is on disk and, where that differs, as it is staged."""
    modified = set(git(root, "ls-files", "-z", "--modified").split(b"\0"))
    for entry in filter(None, git(root, "ls-files", "-z", "--stage").split(b"\0")):
        about, _, raw_name = entry.partition(b"\t")
        mode, blob, _ = about.decode().split()
        name = os.fsdecode(raw_name)
        if mode == "160000":  # a submodule, whose files this repository does not hold
            continue
        on_disk = (root / name).is_file() and not (root / name).is_symlink()
        if on_disk:
            yield name, (root / name).read_bytes()
        if raw_name in modified or not on_disk:
            yield f"{name} (as staged in git)", git(root, "cat-file", "blob", blob)
