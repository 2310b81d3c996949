"""Write both tiers, their Arrow copies and their cards. None is put in place until the leak scan passes."""

import shutil
from collections.abc import Mapping
from contextlib import ExitStack
from pathlib import Path

from msgspec.structs import replace
from tqdm import tqdm

from synthweb._build.gate.leaks import stop_on_leaks
from synthweb._build.gate.rulings import Clearance, read_rulings
from synthweb._build.pipeline.stage_settings import BuildSettings
from synthweb._build.pipeline.workspace import Workspace
from synthweb._build.release.benchmark import choose, narrowed
from synthweb._build.release.card import card
from synthweb._build.release.croissant import croissant_document
from synthweb._build.release.writer import TierWriter, write_table
from synthweb._errors import tell
from synthweb._format.arrow import to_table
from synthweb._format.digest import file_hash
from synthweb._format.files import json_bytes
from synthweb._format.manifest import DOCUMENTS, MANIFEST, PROTOCOL, Manifest
from synthweb._format.records import TABLES, Ruling
from synthweb._format.vocabulary import TIERS, Tier
from synthweb._web.protocol_document import protocol_document


def run(settings: BuildSettings, workspace: Workspace) -> None:
    with ExitStack() as stack:

        def scratch(target: Path) -> Path:
            return stack.enter_context(workspace.replacing(target))

        rows, copies = workspace.folder("release"), workspace.folder("arrow")
        tiers = {tier: TierWriter(tier, scratch(rows / tier), scratch(copies / tier)) for tier in TIERS}
        cards = scratch(workspace.root / "cards")
        clearances = _write_rows(settings, workspace, tiers)
        public = tiers["public"].manifest(settings, clearances, None)
        for manifest in (public, tiers["gated"].manifest(settings, clearances, public.release_id)):
            written = tiers[manifest.tier]
            written.close()
            _write_documents(manifest, written.folder, workspace)
            (cards / written.tier).mkdir()
            for name in ("README.md", MANIFEST):
                shutil.copyfile(written.folder / name, cards / written.tier / name)
        others = {"public Arrow copy": tiers["public"].arrow, "cards": cards}
        stop_on_leaks(tiers["gated"].folder, tiers["public"].folder, others, workspace.root)
    if not tiers["public"].entries:
        tell("release: the public tier has no rows: gate.public names nothing built here")


def _write_rows(
    settings: BuildSettings, workspace: Workspace, tiers: Mapping[Tier, TierWriter]
) -> dict[str, Clearance]:
    clearances, chosen = {}, choose(settings.params, workspace) if settings.params.bench else None
    for name, world in tqdm(settings.params.worlds.items(), desc="release", unit="world", delay=1):
        rulings = read_rulings(workspace, name)
        clearance = clearances[name] = Clearance.of(name, rulings)
        for record in TABLES.values():
            parts = [to_table(Ruling, rulings)] if record is Ruling else workspace.tables(record, name)
            if chosen:
                parts = [narrowed(record, part, chosen) for part in parts]
            write_table(record, world.split, parts, clearance, tiers)
    return clearances


def _write_documents(manifest: Manifest, folder: Path, workspace: Workspace) -> None:
    (folder / "README.md").write_bytes(card(manifest, workspace).encode())
    (folder / PROTOCOL).write_bytes(json_bytes(protocol_document(manifest.attacks)))
    (folder / "croissant.json").write_bytes(json_bytes(croissant_document(manifest)))
    documents = {name: file_hash(folder / name) for name in DOCUMENTS}
    files = dict(sorted((manifest.files | documents).items()))
    (folder / MANIFEST).write_bytes(json_bytes(replace(manifest, files=files)))
