"""Reading params.yaml: every fault is found before any work, and named by its key."""

import re
from difflib import get_close_matches
from itertools import islice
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
from synthweb._format.printable import first_of, shorten
from synthweb._format.schemas import json_schema
from synthweb._format.versions import refuse_newer

FORMAT_VERSION = 3
_SHOWN = 30


def read_params(path: Path) -> Params:
    document = _document(path)
    if isinstance(document, dict):
        refuse_newer(document.get("format_version"), FORMAT_VERSION, path.name)
        # A section whose lines are all commented out reads as null, and means its defaults.
        sections = {field.name for field in msgspec.structs.fields(Params) if not field.required}
        document = {key: value for key, value in document.items() if value is not None or key not in sections}
    try:
        params = msgspec.convert(document, Params)
    except msgspec.ValidationError as error:
        faults = _schema_faults(document) or [shorten(str(error))]
    else:
        faults = list(broken_rules(params))
    if faults:
        raise SynthwebError(
            ("\n  " if faults[1:] else " ").join([f"{path.name}:", *first_of(faults, _SHOWN)])
        )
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


def _schema_faults(document: Any) -> list[str]:
    """msgspec stops at the first fault, and does not say in which world it lies."""
    from jsonschema import Draft202012Validator

    errors = Draft202012Validator(json_schema(Params)).iter_errors(document)
    return sorted({_explained(error) for error in islice(errors, 3 * _SHOWN)})


def _explained(error: Any) -> str:
    reason = ", and ".join(shorten(each.message) for each in error.context or [error])
    if error.validator == "additionalProperties":
        known = list(error.schema["properties"])
        unknown = next(str(key) for key in error.instance if key not in known)
        guess = "".join(f"; did you mean {name}?" for name in get_close_matches(unknown.lower(), known, 1))
        reason += guess or f"; allowed: {', '.join(known)}"
    elif "propertyNames" in error.schema_path and "description" in error.schema:
        reason = f"{shorten(repr(error.instance))} is no name; allowed: {error.schema['description']}"
    return f"{'.'.join(map(str, error.path)) or 'the file'}: {reason}"
