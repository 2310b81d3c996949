"""One side of a comparison: a tier's folder, or a tier at a git revision."""

import logging
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from synthweb._errors import SynthwebError
from synthweb._format.core import tier_folder
from synthweb._format.digest import file_hash, files_under
from synthweb._format.git import git
from synthweb._format.manifest import MANIFEST, PROTOCOL, Manifest, decode_manifest, read_manifest, shard_of
from synthweb._format.vocabulary import Tier


@dataclass(frozen=True)
class Side:
    """`folder` is None where only the manifest could be had, and `why_absent` then says why."""

    name: str
    manifest: Manifest
    folder: Path | None
    why_absent: str = ""

    @cached_property
    def files(self) -> dict[str, str]:
        """The hashes of shards and protocol as they are on disk: an edit need not be in the manifest."""
        if self.folder is None:
            return self.listed
        names = filter(_is_compared, files_under(self.folder))
        return {name: file_hash(self.folder / name) for name in names if (self.folder / name).is_file()}

    @property
    def listed(self) -> dict[str, str]:
        return {name: digest for name, digest in self.manifest.files.items() if _is_compared(name)}


def _is_compared(name: str) -> bool:
    return name == PROTOCOL or shard_of(name) is not None


def is_folder(name: str) -> bool:
    """A branch may share its name with a folder, which then counts only if it is a tier."""
    return (tier_folder(name) / MANIFEST).is_file() or (Path(name).exists() and _commit(name) is None)


def folder_side(name: str) -> Side:
    manifest = read_manifest(folder := tier_folder(name))
    if any(map(shard_of, manifest.files)) and not any(map(shard_of, files_under(folder))):
        return Side(name, manifest, None, "it holds no shards")
    return Side(name, manifest, folder)


def revision_side(revision: str, tier: Tier, scratch: Path) -> Side:
    """The tier as committed, from DVC's cache or default remote, with no checkout."""
    commit = _commit(revision)
    if commit is None:
        where = "of this repository" if _git("rev-parse", "--git-dir") else "(this folder is not in git)"
        raise SynthwebError(f"{revision!r} is neither a folder nor a git revision {where}.")
    here = Path.cwd()
    root = next((folder for folder in (here, *here.parents) if (folder / "dvc.yaml").exists()), here)
    failure = _fetch(root, commit, tier, scratch)
    if failure is None:
        return Side(revision, read_manifest(scratch), scratch)
    path = f"cards/{tier}/{MANIFEST}"
    committed = _git("-C", str(root), "show", f"{commit}:./{path}")
    if committed is None:
        raise SynthwebError(
            f"revision {revision} has no build: {failure}, and it has no {path}. "
            "Commit dvc.lock and cards/ after `dvc repro`."
        )
    return Side(revision, decode_manifest(committed, f"{revision}:{path}"), None, failure)


def _fetch(root: Path, commit: str, tier: Tier, target: Path) -> str | None:
    """Why the tier could not be fetched, or None."""
    from dvc.api import DVCFileSystem

    # DVC logs a traceback for each object that it lacks, which here is an expected case.
    logging.disable(logging.ERROR)
    try:
        files = DVCFileSystem(str(root), rev=commit, skip_instance_cache=True)
        source = f"/data/release/{tier}"
        manifest = decode_manifest(files.read_bytes(f"{source}/{MANIFEST}"), f"{commit[:12]}:{source[1:]}")
        for name in (MANIFEST, *manifest.files):
            (target / name).parent.mkdir(parents=True, exist_ok=True)
            files.get_file(f"{source}/{name}", str(target / name))
    except SynthwebError:
        raise
    except Exception as error:  # each kind of remote has errors of its own
        return (
            f"its {tier} tier is not in the DVC cache, nor to be had from a remote ({type(error).__name__})"
        )
    finally:
        logging.disable(logging.NOTSET)
    return None


def _commit(revision: str) -> str | None:
    found = _git("rev-parse", "--verify", "--quiet", "--end-of-options", f"{revision}^{{commit}}")
    return found.decode().strip() if found else None


def _git(*words: str) -> bytes | None:
    with suppress(SynthwebError):
        return git(Path(), *words)
    return None
