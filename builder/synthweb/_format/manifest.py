"""manifest.json: what a tier holds and what made it."""

import re
from pathlib import Path
from typing import Annotated, Any, Literal

import msgspec
from msgspec import Meta, Struct

from synthweb._errors import SynthwebError
from synthweb._format.layout import Layout, record_layout
from synthweb._format.nesting import refuse_deep
from synthweb._format.records import TABLES
from synthweb._format.versions import refuse_newer
from synthweb._format.vocabulary import FIRST_ATTACKS, FIRST_TYPES, Split, Tier

FORMAT_VERSION = 2
# Raise it whenever the same parameters and seeds come to give other rows.
GENERATOR = 3
MANIFEST = "manifest.json"
PROTOCOL = "protocol.json"
DOCUMENTS = ("README.md", "croissant.json", PROTOCOL)

Sha256 = Annotated[str, Meta(pattern=r"^[0-9a-f]{64}$")]

_SHARD = re.compile(r"(?P<table>[a-z_]+)/(?P<split>[a-z]+)-[^/]{1,200}\.parquet")


class UnreadableManifestError(SynthwebError):
    """The file is damaged, or was never a manifest of ours."""


class TableEntry(Struct, frozen=True):
    """One world's rows in one table."""

    rows: Annotated[int, Meta(ge=1)]
    digest: Sha256


class WorldEntry(Struct, frozen=True, kw_only=True):
    """A world, and the tables in which this tier has rows of it."""

    split: Split
    seed: Annotated[int | None, Meta(description="Null if the seed is secret.")]
    commitment: Annotated[str | None, Meta(description="Commitment to a secret seed.")]
    public_tables: Annotated[list[str], Meta(description="What the gate's allow-list names for its split.")]
    tables: dict[str, TableEntry]


class Manifest(Struct, frozen=True, kw_only=True):
    """The inventory of one tier."""

    format_version: Literal[1, 2]
    tier: Tier
    release_id: Annotated[Sha256, Meta(description="Hash of every (table, split, row).")]
    public_release_id: Annotated[
        Sha256 | None, Meta(description="In a gated tier, the `release_id` of its build's public one.")
    ] = None
    version: Annotated[str, Meta(description="Version of synthweb.")]
    generator: Annotated[int, Meta(ge=1, description="Raised whenever the same parameters give other rows.")]
    attacks: Annotated[list[str], Meta(description="The values of `honeypots.attack` here, `single` first.")]
    types: Annotated[list[str], Meta(description="The values of `answers.type` here.")]
    columns: Annotated[
        dict[str, Layout],
        Meta(description="For each table, each column's Arrow type: a name, [item] or {field: type}."),
    ]
    params: Annotated[dict[str, Any], Meta(description="Parameters with defaults, less any `base_url`.")]
    code: Annotated[dict[str, str], Meta(description="Fingerprint of the code and content of each stage.")]
    models: Annotated[dict[str, str | None], Meta(description="The model of each stage that can use one.")]
    worlds: dict[str, WorldEntry]
    files: Annotated[dict[str, Sha256], Meta(description="SHA-256 of every other file, by relative path.")]


def is_inside(name: str) -> bool:
    """Whether a stored relative path stays within its folder, on any system."""
    return not re.search(r"[\\:\x00-\x1f]", name) and all(p not in ("", ".", "..") for p in name.split("/"))


def shard_of(name: str) -> tuple[str, str] | None:
    """The table and split of a file, if it is a shard."""
    match = _SHARD.fullmatch(name)
    return (match["table"], match["split"]) if match else None


def decode_manifest(data: bytes, source: str) -> Manifest:
    refuse_deep(data, source)
    try:
        raw = msgspec.json.decode(data)
        version = raw.get("format_version") if isinstance(raw, dict) else None
        refuse_newer(version, FORMAT_VERSION, source)
        if version == 1:  # It leaves these unsaid. Its tier may lack some of the attacks and types.
            columns = {name: record_layout(record, first=True) for name, record in TABLES.items()}
            raw |= {"generator": 1, "attacks": FIRST_ATTACKS, "types": FIRST_TYPES, "columns": columns}
        manifest = msgspec.convert(raw, Manifest)
    except (msgspec.MsgspecError, UnicodeDecodeError) as error:
        raise UnreadableManifestError(
            f"{source} is damaged, or is no manifest of synthweb: {error}"
        ) from None
    for name in manifest.files:
        if not is_inside(name):
            raise SynthwebError(f"{source} lists the path {name!r}, which points outside its folder.")
    return manifest


def read_manifest(folder: Path) -> Manifest:
    if not folder.is_dir():
        raise SynthwebError(f"{folder} is not a folder. Name a tier, such as data/release/public.")
    if not (folder / MANIFEST).is_file():
        tiers = sorted(str(path.parent) for path in folder.glob(f"*/{MANIFEST}"))
        hint = " or ".join(tiers) or "a tier, such as data/release/public"
        raise SynthwebError(f"{folder} is not a release: it has no {MANIFEST}. Name {hint}.")
    return decode_manifest((folder / MANIFEST).read_bytes(), str(folder / MANIFEST))
