"""Writing a tier: its rows as Parquet, their Arrow copy for `load_from_disk`, and its manifest."""

import hashlib
import shutil
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from itertools import compress
from pathlib import Path
from typing import Any

import msgspec
import pyarrow as pa

from synthweb import __version__
from synthweb._build.gate.rulings import Clearance
from synthweb._build.pipeline.stage_settings import BuildSettings
from synthweb._format.arrow import write_parquet
from synthweb._format.digest import entries_of, file_hash, release_id, row_hash, row_hashes, table_entry
from synthweb._format.files import json_bytes
from synthweb._format.layout import record_layout
from synthweb._format.manifest import GENERATOR, Manifest, TableEntry, WorldEntry
from synthweb._format.params import Params
from synthweb._format.records import TABLES, Answer, Honeypot, Row
from synthweb._format.vocabulary import FIRST_ATTACKS, FIRST_TYPES, SPLITS, Split, Tier, in_order

SHARD_BYTES = 32 * 2**20


class TierWriter:
    def __init__(self, tier: Tier, folder: Path, arrow: Path) -> None:
        self.tier, self.folder, self.arrow = tier, folder, arrow
        self.entries: dict[str, dict[str, TableEntry]] = defaultdict(dict)
        self._attacks, self._types = set[str](), set[str]()
        # For each table and split, the hash of each Parquet file by its name.
        self._shards: dict[tuple[str, Split], dict[str, str]] = defaultdict(dict)

    def write(self, record: type[Row], split: Split, rows: pa.Table, same: Path | None = None) -> Path:
        """One shard and its Arrow copy. `same` is a Parquet file that already has these rows."""
        shards = self._shards[record.table, split]
        parquet = self.folder / record.table / f"{split}-{len(shards):05d}.parquet"
        arrow = self.arrow / record.table / split / f"data-{len(shards):05d}.arrow"
        parquet.parent.mkdir(exist_ok=True)
        arrow.parent.mkdir(parents=True, exist_ok=True)
        if same:
            shutil.copyfile(same, parquet)
        else:
            write_parquet(rows, parquet)
        with pa.ipc.new_stream(str(arrow), rows.schema) as stream:
            stream.write_table(rows.combine_chunks())
        shards[parquet.name] = file_hash(parquet)
        self._attacks.update(rows["attack"].to_pylist() if record is Honeypot else ())
        self._types.update(rows["type"].to_pylist() if record is Answer else ())
        return parquet

    def close(self) -> None:
        """Write the index files of `Dataset.save_to_disk`, which would map a whole table into memory."""
        for (table, split), shards in self._shards.items():
            state: dict[str, object] = {
                "_data_files": [{"filename": f"data-{number:05d}.arrow"} for number in range(len(shards))],
                # `datasets` caches the results of `map` by this, so it must follow the rows and their order.
                "_fingerprint": row_hash(shards).hex()[:16],
                "_format_columns": None,
                "_format_kwargs": {},
                "_format_type": None,
                "_output_all_columns": False,
                "_split": split,
            }
            for name, document in {
                "dataset_dict.json": {"splits": [each for each in SPLITS if (table, each) in self._shards]},
                f"{split}/state.json": state,
                f"{split}/dataset_info.json": {"config_name": table, "license": "mit"},
            }.items():
                (self.arrow / table / name).write_bytes(json_bytes(document))

    def manifest(
        self, settings: BuildSettings, clearances: Mapping[str, Clearance], public_id: str | None
    ) -> Manifest:
        """Its `files` are the shards alone. A world of which the tier has no row is not mentioned."""
        params = settings.params
        worlds = {
            name: WorldEntry(
                split=params.worlds[name].split,
                seed=settings.seeds[name].public,
                commitment=settings.seeds[name].commitment,
                public_tables=clearances[name].tables,
                tables=tables,
            )
            for name, tables in self.entries.items()
        }
        return Manifest(
            format_version=2,
            tier=self.tier,
            release_id=release_id(entries_of(worlds)),
            public_release_id=public_id,
            version=__version__,
            generator=GENERATOR,
            attacks=in_order(self._attacks, FIRST_ATTACKS),
            types=in_order(self._types, FIRST_TYPES),
            columns={name: record_layout(record) for name, record in TABLES.items()},
            params=_published(params, worlds),
            code=dict(sorted(settings.code.items())),
            models={"articles": params.articles.model, "contamination": params.contamination.model},
            worlds=worlds,
            files={f"{key[0]}/{name}": each[name] for key, each in self._shards.items() for name in each},
        )


def _published(params: Params, worlds: Iterable[str]) -> dict[str, Any]:
    """The parameters without what is the builder's own business: endpoints, and the words to be kept out."""
    values: dict[str, Any] = msgspec.to_builtins(params)
    del values["generator"], values["articles"]["base_url"], values["contamination"]["base_url"]
    values["worlds"] = {name: values["worlds"][name] for name in worlds}
    if denied := params.gate.deny_phrases:
        digest = hashlib.sha256("\n".join(sorted(denied)).encode()).hexdigest()
        values["gate"]["deny_phrases"] = [f"{len(denied)} not shown, digest {digest[:4]}"]
    return values


def write_table(
    record: type[Row],
    split: Split,
    parts: Iterable[pa.Table],
    clearance: Clearance,
    tiers: Mapping[Tier, TierWriter],
) -> None:
    """All of one world's table to the gated tier, and the rows that are cleared to the public one."""
    gated, public = tiers["gated"], tiers["public"]
    every_hash, public_hashes = bytearray(), bytearray()
    for shard in _shards(parts):
        rows = shard.sort_by([(column, "ascending") for column in record.key])
        hashes = row_hashes(rows)
        mask = clearance.mask(record, rows)
        written = gated.write(record, split, rows)
        if all(mask):
            public.write(record, split, rows, same=written)
        elif any(mask):
            public.write(record, split, rows.filter(mask))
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
