"""A world's key, from a public seed or from the builder's secret.

No message here quotes the secret or a key, and only the commitment is ever written down.
"""

import hashlib
import hmac
import os
from pathlib import Path
from typing import Literal

from synthweb._build.pipeline.stage_settings import SeedRef
from synthweb._errors import SynthwebError
from synthweb._format.files import original_project, read_text

SECRET_VARIABLE = "SYNTHWEB_SECRET"
SECRET_FILE = "synthweb.secret"
SECRET_LENGTH = 32

_NEW_SECRET = f'(umask 077; python3 -c "import secrets; print(secrets.token_hex(32))" > {SECRET_FILE})'


def reference(seed: int | Literal["secret"], world: str, root: Path = Path()) -> SeedRef:
    """What may be stored about a seed of params.yaml."""
    if seed == "secret":
        return SeedRef(commitment=_commitment(_secret_key(world, root)))
    return SeedRef(public=seed)


def resolve(seed: SeedRef, world: str, root: Path = Path()) -> bytes:
    """The 32 bytes from which all of a world's randomness comes."""
    if seed.public is not None:
        return hashlib.sha256(f"synthweb public seed\0{seed.public}".encode()).digest()
    key = _secret_key(world, root)
    if _commitment(key) != seed.commitment:
        raise SynthwebError(
            f"{next(iter(secrets_of(root)))} is not the secret with which the settings of world {world} "
            "were made. Set the earlier secret, or run `dvc repro` to rebuild the world from this one."
        )
    return key


def secrets_of(root: Path) -> dict[str, bytes]:
    """The project's secret by its source. Of two, the first is used."""
    path = original_project(root) / SECRET_FILE
    found = {
        SECRET_VARIABLE: os.fsencode(os.environ.get(SECRET_VARIABLE, "")),
        SECRET_FILE: read_text(path).encode() if path.exists() else b"",
    }
    # A final newline must not make another world.
    return {source: secret.strip() for source, secret in found.items() if secret.strip()}


def _secret_key(world: str, root: Path) -> bytes:
    source, secret = next(iter(secrets_of(root).items()), (SECRET_VARIABLE, b""))
    if len(secret.decode(errors="replace")) < SECRET_LENGTH:
        fault = "is too short" if secret else f"is not set and there is none in {SECRET_FILE}"
        raise SynthwebError(
            f"worlds.{world}.seed is `secret`, but {source} {fault}: it needs {SECRET_LENGTH} characters or "
            f"more. Git does not carry {SECRET_FILE}, so copy it from the original project, or export what "
            f"it holds. For other worlds, make a new secret with: {_NEW_SECRET}"
        )
    return hmac.digest(secret, f"synthweb secret world\0{world}".encode(), "sha256")


def _commitment(key: bytes) -> str:
    return hashlib.sha256(b"synthweb commitment\0" + key).hexdigest()
