"""age recipients and identities. No message quotes a key, which may be a secret one."""

from collections.abc import Sequence
from pathlib import Path

import pyrage

from synthweb._errors import SynthwebError
from synthweb._format.files import read_text, write_secret


def recipients(given: Sequence[str], files: Sequence[Path]) -> list[object]:
    named = [(f"key number {number}", text) for number, text in enumerate(given, 1)]
    for path in files:
        lines = enumerate(read_text(path).splitlines(), 1)
        named += [
            (f"{path}, line {n},", line) for n, line in lines if line.strip() and not line.startswith("#")
        ]
    return [_recipient(place, text.strip()) for place, text in named]


def _recipient(place: str, text: str) -> object:
    try:
        return (pyrage.ssh if text.startswith("ssh-") else pyrage.x25519).Recipient.from_str(text)
    except pyrage.RecipientError:
        raise SynthwebError(
            f"{place} is no recipient. Give a public key: `age1…` from `synthweb keygen`, or an SSH one."
        ) from None


def identities(path: Path) -> list[object]:
    words = (text := read_text(path)).split()
    try:
        keys = [pyrage.x25519.Identity.from_str(word) for word in words if word.startswith("AGE-SECRET-KEY-")]
        return keys or [pyrage.ssh.Identity.from_buffer(text.encode())]
    except pyrage.IdentityError:
        raise SynthwebError(
            f"{path} holds no usable key. Give a file of `synthweb keygen`, or an SSH key with no passphrase."
        ) from None


def create_identity(path: Path) -> str:
    """Write a new secret key that only its owner can read, and return the public key."""
    identity = pyrage.x25519.Identity.generate()
    write_secret(path, f"# public key: {identity.to_public()}\n{identity}\n")
    return str(identity.to_public())
