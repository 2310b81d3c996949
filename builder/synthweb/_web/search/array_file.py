"""Named arrays in one file: written piece by piece, and mapped into memory so that processes share them."""

import math
import mmap
import os
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from typing import IO, Any

import msgspec
import numpy as np
from numpy.typing import DTypeLike, NDArray

# The file: the arrays, their places, the length of that list in 4 bytes, and a checksum in 4.
_ALIGNMENT = 64
_BLOCK = 1 << 20


class ReservedArray(msgspec.Struct, array_like=True):
    """The place of an array in its file. While that is written it is not mapped, so it takes up no memory."""

    offset: int
    dtype: str
    shape: tuple[int, ...]
    file: Any = None

    def write(self, start: int, rows: NDArray[Any]) -> None:
        self.file.seek(self.offset + self.size_of(start))
        self.file.write(rows.astype(self.dtype, copy=False).tobytes())

    def read(self, start: int, stop: int) -> NDArray[Any]:
        self.file.seek(self.offset + self.size_of(start))
        content = self.file.read(self.size_of(min(stop, self.shape[0]) - start))
        return np.frombuffer(content, self.dtype).reshape(-1, *self.shape[1:])

    def size_of(self, rows: int) -> int:
        return rows * np.dtype(self.dtype).itemsize * math.prod(self.shape[1:])


class ArrayWriter:
    """`scratch` is a folder on the same disk for temporary files, or None for the system's."""

    def __init__(self, file: IO[bytes], scratch: os.PathLike[str] | None = None) -> None:
        self.scratch = scratch
        self._file = file
        self._places: dict[str, ReservedArray] = {}
        self._end = 0

    def add(self, name: str, array: NDArray[Any]) -> None:
        self.reserve(name, array.dtype, array.shape).write(0, array)

    def reserve(self, name: str, dtype: DTypeLike, shape: tuple[int, ...]) -> ReservedArray:
        place = self._places[name] = ReservedArray(self._end, np.dtype(dtype).str, shape)
        self._end += -(-place.size_of(shape[0]) // _ALIGNMENT) * _ALIGNMENT
        return msgspec.structs.replace(place, file=self._file)

    @contextmanager
    def stream(self, name: str) -> Iterator[IO[bytes]]:
        """For bytes whose length is not known beforehand."""
        start = self._file.seek(self._end)
        yield self._file
        self.reserve(name, np.uint8, (self._file.tell() - start,))

    def finish(self, name: str) -> "MappedArrays":
        """The file gets the checksum that `is_whole` wants, unless it has no name."""
        places = msgspec.msgpack.encode(self._places)
        self._file.seek(self._end)
        self._file.write(places + len(places).to_bytes(4))
        self._file.write(_checksum(self._file, self._file.tell(), name) if name else bytes(4))
        self._file.flush()
        return MappedArrays(self._file)


def is_whole(file: IO[bytes], name: str) -> bool:
    """The checksum covers the name too, so that another file under this name counts as damage."""
    length = file.seek(0, os.SEEK_END) - 4
    return length > 0 and _checksum(file, length, name) == file.read(4)


def _checksum(file: IO[bytes], length: int, name: str) -> bytes:
    file.seek(0)
    total = zlib.crc32(name.encode())
    for start in range(0, length, _BLOCK):
        total = zlib.crc32(file.read(min(_BLOCK, length - start)), total)
    return total.to_bytes(4)


class MappedArrays:
    """Read-only. The file may be closed or deleted while they are in use."""

    def __init__(self, file: IO[bytes]) -> None:
        self._map = mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)
        length = int.from_bytes(self._map[-8:-4])
        self._places = msgspec.msgpack.decode(self._map[-8 - length : -8], type=dict[str, ReservedArray])
        self.size = len(self._map)

    def __getitem__(self, name: str) -> NDArray[Any]:
        place = self._places[name]
        return np.ndarray(place.shape, place.dtype, self._map, place.offset)

    def let_go(self, *names: str) -> None:
        """Stop counting these arrays, or else all, as this process's memory. They stay at hand."""
        spans = [(self._places[name].offset, self[name].nbytes) for name in names] or [(0, self.size)]
        for offset, size in spans if hasattr(mmap, "MADV_DONTNEED") else ():
            within = offset % mmap.PAGESIZE
            self._map.madvise(mmap.MADV_DONTNEED, offset - within, size + within)
