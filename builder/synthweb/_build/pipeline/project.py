"""A new project: copies of the checkout's own files, so that the DAG has one definition."""

import os
import re
import secrets
import shutil
from pathlib import Path

from synthweb._build.pipeline.seeds import SECRET_FILE, secrets_of
from synthweb._errors import SynthwebError
from synthweb._format.files import check_output, write_secret
from synthweb._format.git import git

# pyproject.toml lists the same files, to put them into the wheel.
PROJECT_FILES = (
    "dvc.yaml",
    "params.yaml",
    ".dvc/config",
    ".dvc/.gitignore",
    ".dvcignore",
    ".gitattributes",
    ".gitignore",
)
# A build replaces these, so they too are existing work.
_BUILT = ("data", "cards", "dvc.lock")
_GATED_SEED = re.compile(rb"(?<=seed: )\d+(?=, split: (test|restricted))")


def create_project(folder: Path) -> None:
    check_output(folder)
    if folder.exists() and not folder.is_dir():
        raise SynthwebError(f"{folder} is a file. Name a new or empty folder.")
    if taken := [name for name in (*PROJECT_FILES, *_BUILT, SECRET_FILE) if os.path.lexists(folder / name)]:
        raise SynthwebError(
            f"{folder} already has {', '.join(taken)}, and nothing was changed. Name a new or empty folder."
        )
    if not shutil.which("git"):
        raise SynthwebError("a project needs git, which is not on PATH. Install it and try again.")
    contents = {name: (_template() / name).read_bytes() for name in PROJECT_FILES}
    contents["params.yaml"] = _GATED_SEED.sub(b"secret", contents["params.yaml"])
    folder.mkdir(parents=True, exist_ok=True)
    git(folder, "init", "--quiet")
    for name, content in contents.items():
        (folder / name).parent.mkdir(exist_ok=True)
        (folder / name).write_bytes(content)
    # Whoever has exported a secret keeps it elsewhere, and a second one would give other worlds.
    if not secrets_of(folder):
        write_secret(folder / SECRET_FILE, f"{secrets.token_hex(32)}\n")
    git(folder, "add", "--force", "--", *PROJECT_FILES)


def _template() -> Path:
    package = Path(__file__).resolve().parents[2]
    return package / "_project" if (package / "_project").is_dir() else package.parents[1]
