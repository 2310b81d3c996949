"""Telling a builder, before any work, that the same parameters would give other worlds than last time."""

from contextlib import suppress
from pathlib import Path

from synthweb import __version__
from synthweb._build.pipeline.seeds import SECRET_FILE, SECRET_VARIABLE, reference, secrets_of
from synthweb._errors import SynthwebError, tell
from synthweb._format.git import git, in_git
from synthweb._format.manifest import GENERATOR, Manifest, read_manifest
from synthweb._format.params import Params
from synthweb._format.printable import printable

# The last version of synthweb to have each earlier generator.
_LAST_WITH = {1: "0.1.0 (commit 6b6daf1)", 2: "0.2.0 (commit d666f15)"}


def check_generator(pinned: int | None, root: Path) -> None:
    """Refuse a generator other than the pinned one; give notice if the project's card is of another."""
    card = _card(root)
    if pinned not in (None, GENERATOR):
        raise SynthwebError(
            f"params.yaml has `generator: {pinned}`, but synthweb {__version__} has generator {GENERATOR}, "
            f"which draws other worlds from the same seeds. Install {_version_with(pinned, card)}, or set "
            f"`generator: {GENERATOR}` to build the new worlds."
        )
    if card and card.generator != GENERATOR:
        paid = " Recorded model replies answer the old prompts, so the model will be asked afresh."
        notice = (
            f"settings: cards/ was built by generator {card.generator}, and this is generator {GENERATOR}. "
            "The same seeds will give other pages, questions and another release_id, so scores will not be "
            f"comparable.{paid if any(card.models.values()) else ''} To rebuild that release, install "
            f"{_version_with(card.generator, card)}."
        )
        hint = "" if pinned else f" With `generator: {card.generator}` in params.yaml, this is an error."
        tell(printable(notice + hint))


def check_secret(params: Params, root: Path) -> None:
    """A secret's file must stay out of git. Nor may exporting a secret, or forgetting to, swap the worlds."""
    if SECRET_FILE not in (sources := list(secrets_of(root))):
        return
    if in_git(root) and git(root, "ls-files", "--cached", "--others", "--exclude-standard", SECRET_FILE):
        raise SynthwebError(
            f"git would commit {SECRET_FILE}. Add it to .gitignore and, if git already tracks it, run "
            f"`git rm --cached {SECRET_FILE}`. If it was ever pushed, make a new secret."
        )
    for name, built in card.worlds.items() if (card := _card(root)) else ():
        is_secret = name in params.worlds and params.worlds[name].seed == "secret"
        if is_secret and built.commitment not in (None, reference("secret", name, root).commitment):
            raise SynthwebError(
                f"{sources[0]} is not the secret from which cards/ says that world {name} was built. Use "
                f"that one, in {SECRET_VARIABLE} or else in the file, or delete cards/ to draw other worlds."
            )


def _card(root: Path) -> Manifest | None:
    """A card that is missing or unreadable is no obstacle: the build writes it anew."""
    with suppress(SynthwebError):
        return read_manifest(root / "cards" / "gated")
    return None


def _version_with(generator: int | None, card: Manifest | None) -> str:
    if generator in _LAST_WITH:
        return f"synthweb {_LAST_WITH[generator]}"
    if card and card.generator == generator:
        return f"synthweb {card.version}"
    return f"a later synthweb, one with generator {generator}"
