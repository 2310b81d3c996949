"""The gated tier and its model replies as one tar archive, encrypted with age.

It holds `sealed.json`, then `gated/…` and `replies/<world>.jsonl`. Encryption is randomised, which is why
this is a command and not a stage.
"""

import io
import re
import shutil
import tarfile
import tempfile
from collections.abc import Mapping
from pathlib import Path
from typing import IO, Literal, Self

import msgspec
import pyrage

from synthweb._errors import SynthwebError
from synthweb._format.files import output
from synthweb._format.manifest import MANIFEST, Manifest, decode_manifest, is_inside
from synthweb._format.nesting import refuse_deep
from synthweb._format.printable import shorten
from synthweb._format.verify import is_of_tier, verified
from synthweb._format.versions import refuse_newer

FORMAT_VERSION = 1
HEADER = "sealed.json"
TIER = "gated"
REPLIES = "replies"
MAX_MEMBERS = 100_000
MAX_DOCUMENT = 32 * 2**20
_LONGEST_HEADER = 4_096

_AGE = (b"age-encryption.org/", b"-----BEGIN AGE")


class Header(msgspec.Struct, frozen=True):
    format: Literal["synthweb-sealed"]
    format_version: int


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


def extract(plain: IO[bytes], folder: Path, archive: Path) -> None:
    """Nothing is written until every member is known to be one that `seal` would have put there."""
    try:
        with tarfile.open(fileobj=plain, mode="r:", tarinfo=_Member) as tar:
            members = _members(tar, archive)
            refuse_deep(header := _content(tar, members.pop(HEADER), archive), f"{archive}: {HEADER}")
            refuse_newer(msgspec.json.decode(header, type=Header).format_version, FORMAT_VERSION, archive)
            content = _content(tar, members[f"{TIER}/{MANIFEST}"], archive)
            listed = _listed(decode_manifest(content, f"{archive}: {TIER}/{MANIFEST}"))
            if unlisted := sorted(members.keys() - listed):
                raise SynthwebError(
                    f"{archive} holds {shorten(unlisted[0])!r}, which its manifest does not list as a file "
                    "of the tier. `synthweb seal` did not write it, and nothing was extracted."
                )
            for name, member in members.items():
                (folder / name).parent.mkdir(parents=True, exist_ok=True)
                with (folder / name).open("xb") as target:
                    shutil.copyfileobj(_opened(tar, member), target)
    except (
        tarfile.TarError,
        msgspec.MsgspecError,
        LookupError,
        ValueError,
        OverflowError,
        RecursionError,
        FileExistsError,
    ):
        raise SynthwebError(f"{archive} decrypts, but is not an archive of `synthweb seal`.") from None


class _Member(tarfile.TarInfo):
    """Refuses a header that would have tarfile read as many bytes as it claims, or expand a sparse file."""

    @classmethod
    def fromtarfile(cls, tar: tarfile.TarFile) -> Self:
        assert tar.fileobj
        start = tar.fileobj.tell()
        header = cls.frombuf(tar.fileobj.read(tarfile.BLOCKSIZE), tar.encoding, tar.errors)
        if header.size < 0 or header.issparse() or (not header.isreg() and header.size > _LONGEST_HEADER):
            raise tarfile.ReadError("oversized header")
        tar.fileobj.seek(start)
        return super().fromtarfile(tar)


def _members(tar: tarfile.TarFile, archive: Path) -> dict[str, tarfile.TarInfo]:
    members: dict[str, tarfile.TarInfo] = {}
    for member in tar:
        name = shorten(member.name)
        if not is_inside(member.name) or not member.isreg() or member.issparse() or member.size < 0:
            raise SynthwebError(f"{archive} holds {name!r}, which points outside its folder or is no file.")
        if members.setdefault(member.name, member) is not member:
            raise SynthwebError(f"{archive} holds {name!r} twice, so `synthweb seal` did not write it.")
        if len(members) > MAX_MEMBERS:
            raise SynthwebError(f"{archive} holds more than {MAX_MEMBERS:,} files, which is the limit.")
    return members


def _listed(manifest: Manifest) -> set[str]:
    files = [MANIFEST, *(name for name in manifest.files if is_of_tier(name, manifest))]
    worlds = (world for world in manifest.worlds if re.fullmatch(r"[\w-]{1,100}", world))
    return {*(f"{TIER}/{name}" for name in files), *(f"{REPLIES}/{world}.jsonl" for world in worlds)}


def _opened(tar: tarfile.TarFile, member: tarfile.TarInfo) -> IO[bytes]:
    file = tar.extractfile(member)
    assert file, "only regular files are members"
    return file


def _content(tar: tarfile.TarFile, member: tarfile.TarInfo, archive: Path) -> bytes:
    if member.size > MAX_DOCUMENT:
        raise SynthwebError(
            f"{archive}: {member.name} is larger than {MAX_DOCUMENT:,} bytes, which is the limit."
        )
    return _opened(tar, member).read()
