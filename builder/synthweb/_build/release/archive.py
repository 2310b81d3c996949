"""The tar file inside a sealed archive: `sealed.json`, then `gated/…` and `replies/<world>.jsonl`."""

import re
import shutil
import tarfile
from pathlib import Path
from typing import IO, Literal, Self

import msgspec

from synthweb._errors import SynthwebError
from synthweb._format.manifest import MANIFEST, Manifest, decode_manifest, is_inside
from synthweb._format.nesting import refuse_deep
from synthweb._format.printable import shorten
from synthweb._format.verify import is_of_tier
from synthweb._format.versions import refuse_newer

FORMAT_VERSION = 1
HEADER = "sealed.json"
TIER = "gated"
REPLIES = "replies"
MAX_MEMBERS = 100_000
MAX_DOCUMENT = 32 * 2**20
_LONGEST_HEADER = 4_096


class Header(msgspec.Struct, frozen=True):
    format: Literal["synthweb-sealed"]
    format_version: int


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
