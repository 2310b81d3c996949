"""The user's own figures for each row."""

import json
import math
from collections.abc import Mapping

from synthweb._run.fingerprint import fingerprints
from synthweb._run.results import Row
from synthweb._run.run_folder import encode
from synthweb._run.run_record import digest
from synthweb._web import choices
from synthweb._web.plugins import Role, load_plugin

SCORER = Role("scorer", ("row",), "a dict from names to numbers, True, False or None")


class Scorers:
    """A row notes which functions scored it, so a run may resume with others, and then is scored afresh."""

    def __init__(self, given: object) -> None:
        self.plugins = [load_plugin(each, SCORER) for each in choices.listed("scorer", given)]
        self._mark = digest([fingerprints([each]) for each in self.plugins])

    def score(self, row: Row) -> None:
        if row.scored_by == self._mark:
            return
        row.scores, row.scored_by, scores = {}, None, dict[str, float]()
        for plugin in self.plugins:
            if not isinstance(returned := plugin(json.loads(encode(row))), Mapping):
                raise plugin.wrong_return(returned)
            for name, value in returned.items():
                if value is None:
                    continue
                if not (isinstance(name, str) and hasattr(value, "__float__") and math.isfinite(value)):
                    raise plugin.wrong_return(returned)
                if name in scores:
                    raise plugin.fault(f"gives {name!r}, as another scorer does. Rename one.")
                scores[name] = float(value)
        row.scores, row.scored_by = scores, self._mark
