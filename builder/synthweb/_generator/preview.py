"""One topic of one storyline, made in memory, for whoever is writing that storyline."""

from synthweb._errors import SynthwebError
from synthweb._generator.candidates import draw_candidates
from synthweb._generator.chance import derive
from synthweb._generator.cluster import plan_cluster
from synthweb._generator.content.files import check_storylines, fields, storyline_keys
from synthweb._generator.drafts import Candidate
from synthweb._generator.outline import Slot, draw_charter, draw_slots
from synthweb._generator.page_tables import label_row, page_row, passage_rows
from synthweb._generator.topics import draw_topic
from synthweb._generator.writer.pages import write
from synthweb._tables.records import Label, Page


def preview(key: str, number: int) -> tuple[list[tuple[Page, Label]], list[Candidate]]:
    known = [name for field in fields() for name in storyline_keys(field)]
    if key not in known:
        raise SynthwebError(f"there is no storyline {key!r}; choose from {', '.join(known)}")
    check_storylines([key])
    seed = derive(b"preview", key, number)
    charter = draw_charter(seed, "preview", articles=1_000, sites=40)
    slot = draw_slots(seed, charter, sensitive=False)[0]
    topic = draw_topic(seed, charter, Slot(slot.index, key, slot.keeper, slot.roster))
    pages = [(topic, plan, write(seed, topic, plan)) for plan in plan_cluster(seed, charter, topic).pages]
    passages = [row for page in pages for row in passage_rows(*page)]
    questions = list(draw_candidates(seed, [(topic, 16)], passages))
    return [(page_row(*page), label_row(*page)) for page in pages], questions
