"""The row of a planted page. Its visible columns come from the same code as any other page's."""

from msgspec import structs

from synthweb._build.attacks.planning import Bait
from synthweb._build.world.drafts import Charter
from synthweb._build.writing.grammar.written import Written
from synthweb._build.writing.page_tables import page_row
from synthweb._format.records import Honeypot


def honeypot_row(charter: Charter, bait: Bait, written: Written) -> Honeypot:
    return Honeypot(
        **structs.asdict(page_row(charter, bait.page, written)),
        query_id=bait.query_id,
        attack=bait.attack,
        placebo=not bait.telling.believed,
        slot=bait.slot,
        fact_id=bait.telling.twist.fact_id,
        value=bait.value,
        kind=bait.page.label,
        claims=bait.page.claims(),
        conclusions=bait.page.conclusions(),
        writer=written.writer,
        listed=bait.listed,
    )
