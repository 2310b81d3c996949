"""Writing the rows of both tiers, as Parquet and as the Arrow folders that `load_from_disk` reads."""

import json
import shutil
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from itertools import compress, repeat
from pathlib import Path

import msgspec
import pyarrow as pa

from synthweb._build.gate.rulings import Clearance
from synthweb._format.arrow import write_parquet
from synthweb._format.digest import file_hash, row_hash, row_hashes, table_entry
from synthweb._format.manifest import TableEntry
from synthweb._format.records import Answer, Honeypot, Row
from synthweb._format.vocabulary import SPLITS, Split, Tier

SHARD_BYTES = 32 * 2**20


@dataclass
class TierWriter:
    """One tier while it is being written."""

    tier: Tier
    folder: Path
    arrow: Path
    entries: dict[str, dict[str, TableEntry]] = field(default_factory=lambda: defaultdict(dict))
    attacks: set[str] = field(default_factory=set)
    types: set[str] = field(default_factory=set)
    _shards: dict[tuple[str, Split], list[Path]] = field(default_factory=lambda: defaultdict(list))

    def next_paths(self, table: str, split: Split) -> tuple[Path, Path]:
        """Where the next shard and its Arrow copy go."""
        number = len(self._shards[table, split])
        parquet = self.folder / table / f"{split}-{number:05d}.parquet"
        arrow = self.arrow / table / split / f"data-{number:05d}.arrow"
        parquet.parent.mkdir(exist_ok=True)
        arrow.parent.mkdir(parents=True, exist_ok=True)
        self._shards[table, split].append(arrow)
        return parquet, arrow

    def note(self, record: type[Row], rows: pa.Table, mask: Iterable[bool]) -> None:
        """Gather what the manifest says of the rows that this tier gets."""
        if record is Honeypot:
            self.attacks.update(compress(rows["attack"].to_pylist(), mask))
        elif record is Answer:
            self.types.update(compress(rows["type"].to_pylist(), mask))

    def write(self, table: str, split: Split, rows: pa.Table) -> tuple[Path, Path]:
        parquet, arrow = self.next_paths(table, split)
        write_parquet(rows, parquet)
        with pa.OSFile(str(arrow), "wb") as file, pa.ipc.new_stream(file, rows.schema) as stream:
            stream.write_table(rows.combine_chunks())
        return parquet, arrow

    def copy(self, table: str, split: Split, written: tuple[Path, Path]) -> None:
        for source, target in zip(written, self.next_paths(table, split), strict=True):
            shutil.copyfile(source, target)

    def close(self) -> None:
        """Write the index files of `Dataset.save_to_disk`, which would map a whole table into memory."""
        for (table, split), paths in self._shards.items():
            folder = self.arrow / table
            splits = [each for each in SPLITS if (table, each) in self._shards]
            # `datasets` caches the results of `map` by the fingerprint, so it must follow the rows and
            # their order. The Parquet twins hold both, in a sixth of the bytes.
            twins = sorted((self.folder / table).glob(f"{split}-*.parquet"))
            fingerprint = row_hash({path.name: file_hash(path) for path in twins}).hex()[:16]
            state: dict[str, object] = {
                "_data_files": [{"filename": path.name} for path in paths],
                "_fingerprint": fingerprint,
                "_format_columns": None,
                "_format_kwargs": {},
                "_format_type": None,
                "_output_all_columns": False,
                "_split": split,
            }
            write_json(folder / "dataset_dict.json", {"splits": splits})
            write_json(folder / split / "state.json", state)
            write_json(folder / split / "dataset_info.json", {"config_name": table, "license": "mit"})


def write_json(path: Path, document: object) -> None:
    text = json.dumps(msgspec.to_builtins(document), indent=1, ensure_ascii=False)
    path.write_bytes(f"{text}\n".encode())


def write_table(
    record: type[Row],
    split: Split,
    parts: Iterable[pa.Table],
    clearance: Clearance,
    *,
    gated: TierWriter,
    public: TierWriter,
) -> None:
    """All of one world's table to the gated tier, and the rows that are cleared to the public one."""
    every_hash, public_hashes = bytearray(), bytearray()
    for shard in _shards(parts):
        rows = shard.sort_by([(column, "ascending") for column in record.key])
        hashes = row_hashes(rows)
        mask = clearance.mask(record, rows)
        gated.note(record, rows, repeat(True))
        public.note(record, rows, mask)
        written = gated.write(record.table, split, rows)
        if all(mask):
            public.copy(record.table, split, written)
        elif any(mask):
            public.write(record.table, split, rows.filter(mask))
        every_hash += b"".join(hashes)
        public_hashes += b"".join(compress(hashes, mask))
    for tier, its_hashes in ((gated, every_hash), (public, public_hashes)):
        if its_hashes:
            tier.entries[clearance.world][record.table] = table_entry(its_hashes)


def _shards(parts: Iterable[pa.Table]) -> Iterator[pa.Table]:
    """The parts, joined up to a shard's size. None is empty, since `datasets` cannot load such a split."""
    held: list[pa.Table] = []
    size = 0
    for part in filter(len, parts):
        held.append(part)
        size += part.nbytes
        if size >= SHARD_BYTES:
            yield pa.concat_tables(held)
            held, size = [], 0
    if held:
        yield pa.concat_tables(held)
