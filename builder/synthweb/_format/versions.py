"""What every stored format does on meeting a later version of itself."""

from synthweb._errors import SynthwebError


def refuse_newer(version: object, newest: int, source: object) -> None:
    if isinstance(version, int) and version > newest:
        raise SynthwebError(
            f"{source} has format_version {version}, and this synthweb reads up to {newest}. "
            "Upgrade synthweb."
        )
