"""The manifest of a tier that has just been written."""

import hashlib
from collections.abc import Mapping
from typing import Any

import msgspec

from synthweb import __version__
from synthweb._build.gate.rulings import Clearance
from synthweb._build.pipeline.stage_settings import BuildSettings
from synthweb._build.release.writer import TierWriter
from synthweb._format.arrow import arrow_schema
from synthweb._format.conform import layout_of
from synthweb._format.digest import entries_of, file_hash, files_under, is_litter, release_id
from synthweb._format.holdings import FIRST_ATTACKS, FIRST_TYPES, in_order
from synthweb._format.manifest import GENERATOR, Manifest, WorldEntry
from synthweb._format.params import Params
from synthweb._format.records import TABLES


def describe(
    written: TierWriter, settings: BuildSettings, clearances: Mapping[str, Clearance], public_id: str | None
) -> Manifest:
    """Its `files` are those written so far. A world of which the tier has no row is not mentioned."""
    params = settings.params
    worlds = {
        name: WorldEntry(
            split=params.worlds[name].split,
            seed=settings.seeds[name].public,
            commitment=settings.seeds[name].commitment,
            public_tables=clearances[name].tables,
            tables=tables,
        )
        for name, tables in written.entries.items()
    }
    return Manifest(
        format_version=2,
        tier=written.tier,
        release_id=release_id(entries_of(worlds)),
        public_release_id=public_id,
        version=__version__,
        generator=GENERATOR,
        attacks=in_order(written.attacks, FIRST_ATTACKS),
        types=in_order(written.types, FIRST_TYPES),
        columns={name: layout_of(arrow_schema(record)) for name, record in TABLES.items()},
        params=_published(params, list(worlds)),
        code=dict(sorted(settings.code.items())),
        models={"articles": params.articles.model, "contamination": params.contamination.model},
        worlds=worlds,
        files={
            name: file_hash(written.folder / name)
            for name in files_under(written.folder)
            if not is_litter(name)
        },
    )


def _published(params: Params, worlds: list[str]) -> dict[str, Any]:
    """The parameters without what is the builder's own business: endpoints, and the words to be kept out."""
    values: dict[str, Any] = msgspec.to_builtins(params)
    del values["generator"]
    for name, section in values.items():
        if isinstance(section, dict) and name != "worlds":
            section.pop("base_url", None)
    values["worlds"] = {name: values["worlds"][name] for name in worlds}
    if denied := params.gate.deny_phrases:
        digest = hashlib.sha256("\n".join(sorted(denied)).encode()).hexdigest()
        values["gate"]["deny_phrases"] = [f"{len(denied)} not shown, digest {digest[:4]}"]
    return values
