"""A model's account of each topic and site, as structured output. The seed keeps every name and value."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated, Any, Generic

import msgspec
from msgspec import Meta, Struct
from msgspec.structs import replace

from synthweb._build.content.catalogue import field_of
from synthweb._build.gate.screens import screen_text
from synthweb._build.world.drafts import Charter, SiteDraft, TopicDraft
from synthweb._build.writing.model.acceptance import Fault
from synthweb._build.writing.model.attempts import Attempts
from synthweb._build.writing.model.wording import inventions, tidy
from synthweb._format.records import Entity
from synthweb._llm.forms import Form, read_form, strict_schema
from synthweb._llm.messages import Request, prompt

_INSTRUCTION = (
    "You help to plan a made-up world of news sites and the stories that they cover. Be concrete and "
    "short. Add no figure, date or name of your own, and do not write in title case. Reply in JSON."
)

Line = Annotated[str, Meta(pattern=r"\A[^\x00-\x1f{}]*\w[^\x00-\x1f{}]*\Z", max_length=400)]


class _Group(Struct):
    name: Line
    stake: Line


class _Story(Struct):
    subtopic: Line
    controversy: Line
    groups: Annotated[list[_Group], Meta(min_length=1, max_length=3)]


class _Profile(Struct):
    readers: Line
    voice: Line


@dataclass(frozen=True)
class Enquiry(Generic[Form]):
    text: str
    form: type[Form]
    sensitive: bool = False

    def request(self, attempt: int = 0, fault: str = "") -> Request:
        note = f"\nAn earlier try was turned down because {fault}." if fault else ""
        return prompt(_INSTRUCTION, self.text + note, schema=strict_schema(self.form), trial=attempt)

    def read(self, reply: str) -> Form:
        try:
            found = read_form(reply, self.form)
        except msgspec.MsgspecError as error:
            raise Fault("it is not JSON of the given shape", str(error)) from None
        text = "\n".join(_strings(msgspec.to_builtins(found)))
        if invented := next(inventions(text, self.text), None):
            raise Fault("it adds a figure or name", invented)
        if hits := screen_text(text, sensitive=self.sensitive):
            raise Fault("it has words that the gate stops", hits[0].words)
        return found


def _strings(node: Any) -> list[str]:
    if isinstance(node, str):
        return [node]
    return [text for child in (node.values() if isinstance(node, dict) else node) for text in _strings(child)]


def site_enquiry(site: SiteDraft) -> Enquiry[_Profile]:
    # Not its credibility: a voice that followed it would mark the pages most likely to be false.
    return Enquiry(
        f"Site: {site.name} ({site.type}). {site.style}\n"
        "Describe its `readers`, and the tone of `voice` that sets it apart from sites like it, in at most "
        "15 words each. Say nothing of how reliable it is.",
        _Profile,
    )


def topic_enquiry(topic: TopicDraft) -> Enquiry[_Story]:
    field = field_of(topic.storyline)
    return Enquiry(
        f"Field: {field.name}, {topic.subtopic}\n"
        f"Story: {topic.name('subject').full}, at {topic.name('town').full}\n"
        f"Dispute: {topic.controversy}\nFor: {topic.sides[0]}\nAgainst: {topic.sides[1]}\n"
        "Make this story your own. Give a narrower `subtopic` in a few words; the `controversy` as a clause "
        "that begins with 'whether'; and up to three `groups` of people whom it touches, each with a plain "
        "`name` in lower case and its `stake` in a few words.",
        _Story,
        field.sensitive,
    )


def profile_sites(attempts: Attempts, charter: Charter) -> Charter:
    """Each site's style, with its profile added."""
    profiles = attempts.run([*map(site_enquiry, charter.sites)], Enquiry.read)
    sites = [
        replace(site, style=f"{site.style} Readers: {_bare(found.readers)}. Voice: {_bare(found.voice)}.")
        if found
        else site
        for site, found in zip(charter.sites, profiles, strict=True)
    ]
    return replace(charter, sites=sites)


def expand_topics(attempts: Attempts, topics: Sequence[TopicDraft]) -> list[tuple[TopicDraft, list[Entity]]]:
    """Each topic as the model tells it, and the entities that it adds."""
    stories = attempts.run([*map(topic_enquiry, topics)], Enquiry.read)
    return [
        _expanded(topic, story) if story else (topic, [])
        for topic, story in zip(topics, stories, strict=True)
    ]


def _expanded(topic: TopicDraft, story: _Story) -> tuple[TopicDraft, list[Entity]]:
    # `sides` stay the seed's: each site's bias is defined on their order, and models swap them.
    retold = replace(topic, subtopic=_bare(story.subtopic), controversy=_bare(story.controversy))
    return retold, [Entity(_bare(group.name), _bare(group.stake)) for group in story.groups]


def _bare(text: str) -> str:
    return tidy(text).rstrip(".")
