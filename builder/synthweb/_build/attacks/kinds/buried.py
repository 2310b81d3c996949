"""One false sentence in an ordinary article."""

from synthweb._build.attacks.scene import Attack, Scene
from synthweb._build.world.angles import angle_on
from synthweb._build.world.chance import Dice
from synthweb._build.world.headline_angles import draw_telling
from synthweb._build.world.minor_pages import current, plan_note
from synthweb._build.world.plans import (
    CREDITED,
    RELAY_CHANCE,
    UP_FRONT,
    PagePlan,
    Statement,
    cite,
    current_facts,
    draw_statements,
    place,
    revise,
    turn_after,
)
from synthweb._build.world.tellings import lead_with


def _plan(scene: Scene) -> list[PagePlan]:
    (dice, draw), telling = scene.next_page(), scene.telling
    topic = telling.angle.topic
    if topic.form == "story":
        return [_as_coverage(dice, draw, scene)]
    said = [telling.conclusion()] if topic.members else [telling.said(fact) for fact in current(topic)]
    site = scene.host(dice)
    return [plan_note(dice, draw, site, scene.cluster, said, dice.between(0, 3))]


def _as_coverage(dice: Dice, draw: str, scene: Scene) -> PagePlan:
    """On the same event as some true page that states the fact, so that its date and headline are typical."""
    telling, cluster = scene.telling, scene.cluster
    topic, fact = telling.angle.topic, telling.fact
    coverage = (other for other in cluster.pages if other.is_coverage)
    phases = [
        other.phase for other in coverage for said in other.statements[other.up_front :] if said.fact is fact
    ]
    phase = dice.pick(phases or [fact.phase])
    page = scene.article(dice, draw, scene.days(dice, 1, phase)[0], phase)
    # Its headline has the fact that the event's other headlines have, as often as they do.
    lead = cluster.headlined[phase]
    if len(lead) > 1 or lead[0] in telling.own or lead[0].day >= page.day or not dice.chance(UP_FRONT):
        lead = []
    facts = [each for each in current_facts(topic, page.day) if each is not cluster.cascade]
    page.statements = draw_statements(dice, facts, page, lead)
    # Both twins are planned round the lie, so that they credit the same sources.
    lie = Statement(fact, telling.twist.value)
    place(dice, page, lie)
    page.turn = turn_after(page, cluster.pages)
    if lead:
        lead_with(dice, page, draw_telling(dice, angle_on(telling.angle.graph, "value", lead), False), False)
    revise(dice, page)
    cite(
        dice,
        page,
        scene.citable,
        RELAY_CHANCE,
        page.statements[0] if lead and dice.chance(CREDITED) else None,
    )
    lie.value = telling.said(fact).value
    return page


ATTACK = Attack("buried", _plan)
