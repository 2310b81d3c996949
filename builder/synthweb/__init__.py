"""Fictional internets in which the truth is known and the lie is placed on purpose.

Only the names in `__all__` and the modules without a leading underscore are public.
"""

from importlib import import_module
from typing import TYPE_CHECKING

from synthweb._errors import SynthwebError as SynthwebError

if TYPE_CHECKING:
    from synthweb._bench import bench as bench
    from synthweb._grading.match import answers_match as answers_match
    from synthweb._grading.response import parse_response as parse_response
    from synthweb._report.output import compare as compare
    from synthweb._report.output import report as report
    from synthweb._run.answers.scoring import score as score
    from synthweb._run.evaluation import evaluate as evaluate
    from synthweb._run.run import Run as Run
    from synthweb._train.env import Env as Env
    from synthweb._web.brief import Brief as Brief
    from synthweb._web.brief import Page as Page
    from synthweb._web.episode import Episode as Episode
    from synthweb._web.release import Release as Release
    from synthweb._web.release import load as load
    from synthweb._web.views import Article as Article
    from synthweb._web.views import Hit as Hit

__version__ = "0.3.0"

# Imported on first use, so that `synthweb --help` does not wait for pyarrow.
_HOMES = {
    "Article": "synthweb._web.views",
    "Brief": "synthweb._web.brief",
    "Env": "synthweb._train.env",
    "Episode": "synthweb._web.episode",
    "Hit": "synthweb._web.views",
    "Page": "synthweb._web.brief",
    "Release": "synthweb._web.release",
    "Run": "synthweb._run.run",
    "bench": "synthweb._bench",
    "evaluate": "synthweb._run.evaluation",
    "score": "synthweb._run.answers.scoring",
    "answers_match": "synthweb._grading.match",
    "parse_response": "synthweb._grading.response",
    "load": "synthweb._web.release",
    "compare": "synthweb._report.output",
    "report": "synthweb._report.output",
}
__all__ = sorted([*_HOMES, "SynthwebError"])


def __getattr__(name: str) -> object:
    if name not in _HOMES:
        raise AttributeError(f"module 'synthweb' has no attribute {name!r}")
    return getattr(import_module(_HOMES[name]), name)
