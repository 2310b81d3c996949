"""Reading params.yaml: every fault is found before any work, and named by its key."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import msgspec
from ruamel.yaml import YAML
from ruamel.yaml.constructor import DuplicateKeyError
from ruamel.yaml.error import MarkedYAMLError, YAMLError

from synthweb._build.pipeline.params_rules import broken_rules
from synthweb._build.pipeline.yaml_limits import MAX_BYTES, refuse_oversized
from synthweb._errors import SynthwebError
from synthweb._format.files import read_text
from synthweb._format.params import Params

FORMAT_VERSION = 2
_SHOWN = 30


def read_params(path: Path) -> Params:
    document = _document(path)
    if isinstance(document, dict):
        version = document.get("format_version")
        if isinstance(version, int) and version > FORMAT_VERSION:
            raise SynthwebError(
                f"{path.name} has format_version {version}, but this synthweb reads up to {FORMAT_VERSION}: "
                "upgrade synthweb"
            )
        # A section whose lines are all commented out reads as null, and means its defaults.
        sections = {field.name for field in msgspec.structs.fields(Params) if not field.required}
        document = {key: value for key, value in document.items() if value is not None or key not in sections}
    try:
        params = msgspec.convert(document, Params)
    except msgspec.ValidationError as error:
        faults = list(_schema_faults(document)) or [str(error)]
    else:
        faults = list(broken_rules(params))
    if faults:
        faults[_SHOWN:] = ["and more"] if faults[_SHOWN:] else []
        raise SynthwebError(f"{path.name}: " + ("\n  " if len(faults) > 1 else "") + "\n  ".join(faults))
    # The order of worlds in the file changes no byte, nor does the format that it was written in.
    worlds = dict(sorted(params.worlds.items()))
    return msgspec.structs.replace(params, format_version=FORMAT_VERSION, worlds=worlds)


def world_order(path: Path) -> list[str]:
    """The worlds of a file that `read_params` accepts, in the order in which DVC builds them."""
    return list(_document(path)["worlds"])


def _document(path: Path) -> Any:
    try:
        text = read_text(path, MAX_BYTES)
    except FileNotFoundError:
        raise SynthwebError(
            f"{path} does not exist: run this in a project's folder, or make one with `synthweb init DIR`"
        ) from None
    for number, line in enumerate(text.splitlines(), start=1):
        if re.match(r"\s*\xa0|[^#\"']*:\xa0", line):
            raise SynthwebError(f"{path.name}, line {number}: found a no-break space; type a plain one")
    try:
        # The parser that DVC uses (YAML 1.2), so that both read one file alike.
        refuse_oversized(YAML(typ="safe", pure=True).parse(text), path.name)
        return YAML(typ="safe", pure=True).load(text) or {}
    except MarkedYAMLError as error:
        problem = str(error.problem)
        if isinstance(error, DuplicateKeyError):
            problem = problem.partition(" with value")[0] + "; each key may stand once"
        elif "'\\t'" in problem:
            problem = "found a tab; indent with spaces"
        raise SynthwebError(f"{path.name}, line {error.problem_mark.line + 1}: {problem}") from None
    except (YAMLError, ValueError) as error:
        raise SynthwebError(f"{path.name} is not valid YAML: {str(error).splitlines()[0]}") from None
    except (LookupError, TypeError, AssertionError, OverflowError, AttributeError):
        # ruamel.yaml lets these out for a tag that does not fit its value, or a list used as a key.
        raise SynthwebError(
            f"{path.name} has a tag, key, escape or directive that cannot be read: "
            "write plain keys and values"
        ) from None


def _schema_faults(document: Any) -> Iterator[str]:
    from synthweb._build.pipeline.schema_faults import schema_faults
    from synthweb._format.schemas import json_schema

    return schema_faults(document, json_schema(Params))
