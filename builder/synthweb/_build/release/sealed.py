"""The gated tier and its model replies as one tar archive, encrypted with age.

Encryption is randomised, which is why this is a command and not a stage.
"""

import io
import tarfile
import tempfile
from collections.abc import Mapping
from pathlib import Path
from typing import IO

import msgspec
import pyrage

from synthweb._build.release.archive import FORMAT_VERSION, HEADER, REPLIES, TIER, Header, extract
from synthweb._errors import SynthwebError
from synthweb._format.files import output
from synthweb._format.manifest import MANIFEST, Manifest
from synthweb._format.verify import verified

_AGE = (b"age-encryption.org/", b"-----BEGIN AGE")


def seal(tier: Path, manifest: Manifest, replies: Mapping[str, bytes], keys: list[object], out: Path) -> None:
    """`out` appears whole or not at all, and the plain archive never has a name on disk."""
    with output(out) as draft, tempfile.TemporaryFile(dir=draft.parent) as plain:
        with tarfile.open(fileobj=plain, mode="w") as tar:
            _add(tar, HEADER, io.BytesIO(msgspec.json.encode(Header("synthweb-sealed", FORMAT_VERSION))))
            for name in (MANIFEST, *manifest.files):
                with (tier / name).open("rb") as file:
                    _add(tar, f"{TIER}/{name}", file)
            for world, content in replies.items():
                _add(tar, f"{REPLIES}/{world}.jsonl", io.BytesIO(content))
        plain.seek(0)
        with draft.open("wb") as sealed:
            try:
                pyrage.encrypt_io(plain, sealed, keys)
            except pyrage.EncryptError as error:
                raise SynthwebError(f"cannot write {out}: {error}") from None


def _add(tar: tarfile.TarFile, name: str, file: IO[bytes]) -> None:
    member = tarfile.TarInfo(name)
    member.size = file.seek(0, io.SEEK_END)
    file.seek(0)
    tar.addfile(member, file)


def unseal(archive: Path, keys: list[object], out: Path, expected_id: str | None) -> Manifest:
    """`out` appears only once the whole archive has been authenticated and the tier in it has verified."""
    if out.exists() and (not out.is_dir() or any(out.iterdir())):
        raise SynthwebError(f"{out} exists and is not empty. Name a new folder.")
    with archive.open("rb") as sealed:
        if not sealed.read(32).startswith(_AGE):
            raise SynthwebError(f"{archive} is not encrypted with age, so `synthweb seal` did not write it.")
        sealed.seek(0)
        with output(out) as draft, tempfile.TemporaryFile(dir=draft.parent) as plain:
            try:
                pyrage.decrypt_io(sealed, plain, keys)
            except (pyrage.DecryptError, OSError) as error:
                if "No matching keys" in str(error):
                    raise SynthwebError(f"{archive} was not sealed for this key.") from None
                raise SynthwebError(f"{archive} is truncated or damaged ({error}). Fetch it again.") from None
            plain.seek(0)
            draft.mkdir(mode=0o700)
            (draft / ".gitignore").write_bytes(b"*\n")
            extract(plain, draft, archive)
            return verified(draft / TIER, expected_id)
