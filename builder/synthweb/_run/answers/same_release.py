"""Whether answers were given to this release's questions, and to all of them."""

import re
from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from msgspec.structs import replace

from synthweb._errors import SynthwebError
from synthweb._format.digest import entries_of, release_id
from synthweb._format.manifest import Manifest, read_manifest
from synthweb._run.results import Result
from synthweb._run.run_record import RunRecord, Settings, run_record
from synthweb._run.suites import DEEP_TYPES
from synthweb._web.release import Release

_SHORTEST_ID = 8


def _release_ids(release: Release) -> set[str]:
    """The tier's id, and its other tier's: answers are given on the public one and scored on the gated."""
    manifest = release.reader.manifest
    # For a tier that does not record it, this is the public tier's id unless the gate held back single rows.
    worlds = manifest.worlds
    allowed = (each for each in entries_of(worlds) if each[0] in worlds[each[2]].public_tables)
    ids = {release.release_id, manifest.public_release_id or release_id(allowed)}
    with suppress(SynthwebError, OSError):
        beside = release.reader.folder.parent / ("gated" if release.tier == "public" else "public")
        if _is_one_build(manifest, other := read_manifest(beside)):
            ids.add(other.release_id)
    return ids


def _is_one_build(one: Manifest, other: Manifest) -> bool:
    shared = one.worlds.keys() & other.worlds.keys()
    corpora = [[tier.worlds[name].tables.get("corpus") for name in sorted(shared)] for tier in (one, other)]
    return bool(shared) and corpora[0] == corpora[1] and (one.params, one.code) == (other.params, other.code)


def check_release_id(given: str, release: Release, lead: str = "") -> None:
    """The first characters of an id will do."""
    if len(given) >= _SHORTEST_ID and any(
        each.startswith(given.casefold()) for each in _release_ids(release)
    ):
        return
    beside = " If that is this build's public tier, put its folder beside this one, named public."
    raise SynthwebError(
        f"{lead}made on the release {given[:16]!r}, but this tier is {release.release_id[:16]}; "
        f"use the release that the answers were given on.{beside if release.tier == 'gated' else ''}"
    )


def check_question(given: str, release: Release, query_id: str) -> None:
    """Only plain letters and digits count, since a spreadsheet may have saved the others as it liked."""
    asked = release.question(query_id)
    if re.sub("[^a-z0-9]", "", asked.lower()) not in re.sub("[^a-z0-9]", "", given.lower()):
        raise SynthwebError(
            f"the question is {given[:120]!r}, but {query_id} in this tier asks {asked[:120]!r}; "
            "score against the release that the answers were given on"
        )


def whole_set(release: Release, rows: Sequence[Result]) -> set[str]:
    """The questions of the splits and suites that the rows touch."""
    asked = {(release.worlds[row.world], row.type in DEEP_TYPES) for row in rows}
    worlds = [release.world(name) for name, split in release.worlds.items() if split in dict(asked)]
    keys = (key for world in worlds for key in world.answers().values())
    return {key.query_id for key in keys if (release.worlds[key.world], key.type in DEEP_TYPES) in asked}


def record_of(release: Release, rows: Sequence[Result], picked: bool, **settings: Any) -> RunRecord:
    """For rows of another harness. If someone `picked` which questions they hold, they may be only a part."""
    arms, worlds = sorted({row.arm for row in rows}, key=lambda arm: arm.order), {row.world for row in rows}
    known = Settings(kind="answers", arms=arms, worlds=sorted(worlds), **settings)
    # A benchmark's score names a part itself.
    whole = whole_set(release, rows) if picked and not all(row.level for row in rows) else set()
    is_part = whole - {row.query_id for row in rows}
    return replace(run_record(release, known, len(rows)), out_of=len(whole) if is_part else None)
