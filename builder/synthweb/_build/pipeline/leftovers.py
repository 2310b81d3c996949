"""Keeping a project's past out of its data and of dvc.lock.

The folders of a world that params.yaml no longer has would count in the hashes of the stages over all worlds,
and its entries would stay in the lock. DVC's cache keeps the data, for when the world comes back.
"""

import re
import shutil
from collections.abc import Sequence
from pathlib import Path

from synthweb._build.pipeline.dag import OVER_ALL, PER_WORLD
from synthweb._build.pipeline.workspace import Workspace
from synthweb._format.files import write_output

# DVC writes each entry as a line at the second level, followed by deeper lines.
_ENTRY = re.compile(r"^  (\S+):\n(?:   .*\n)*", re.MULTILINE)
_STAGES = re.compile(r"(?<=^stages:\n)(?:  \S+:\n(?:   .*\n)*)+", re.MULTILINE)


def forget_other_worlds(workspace: Workspace, worlds: Sequence[str]) -> None:
    """`worlds` is in the order of params.yaml."""
    for stage in PER_WORLD:
        for folder in workspace.folder(stage).glob("*/"):
            if folder.name not in worlds and folder.is_dir():
                shutil.rmtree(folder)
    _tidy_lock(workspace.root / "dvc.lock", worlds)


def _tidy_lock(lock: Path, worlds: Sequence[str]) -> None:
    if not lock.exists():
        return
    before = lock.read_text(encoding="utf-8")
    after = _STAGES.sub(lambda stages: _as_first_built(stages[0], worlds), before, count=1)
    if after != before:
        write_output(lock, after.encode())


def _as_first_built(stages: str, worlds: Sequence[str]) -> str:
    """The entries in the order of a first build, and then those of any stages that the user has added."""
    entries = {match[1]: match[0] for match in _ENTRY.finditer(stages)}
    order = ["settings", *(f"{stage}@{world}" for stage in PER_WORLD for world in worlds), *OVER_ALL]
    own = [
        text
        for name, text in entries.items()
        if name.partition("@")[0] not in ("settings", *PER_WORLD, *OVER_ALL)
    ]
    if "release" not in entries:
        order = [name for name in order if name in entries]
    # DVC appends a new entry but updates one in place. A bare one holds the place, and counts as not built.
    bare = "  {}:\n    cmd: synthweb stage {}\n"
    return "".join([*(entries.get(name, bare.format(name, name.replace("@", " "))) for name in order), *own])
