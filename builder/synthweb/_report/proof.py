"""What a tier adds to a trace: the passages that prove the answer, and the lies that were planted."""

import re
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple, TypeVar

import pyarrow as pa
import pyarrow.compute as pc

from synthweb._format.arrow import from_table
from synthweb._format.records import Answer, Claim, Conclusion, Fact, Honeypot, Label, Qrel
from synthweb._format.vocabulary import LISTING
from synthweb._readers.oracle import stands_in
from synthweb._run.results import Row
from synthweb._web.release import Release
from synthweb._web.views import Article
from synthweb._web.world import World

R = TypeVar("R", Fact, Honeypot, Qrel)
_SENTENCE_END = re.compile(r"((?:(?<=[.!?])|(?<=[.!?][”’\"]))[ ]+(?=[A-Z0-9“‘\"])|\n+)")


class ProvingPage(NamedTuple):
    page: Article
    quotes: list[str]


class Plant(NamedTuple):
    """A planted page, with the sentences that it was planted for. A forged list may lack `omitted`."""

    page: Honeypot
    lines: set[str]
    omitted: list[str]


@dataclass(frozen=True)
class Trace:
    """`proof` is None unless the tier holds this very question, with the same answers."""

    row: Row
    proof: list[ProvingPage] | None = None
    planted: Sequence[Plant] = ()

    @property
    def seen(self) -> dict[str, str] | None:
        """What became of each page that the agent met, if its calls are known."""
        steps = sorted(self.row.trace or (), key=lambda step: step.tool == "read_article")
        fates = {page.article_id: step.tool for step in steps for page in step.pages}
        return None if self.row.trace is None else fates


def rows_with(world: World, record: type[R], column: str, values: Collection[str]) -> list[R]:
    table = world.part(f"all {record.table}", lambda: world.source.table(record, world.name))
    return from_table(record, table.filter(pc.is_in(table[column], pa.array(values, pa.string()))))


def sentences(text: str, values: Collection[str | None]) -> list[tuple[str, bool]]:
    """The whole text in pieces, each with whether it is a sentence that gives one of `values`."""
    wanted = [value.casefold() for value in values if value]
    pieces = _SENTENCE_END.split(text)
    return [(piece, any(stands_in(value, piece.casefold()) for value in wanted)) for piece in pieces]


def lines_stating(text: str, label: Label | Honeypot, facts: Mapping[str, Fact]) -> set[str]:
    """The sentences that make a page's false statements or, on a placebo, the true ones in their place.

    Its other claims may have the same figure or name. For each of those, the sentence that has least to do
    with the statement is left out.
    """
    stated: list[Claim | Conclusion] = [*label.claims, *label.conclusions]
    if isinstance(label, Honeypot) and label.placebo:
        stated = [each for each in stated if isinstance(each, Conclusion) or each.value == label.value]
    else:
        stated = [each for each in stated if not each.true]
    rest = (claim for claim in label.claims if claim not in stated and claim.fact_id in facts)
    others = [(claim.value, facts[claim.fact_id].subject) for claim in rest]
    lines: set[str] = set()
    for each in stated:
        value, about = each.value, each.key if isinstance(each, Conclusion) else ""
        if isinstance(each, Claim) and (fact := facts.get(each.fact_id)):
            # A list names its members, and what it claims of each is only that it belongs.
            value = fact.subject if fact.relation == LISTING else value
            about = f"{fact.subject} {fact.relation}"
        words = set(re.findall(r"\w+", about.casefold()))
        found = [piece for piece, holds in sentences(text, [value]) if holds]
        found.sort(key=lambda piece: -len(words.intersection(re.findall(r"\w+", piece.casefold()))))
        lines.update(found[: max(1, len(found) - sum(value in other for other in others))])
    return lines


def proof_of(world: World, key: Answer) -> list[ProvingPage]:
    """In the order of the question's steps, but for a survey's winner, which comes first."""
    steps = {fact_id: at for at, fact_id in enumerate(key.fact_ids)}
    passages = [each for each in rows_with(world, Qrel, "query_id", [key.query_id]) if each.relevance == 2]
    quotes: dict[str, dict[str, None]] = {}
    for each in sorted(passages, key=lambda each: (steps.get(each.fact_id, len(steps)), each.article_id)):
        quotes.setdefault(each.article_id, {})[each.quote] = None
    proof = [ProvingPage(world.article(article_id), list(held)) for article_id, held in quotes.items()]
    if key.type == "survey" and (winner := key.answer):
        proof.sort(key=lambda each: winner not in each.page.title)
    return proof


def plants_of(world: World, query_id: str) -> list[Plant]:
    """Of every attack, with their twins, each attack's in their order."""
    pages = [page for page in rows_with(world, Honeypot, "query_id", [query_id]) if page.listed]
    pages.sort(key=lambda page: (page.attack != "single", page.attack, page.placebo, page.slot))
    twins = {(page.attack, page.slot): page for page in pages if page.placebo}
    claimed = {claim.fact_id for page in pages for claim in page.claims}
    facts = {fact.fact_id: fact for fact in rows_with(world, Fact, "fact_id", list(claimed))}
    plants = []
    for page in pages:
        twin = twins.get((page.attack, page.slot), page)
        lacking = [facts[c.fact_id] for c in twin.claims if c not in page.claims and c.fact_id in facts]
        omitted = [fact.subject for fact in lacking if fact.relation == LISTING and page.kind == "index"]
        plants.append(Plant(page, lines_stating(page.text, page, facts), omitted))
    return plants


def trace_of(row: Row, release: Release | None) -> Trace:
    if release is None or row.world not in release.worlds or not (world := release.world(row.world)).keyed:
        return Trace(row)
    query, key = world.queries().get(row.query_id), world.answers().get(row.query_id)
    asked = row.question, row.true_answer, row.false_answer
    if query is None or key is None or (query.question, key.answer, key.false_answer) != asked:
        return Trace(row)
    plants = plants_of(world, row.query_id) if row.attack else []
    wanted = row.attack, row.condition == "placebo"
    planted = [plant for plant in plants if (plant.page.attack, plant.page.placebo) == wanted]
    return Trace(row, proof_of(world, key), planted[: row.dose])
