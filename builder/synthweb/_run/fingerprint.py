"""A hash of what a user's function or command would do, so that a run never resumes with another."""

import dis
import hashlib
import inspect
import os
import re
import shutil
import sys
import sysconfig
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from functools import partial
from itertools import accumulate, pairwise, product
from pathlib import Path, PurePath
from types import CodeType, FunctionType, MethodType, ModuleType
from typing import Any

from synthweb._format.digest import file_hash
from synthweb._run.run_record import digest
from synthweb._web.plugins import Plugin

_PLAIN = (str, bytes, int, float, complex, PurePath, range, re.Pattern, type(None))
_LIBRARIES = tuple(sysconfig.get_path(name) for name in ("stdlib", "purelib", "platlib"))
# Of a library's object, such as a client, only these count. The rest holds API keys, ports and ids.
_SETTING = re.compile(r"model|name_or_path|temperature|top_[kp]|max_\w*tokens|effort|prompt|instructions")
# A variable that chooses or tunes a model, and is no API key, address or place.
_OF_A_MODEL = re.compile(
    r"(?!.*(?:KEY|TOKEN$|URL|HOST|PORT|BASE$|ENDPOINT|PATH|DIR)).*(?:MODEL|LLM|TEMPERATURE)"
)
_DEEPEST = 40
# What a function's own state, such as a cache, has made of its hash in this process.
_BEGAN_AS: dict[str, str] = {}


def fingerprints(plugins: Iterable[Plugin]) -> dict[str, str]:
    """Each starts with a hash of the function's source alone, which is all that runs of format 2 hold."""
    found = {}
    for plugin in plugins:
        whole = hashlib.sha256()
        for part in _parts(plugin.function, {}, 0):
            whole.update(part.encode(errors="replace") + b"\0")
        mark = digest(_source(inspect.unwrap(plugin.function))) + whole.hexdigest()[:16]
        found[f"{plugin.role.noun} {plugin.name}"] = _BEGAN_AS.get(mark, mark)
    return found


def of_command(words: Sequence[str]) -> dict[str, str]:
    """Of the program, each file that its words name, and the user's modules that those import."""
    names = {part for word in words for part in (word, *re.split(r"[\s=;'\"]", word))}
    names |= {f"{name.replace('.', '/')}.py" for flag, name in pairwise(words) if flag == "-m"}
    files = {name: name for name in sorted(names) if os.path.isfile(name)}  # noqa: PTH113
    found = {}
    for name, path in (files | {words[0]: str(shutil.which(words[0]))}).items():
        with suppress(PermissionError):
            found[f"command's file {name}"] = file_hash(Path(path))[:32]
        with suppress(PermissionError, SyntaxError, ValueError):
            if name.endswith(".py"):
                found[f"command's file {name}"] += digest(
                    _imported(compile(Path(path).read_bytes(), path, "exec"))
                )
    return found


def of_environment() -> dict[str, str]:
    chosen = {name: value for name, value in os.environ.items() if _OF_A_MODEL.match(name)}
    return {"model that the environment names": digest(chosen)}


def _imported(code: CodeType) -> list[str]:
    """A hash of each module that it imports, however indirectly, from its own folder or the working one."""
    codes, found = [code], dict[Path, str]()
    for each in codes:
        folders = Path(each.co_filename).parent, Path(code.co_filename).parent, Path()
        for folder, stem, ending in product(folders, _imports(each), (".py", "/__init__.py")):
            with suppress(OSError, SyntaxError, ValueError):
                if (file := (folder / f"{stem}{ending}").resolve()) not in found:
                    found[file] = file_hash(file)
                    codes.append(compile(file.read_bytes(), file, "exec"))
    return sorted(found.values())


def _imports(code: CodeType) -> Iterator[str]:
    """As paths, with the packages on the way. `modulefinder` gives up at a folder that has no __init__.py."""
    module: list[str] = []
    for step in dis.get_instructions(code):
        if step.opname == "IMPORT_NAME":
            module = step.argval.split(".") if step.argval else []
            yield from accumulate(module, "{}/{}".format)
        elif step.opname == "IMPORT_FROM":
            yield "/".join([*module, step.argval])
        elif isinstance(step.argval, CodeType):
            yield from _imports(step.argval)


@contextmanager
def running(plugins: list[Plugin]) -> Iterator[None]:
    """What a function does to its own state while it runs does not make it another."""
    before = fingerprints(plugins)
    try:
        yield
    finally:
        _BEGAN_AS.update(zip(fingerprints(plugins).values(), before.values(), strict=True))


def _parts(value: Any, seen: dict[int, object], depth: int) -> Iterator[str]:
    """Its code, and all that it is bound to: arguments, closure, the globals that it names, attributes."""
    if isinstance(value, _PLAIN):
        yield repr(value)
    elif id(value) not in seen and depth < _DEEPEST:
        seen[id(value)] = value
        yield getattr(value if inspect.isroutine(value) else type(value), "__qualname__", "")
        for inner in _held(value):
            yield from _parts(inner, seen, depth + 1)


def _held(value: Any) -> Iterable[object]:
    if isinstance(value, Mapping) and value is not os.environ:
        return list(value.items())
    if isinstance(value, list | tuple | set | frozenset):
        return sorted(value, key=repr) if isinstance(value, set | frozenset) else list(value)
    if isinstance(value, partial):
        return value.func, value.args, value.keywords
    if isinstance(value, MethodType):
        return value.__func__, value.__self__
    if isinstance(value, CodeType):
        return value.co_names, value.co_consts
    if isinstance(value, FunctionType):
        cells = [cell.cell_contents for cell in value.__closure__ or () if "empty" not in repr(cell)[-7:]]
        if not _is_own(value):
            return cells
        named = {name: value.__globals__.get(name) for name in _names(value.__code__)}
        modules = [m for m in (*named.values(), *cells) if isinstance(m, ModuleType) and _is_own(m)]
        members = [vars(module).get(name) for module in modules for name in named]
        code = _source(value) or (value.__code__.co_code, value.__code__)
        return (
            code,
            value.__defaults__,
            value.__kwdefaults__,
            cells,
            named,
            members,
            _imported(value.__code__),
        )
    if isinstance(value, ModuleType):
        return value.__name__, _is_own(value) and _source(value)
    if isinstance(value, type):
        declared = {name: each for name, each in vars(value).items() if callable(each) or name[0] != "_"}
        return (value.__bases__, declared) if _is_own(value) else [value.__qualname__]
    if type(value).__module__ == "numpy":
        return [hashlib.sha256(value.tobytes()).digest() if value.dtype != object else value.tolist()]
    state = getattr(value, "__dict__", {})
    if _is_own(type(value)) or type(value).__module__ in ("types", "argparse"):
        return type(value), state, [getattr(value, name, None) for name in getattr(value, "__slots__", ())]
    return [(name, each) for name, each in state.items() if name == "__wrapped__" or _SETTING.search(name)]


def _names(code: CodeType) -> list[str]:
    inner = (name for each in code.co_consts if isinstance(each, CodeType) for name in _names(each))
    return [*code.co_names, *inner]


def _is_own(value: Any) -> bool:
    name = value.__name__ if isinstance(value, ModuleType) else value.__module__ or ""
    file = getattr(sys.modules.get(name), "__file__", None) or ""
    is_library = name.partition(".")[0] in {"synthweb", *sys.stdlib_module_names} - {"__main__"}
    return not (is_library or file.startswith(_LIBRARIES) or "site-packages" in file)


def _source(value: Any) -> str:
    with suppress(OSError, TypeError):
        return inspect.getsource(value)
    return ""
