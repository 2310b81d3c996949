"""A demonstration as it is written: what the careful reader says before each call."""

import re
from functools import cache
from importlib.resources import files
from random import Random

import yaml

from synthweb._format.records import Plan
from synthweb._readers.memory import LONG_LIST, Memory
from synthweb._readers.oracle import Oracle, Reading, outright
from synthweb._readers.steps import first_key, is_survey
from synthweb._web.episode import Episode
from synthweb._web.views import DEFAULT_K, Hit, Link


class Unsettled(Exception):
    """The reader cannot finish. Its text is the reason for which the episode is left out."""


@cache
def phrases() -> dict[str, list[str]]:
    text = files("synthweb._train").joinpath("phrases.yaml").read_text(encoding="utf-8")
    return dict(yaml.safe_load(text))


class Notebook(Memory):
    """What was noted since the last call goes into the trace with the next one.

    `whole` is the key under which a page says the question's answer.
    """

    # A long list takes more of a model's context than six pages do.
    lengths = (DEFAULT_K, LONG_LIST)

    def __init__(self, episode: Episode, plan: Plan, random: Random) -> None:
        super().__init__(episode, Oracle.of(episode.web.world))
        self.whole = first_key(plan) if len(plan.lookups) == 1 and not is_survey(plan) else outright(plan)
        self.noted: list[str] = []
        self._episode, self._random = episode, random
        self._last: dict[str, str] = {}

    def word(self, kind: str, **fields: object) -> str:
        """Never the same wording twice running, where there is a choice."""
        fresh = [each for each in phrases()[kind] if each != self._last.get(kind)]
        self._last[kind] = self._random.choice(fresh or phrases()[kind])
        if "subject" in fields:
            fields["subject"] = self._spoken(str(fields["subject"]))
        return self._last[kind].format(**fields)

    def note(self, kind: str, **fields: object) -> None:
        self.noted.append(self.word(kind, **fields))

    def search(self, text: str, k: int = DEFAULT_K) -> list[Hit]:
        hits = super().search(text, k)
        self._file()
        return hits

    def read(self, shown: Hit | Link, why: str = "") -> Reading:
        if shown.article_id in self.pages:
            return super().read(shown)
        if why:
            self.note(why, site=shown.domain, title=shown.title)
        reading = super().read(shown)
        self._file()
        if self.whole in reading.says and why in ("open_top", "open_page", "open_low"):
            value = reading.says[self.whole]
            self.note("claims" if value else "claims_withheld", value=value, site=shown.domain)
        return reading

    def _file(self) -> None:
        self._episode.trace[-1].said, self.noted = " ".join(self.noted), []

    def _spoken(self, subject: str) -> str:
        """With the article that the question or a page gave it. Each is named before it is searched for."""
        pages = (f"{page.title} {page.text}" for step in self._episode.trace for page in step.pages)
        found = re.findall(f"(?i)(the )?{re.escape(subject)}", " ".join([self._episode.question, *pages]))
        if not found:
            raise Unsettled("the subject's name was never shown")
        return f"the {subject}" if subject[:1].islower() or any(found) else subject
