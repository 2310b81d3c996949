"""A user's own function, given as itself or as `module:function`, and the errors that name it."""

import importlib
import inspect
import reprlib
import sys
import traceback
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from operator import attrgetter
from pathlib import Path
from typing import Any

from synthweb._errors import SynthwebError

_IMPORTING = ("<frozen", "<string>", importlib.__path__[0])


class PluginError(SynthwebError):
    """A user's function cannot be loaded, raised, or returned the wrong thing. Not for an agent's eyes."""


@dataclass(frozen=True)
class Role:
    """What a kind of function is called with and must return, in the words of its error messages."""

    noun: str
    parameters: tuple[str, ...]
    returns: str

    @property
    def expected(self) -> str:
        return f"It must be a function of ({', '.join(self.parameters)}) that returns {self.returns}."


@dataclass(frozen=True)
class Plugin:
    """`name` is what results carry. Calling it turns whatever the function raises into a `PluginError`."""

    role: Role
    name: str
    function: Callable[..., Any]

    def __call__(self, *arguments: object, **keywords: object) -> Any:
        with self.blamed():
            return self.function(*arguments, **keywords)

    @contextmanager
    def blamed(self) -> Iterator[None]:
        """For the user's code that runs later, such as a generator that the function returned."""
        try:
            yield
        except PluginError:
            raise
        except (Exception, SystemExit) as error:
            raise self.fault(f"raised {describe_error(error)}") from error

    def fault(self, what: str) -> PluginError:
        return PluginError(f"the {self.role.noun} {self.name} {what}")

    def wrong_return(self, returned: object) -> PluginError:
        if inspect.iscoroutine(returned):
            returned.close()
            return self.fault(f"is async, and is not awaited. {self.role.expected}")
        shown = f"{type(returned).__name__} ({reprlib.repr(returned)})"
        return self.fault(f"returned {shown}. {self.role.expected}")


def load_plugin(given: object, role: Role, name: str | None = None) -> Plugin:
    """From a function, `module:function` (working directory, then environment) or `path/file.py:function`."""
    if isinstance(given, Plugin):
        return given
    function = _imported(given, role) if isinstance(given, str) else given
    if not callable(function):
        shown = given if isinstance(given, str) else reprlib.repr(given)
        raise PluginError(f"the {role.noun} {shown} is not a function. {role.expected}")
    if name is None:
        name = given.rpartition(":")[2] if isinstance(given, str) else function_name(function)
    plugin = Plugin(role, name, function)
    try:
        signature = inspect.signature(function)
    except (TypeError, ValueError):  # Compiled functions may have none.
        return plugin
    try:
        signature.bind(*role.parameters)
    except TypeError:
        raise plugin.fault(f"takes ({', '.join(signature.parameters)}). {role.expected}") from None
    return plugin


def function_name(function: object) -> str:
    if isinstance(function, partial) and not hasattr(function, "__name__"):
        return function_name(function.func)
    return str(getattr(function, "__name__", type(function).__name__))


def describe_error(error: BaseException) -> str:
    """Its type and message, and the line that raised it."""
    frames = [each for each in traceback.extract_tb(error.__traceback__) if not _is_ours(each.filename)]
    place = f" ({Path(frames[-1].filename).name}, line {frames[-1].lineno})" if frames else ""
    return f"{type(error).__name__}: {str(error)[:500]}{place}"


def _is_ours(filename: str) -> bool:
    return Path(filename).parent == Path(__file__).parent or filename.startswith(_IMPORTING)


def _imported(name: str, role: Role) -> object:
    module, _, attribute = name.rpartition(":")
    if not module or not attribute:
        example = f"my_{role.noun}:{role.noun}"
        raise PluginError(f"name the {role.noun} as module:function, such as {example}, not {name!r}")
    folder, file = Path.cwd(), None
    if module.endswith(".py"):
        file = Path(module).expanduser().resolve()
        folder, module = file.parent, file.stem
        if not file.is_file():
            raise PluginError(f"cannot load the {role.noun} {name}: there is no file {file}")
    if sys.path[:1] != [str(folder)]:
        sys.path.insert(0, str(folder))
    try:
        origin = getattr(importlib.import_module(module), "__file__", None)
        if file is None or Path(origin or "").resolve() == file:
            return attrgetter(attribute)(sys.modules[module])
        why = f"another module named {module} is in use. Rename the file."
    except (Exception, SystemExit) as error:
        raise PluginError(f"cannot load the {role.noun} {name}: {describe_error(error)}") from error
    raise PluginError(f"cannot load the {role.noun} {name}: {why}")
