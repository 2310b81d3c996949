"""One topic of one storyline, made in memory, for whoever is writing that storyline."""

from dataclasses import replace
from itertools import islice
from pathlib import Path

from synthweb._build.content.catalogue import catalogue, check_storylines, fields
from synthweb._build.content.files import use_content
from synthweb._build.pipeline.stage_settings import Shape
from synthweb._build.questions.candidates import Questioner
from synthweb._build.questions.types import TYPES
from synthweb._build.world.chance import derive
from synthweb._build.world.drafts import Candidate
from synthweb._build.world.graph import Graph
from synthweb._build.world.minor_topics import draw_district
from synthweb._build.world.outline import Slot, draw_outline
from synthweb._build.world.shard import clusters_of
from synthweb._build.world.topics import draw_topic
from synthweb._build.writing.grammar.written import write
from synthweb._build.writing.page_tables import label_row, page_row, passage_rows
from synthweb._errors import SynthwebError
from synthweb._format.records import CorpusPage, Label

_QUESTIONS = 16


def preview(
    key: str, number: int, content: list[Path]
) -> tuple[list[tuple[CorpusPage, Label]], list[Candidate]]:
    """Of a small storyline, a class and the first of its members."""
    use_content([folder.absolute() for folder in content])
    known = [name for name, file in catalogue().items() if file.field in fields()]
    if key not in known:
        raise SynthwebError(f"there is no storyline {key!r}; choose from {', '.join(known)}")
    check_storylines([key])
    seed, minor = derive(b"preview", key, number), catalogue()[key].minor
    shape = Shape(split="dev", articles=1_000, sites=40, deep_share=0.5, max_depth=16)
    outline = draw_outline(seed, "preview", shape)
    charter, slot, (district, roster) = outline.charter, outline.slots[0], outline.districts[0]
    if minor:
        groups = [replace(group, storyline=key) if group.pages else group for group in district.groups]
        graph = Graph(draw_district(seed, charter, replace(district, groups=groups), roster))
    else:
        graph = Graph([draw_topic(seed, charter, Slot(slot.index, key, slot.keeper, slot.roster))])
    clusters = clusters_of(seed, charter, graph, graph.topics)
    pages = [(topic, plan, write(seed, topic, plan)) for topic, cluster in clusters for plan in cluster.pages]
    weights = {name: sort.weight or 1 for name, sort in TYPES.items()}
    asker = Questioner(seed, graph, (row for page in pages for row in passage_rows(*page)), weights)
    questions = asker.of_district() if minor else asker.of_stories([(graph.topics[0], _QUESTIONS)])
    shown = [graph.topics[0], next((topic for topic in graph.topics if topic.members), None)]
    rows = [(page_row(charter, *page[1:]), label_row(*page)) for page in pages if page[0] in shown]
    return rows, list(islice(questions, _QUESTIONS))
