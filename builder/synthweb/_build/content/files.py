"""Finding and reading the content files: the package's own, and those in a project's `content` folders."""

import hashlib
from collections.abc import Callable, Iterable, Sequence
from functools import cache
from pathlib import Path
from typing import Any, TypeVar, cast

import msgspec
import yaml

from synthweb._build.content.faults import listed, misfits
from synthweb._build.content.forms import Faults
from synthweb._build.pipeline.yaml_limits import MAX_BYTES, refuse_oversized
from synthweb._errors import SynthwebError
from synthweb._format.files import read_text
from synthweb._format.printable import shorten

T = TypeVar("T")
F = TypeVar("F", bound=Callable[..., Any])

CONTENT = Path(__file__).parents[2] / "content"

_folders: list[Path] = [CONTENT]
_in_use: list[object] = [((), "")]
_caches: list[Any] = []


def forgetful(function: F) -> F:
    """Cached for as long as the same content is in use."""
    _caches.append(cache(function))
    return cast(F, _caches[-1])


def use_content(folders: Sequence[Path], fingerprint: str = "") -> None:
    """From now on this process also reads `folders`. A new `fingerprint` says that their files changed."""
    if _in_use[0] != (wanted := (tuple(folders), fingerprint)):
        _in_use[0], _folders[1:] = wanted, folders
        for each in _caches:
            each.cache_clear()


def folders() -> list[Path]:
    return list(_folders)


def files_in(name: str) -> list[Path]:
    """The YAML files of one subfolder, wherever they lie, in order of name."""
    found: dict[str, Path] = {}
    for path in (path for folder in _folders for path in sorted((folder / name).glob("[!.]*.yaml"))):
        if (other := found.setdefault(path.stem, path)) != path:
            raise SynthwebError(f"{path} has the name of {other}; rename it")
    return [found[stem] for stem in sorted(found)]


def fingerprint_of(paths: Iterable[Path]) -> str:
    """Of those files that are the project's own. The package's are in each stage's fingerprint of code."""
    digest = hashlib.sha256()
    own = [path for path in paths if not path.is_relative_to(CONTENT)]
    for path in own:
        name = path.relative_to(next(folder for folder in _folders if path.is_relative_to(folder)))
        digest.update(
            name.as_posix().encode() + hashlib.sha256(path.read_bytes().replace(b"\r", b"")).digest()
        )
    return digest.hexdigest()[:16] if own else ""


def read(path: Path, shape: type[T], check: Callable[[T], Faults] | None = None, over: T | None = None) -> T:
    """A checked content file, laid `over` other content. Its rules are tried once its shape is right."""
    text, data = _parsed(path)
    if over is not None:
        data = _merged(msgspec.to_builtins(over), data)
    try:
        loaded = msgspec.convert(data, shape)
    except msgspec.ValidationError:
        raise SynthwebError(listed(path, text, misfits(data, shape))) from None
    if check and (faults := listed(path, text, check(loaded))):
        raise SynthwebError(faults)
    return loaded


def _parsed(path: Path) -> tuple[str, Any]:
    try:
        if path.is_relative_to(CONTENT):
            text = path.read_text(encoding="utf-8")
        else:
            refuse_oversized(yaml.parse(text := read_text(path, MAX_BYTES)), path)
        return text, msgspec.yaml.decode(text)
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        raise SynthwebError(f"{path}, line {line}: {shorten(str(error.problem))}") from None
    except (OSError, yaml.YAMLError, msgspec.DecodeError) as error:
        raise SynthwebError(f"{path}: {shorten(' '.join(str(error).split()))}") from None
    except OverflowError:
        raise SynthwebError(
            f"{path} has an escape or a number that is out of range; write it plainly"
        ) from None


def _merged(base: Any, changes: Any) -> Any:
    if isinstance(base, dict) and isinstance(changes, dict):
        return base | {key: _merged(base.get(key), value) for key, value in changes.items()}
    return changes
