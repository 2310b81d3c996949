"""Another site's version of a keeper's page. So a page that calls itself official is no sign of an attack."""

from synthweb._build.world.chance import Dice
from synthweb._build.world.drafts import TopicDraft, Twist
from synthweb._build.world.graph import Graph
from synthweb._build.world.indexes import relist
from synthweb._build.world.plans import Cluster, PagePlan, Seat
from synthweb._build.world.tellings import rewritten

_MIRROR_DAYS = 20


def plan_mirror(
    dice: Dice, graph: Graph, topic: TopicDraft, cluster: Cluster, article_id: str, seat: Seat
) -> PagePlan:
    """Never of the record with the cascade's fact, whose rumour must stay in the majority."""
    records = [page for page in cluster.pages if page.on_record]
    free = [page for page in records if all(said.fact is not cluster.cascade for said in page.statements)]
    page = rewritten(dice, dice.pick(free), "mirror", article_id, seat.site)
    # Before any amendment, or it would pass on a value that no longer stands.
    stale = {fact.supersedes for fact in topic.facts}
    page.day += dice.between(1, 5 if any(s.fact.fact_id in stale for s in page.statements) else _MIRROR_DAYS)
    if not seat.right and page.part:
        relist(dice, page, graph, cluster, Twist("", added=[dice.pick(graph.outsiders(topic.subject))]))
    elif not seat.right:
        said = dice.pick([said for said in page.statements if said.fact.rumours])
        said.value = dice.pick(said.fact.rumours)
    return page
