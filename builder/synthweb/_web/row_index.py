"""Finding a table's rows by a column of strings, with no Python object for each row."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from synthweb._web.search.array_file import ArrayWriter, MappedArrays

_BATCH = 10_000


def as_bytes(strings: Sequence[str]) -> NDArray[np.bytes_]:
    """UTF-8 sorts as the strings do."""
    return np.array([each.encode() for each in strings], np.bytes_)


def write_row_index(writer: ArrayWriter, column: str, parts: list[NDArray[np.bytes_]]) -> None:
    keys = np.concatenate(parts or [as_bytes([])])
    rows = np.argsort(keys, kind="stable").astype(np.int32)
    places = np.empty_like(rows)
    places[rows] = np.arange(len(rows))
    writer.add(f"{column}.keys", keys[rows])
    writer.add(f"{column}.rows", rows)
    writer.add(f"{column}.places", places)


class RowIndex(Mapping[str, int]):
    """The row of each value, in the table's order. `keys_sorted[places[row]]` is the value of a row."""

    def __init__(self, arrays: MappedArrays, column: str) -> None:
        self.keys_sorted, self.places = arrays[f"{column}.keys"], arrays[f"{column}.places"]
        self._rows = arrays[f"{column}.rows"]

    def __getitem__(self, key: str) -> int:
        wanted = key.encode(errors="surrogatepass") if isinstance(key, str) else b""
        place = self.place(wanted)
        if place == len(self._rows) or self.keys_sorted[place] != wanted:
            raise KeyError(key)
        return int(self._rows[place])

    def __iter__(self) -> Iterator[str]:
        for start in range(0, len(self), _BATCH):
            yield from map(bytes.decode, self.keys_sorted[self.places[start : start + _BATCH]].tolist())

    def __len__(self) -> int:
        return len(self._rows)

    def place(self, key: bytes, *, after: bool = False) -> int:
        """How many values come before this one, or with `after`, how many do not come after it."""
        # A longer key would have numpy widen the whole array.
        cut = key[: self.keys_sorted.itemsize]
        return int(self.keys_sorted.searchsorted(cut, "right" if after or cut != key else "left"))

    def rows_at(self, places: list[int]) -> list[int]:
        return list(map(self._rows.item, places))

    def every(self, key: str) -> list[int]:
        """All the rows that hold this value."""
        wanted = key.encode(errors="surrogatepass")
        return list(self._rows[self.place(wanted) : self.place(wanted, after=True)].tolist())

    def each(self, keys: NDArray[np.bytes_]) -> NDArray[Any]:
        """The row of each key, or -1."""
        places = self.keys_sorted.searchsorted(keys.astype(self.keys_sorted.dtype)).clip(max=len(self) - 1)
        return np.where(self.keys_sorted[places] == keys, self._rows[places], -1)
