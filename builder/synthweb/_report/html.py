"""The one set of templates, for reports and for the pages of `browse`. Every value is escaped."""

import re
from datetime import date

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup

from synthweb._report.proof import sentences
from synthweb._run.figures.table import number


def _day(text: str) -> str:
    try:
        day = date.fromisoformat(text)
    except ValueError:
        return text
    return f"{day.day} {day:%B %Y}"


def _trailing(snippet: str) -> str:
    return snippet if snippet.rstrip('”’"').endswith((".", "!", "?")) else f"{snippet} …"


def _breakable(text: str) -> Markup:
    """With places to break a long word: a browser that must find them itself can hang for minutes."""
    return Markup("<wbr>").join(re.sub(r"\S{40}(?=\S)", "\\g<0>\0", text).split("\0"))


TEMPLATES = Environment(
    loader=PackageLoader("synthweb._report"),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    auto_reload=False,
)
TEMPLATES.filters.update(day=_day, trailing=_trailing, breakable=_breakable, sentences=sentences)
TEMPLATES.filters.update(figure="{:,}".format, percent=number)


def render(template: str, /, **values: object) -> str:
    return TEMPLATES.get_template(template).render(values)
