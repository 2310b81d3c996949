"""What users are meant to read. A message names an argument in backticks, as in `max_steps`."""

import re
import sys
from collections.abc import Mapping
from contextvars import ContextVar

FLAGS: ContextVar[Mapping[str, str]] = ContextVar("flags")
"""While a command runs: the option that stands for each argument."""


class SynthwebError(Exception):
    """Wrong use or bad input. The message names the cause and, where there is one, the fix."""


def worded(message: str) -> str:
    """In the words of whoever is calling."""
    flags = FLAGS.get({})
    return re.sub(r"`(\w+)`", lambda name: flags.get(name[1], name[0]), message)


def tell(message: str) -> None:
    print(worded(message), file=sys.stderr)
