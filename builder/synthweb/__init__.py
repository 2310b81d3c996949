"""Fictional internets in which the truth is known and the lie is placed on purpose.

Only the names in `__all__` and the modules without a leading underscore are public.
"""

from importlib import import_module
from typing import TYPE_CHECKING

from synthweb._errors import SynthwebError

if TYPE_CHECKING:
    from synthweb._bench import bench
    from synthweb._grading.match import answers_match
    from synthweb._grading.response import parse_response
    from synthweb._report.comparison import compare
    from synthweb._report.output import report
    from synthweb._run.answers.scoring import score
    from synthweb._run.evaluation import evaluate
    from synthweb._run.run import Run
    from synthweb._train.env import Env
    from synthweb._web.brief import Brief, Page
    from synthweb._web.episode import Episode
    from synthweb._web.release import Release, load
    from synthweb._web.views import Article, Hit

__version__ = "0.3.0"
__all__ = [
    "Article",
    "Brief",
    "Env",
    "Episode",
    "Hit",
    "Page",
    "Release",
    "Run",
    "SynthwebError",
    "answers_match",
    "bench",
    "compare",
    "evaluate",
    "load",
    "parse_response",
    "report",
    "score",
]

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
    "compare": "synthweb._report.comparison",
    "report": "synthweb._report.output",
}


def __getattr__(name: str) -> object:
    if name not in _HOMES:
        raise AttributeError(f"module 'synthweb' has no attribute {name!r}")
    return getattr(import_module(_HOMES[name]), name)
