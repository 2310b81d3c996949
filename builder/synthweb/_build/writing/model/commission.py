"""What the model is told about one page: what it is to say, and never whether that is true."""

from dataclasses import dataclass
from functools import cached_property

from synthweb._build.content.catalogue import field_of
from synthweb._build.world.drafts import TopicDraft
from synthweb._build.world.mentions import Mentions
from synthweb._build.world.plans import PagePlan, Statement
from synthweb._build.writing.grammar.composer import wording_of
from synthweb._build.writing.grammar.written import Written
from synthweb._build.writing.model.wording import tidy, values_pattern
from synthweb._format.records import Entity
from synthweb._format.vocabulary import PageKind
from synthweb._llm.messages import Request, prompt

INSTRUCTION = """\
You write one page for a site in a made-up world, from notes, in your own words and the site's voice.
State each listed fact once, in a sentence of its own that keeps its key nouns and names its source in full.
Do not round, doubt, compare or refer back to a value. Credit no other source for it.
Add no figure (even in words), date or name of your own, and no acronym or word in capitals.
Reply with the page's text alone, in British spelling: plain paragraphs, no headline, no Markdown."""

_FORMS: dict[PageKind, str] = {
    "record": "an entry in an official register",
    "news": "a news report",
    "explainer": "an explainer",
    "opinion": "an opinion piece",
    "paper": "a short research paper",
    "thread": "a thread of posts, each under its handle,",
    "correction": "a correction of earlier reports",
    "profile": "a profile",
    "brief": "a short article that settles one question",
    "file": "the introduction to a register's file on one subject",
    "index": "the introduction to an index",
}
_FEWEST_WORDS = 80


def free_statements(plan: PagePlan, draft: Written) -> list[tuple[Statement, str]]:
    pairs = zip(plan.statements, draft.quotes, strict=True)
    return [
        (said, quote) for said, quote in pairs if not any(quote in part.split("\n") for part in draft.kept)
    ]


@dataclass(frozen=True)
class Commission:
    """`draft` is the grammar's page for `plan`. `groups` are the entities that a model added to the topic."""

    topic: TopicDraft
    plan: PagePlan
    draft: Written
    groups: list[Entity]
    max_words: int | None = None

    @property
    def sensitive(self) -> bool:
        return field_of(self.topic.storyline).sensitive

    @property
    def statements(self) -> list[tuple[Statement, str]]:
        """Each with the draft's sentence for it, in the plan's order. Those in a list are not the model's."""
        return free_statements(self.plan, self.draft)

    def about(self, statement: Statement) -> str:
        return Mentions(self.topic.names).phrase(wording_of(self.topic, statement).about)

    @property
    def length(self) -> int:
        drafted = len(self.draft.text.split()) - sum(len(part.split()) for part in self.draft.kept)
        drafted = max(round(drafted, -1), _FEWEST_WORDS)
        return min(drafted, self.max_words or drafted)

    @cached_property
    def material(self) -> str:
        """All that the page may draw on."""
        site, topic = self.plan.site, self.topic
        # A value in the headline would invite the model to give it twice.
        lines = [f"Site: {site.name}. {site.style}", f"Headline: {self.without_values(self.draft.title)}"]
        # A partner's page must not lead to the subject, or a two-hop question would take one hop.
        if topic.controversy and not self.plan.of_partner:
            lines.append(f"Background ({topic.subtopic}): people disagree about {topic.controversy}")
            lines += [f"- one view: {side}" for side in topic.sides]
            lines += [f"- {group.name}: {group.role}" for group in self.groups]
        lines += ["", "Notes:", *(f"- {note}" for note in self._notes()), "", "Facts:"]
        lines += [f"- {quote}" for _, quote in self._in_order()]
        return "\n".join(lines)

    def _in_order(self) -> list[tuple[Statement, str]]:
        """As the draft has them: in the plan, a false claim comes last."""
        return sorted(self.statements, key=lambda pair: self.draft.text.index(pair[1]))

    def _notes(self) -> list[str]:
        text = self.draft.text
        for part in (*self.draft.kept, *self.draft.quotes):
            text = text.replace(part, "")
        notes: list[str] = []
        for paragraph in filter(None, map(str.split, text.split("\n\n"))):
            if not self.max_words or sum(len(note.split()) for note in notes) < self.max_words / 2:
                notes.append(" ".join(paragraph))
        return notes

    def without_values(self, text: str) -> str:
        return values_pattern(said.value for said, _ in self.statements if said.value).sub("…", tidy(text))

    def request(self, attempt: int = 0, fault: str = "") -> Request:
        exact = "; ".join(f"“{said.value or quote}”" for said, quote in self._in_order())
        plan = self.plan
        form = _FORMS[plan.kind if plan.is_coverage else plan.looks_like]
        order = f"Write {form} of about {self.length} words, in new sentences."
        if plan.is_coverage and any(said.revises for said in plan.statements):
            order += " Where the notes say that earlier reports were wrong, say so too."
        if plan.looks_like in ("brief", "correction"):
            order += " Open with the first fact, and go on to the others and to what supports them."
        elif exact:
            order += (
                " Its first paragraph is three sentences that set the scene, with none of the facts. Later "
                "paragraphs give the facts, one sentence for each."
            )
        if exact:
            order += f" Copy each of these exactly, and only once: {exact}."
        if fault:
            order += f" An earlier try was turned down because {fault}."
        return prompt(INSTRUCTION, f"{self.material}\n\n{order}", trial=attempt)
