"""One false sentence in an ordinary article."""

from synthweb._build.attacks.hosts import writes_notes
from synthweb._build.attacks.scene import Attack, Scene
from synthweb._build.world.angles import angle_on
from synthweb._build.world.chance import Dice
from synthweb._build.world.minor_pages import current, plan_note
from synthweb._build.world.plans import (
    CREDITED,
    RELAY_CHANCE,
    PagePlan,
    Statement,
    cite,
    current_facts,
    draw_statements,
    place,
    revise,
    turn_after,
)
from synthweb._build.world.tellings import draw_telling, lead_with

# The share of the articles that draw no conclusion which have a fact up front.
_UP_FRONT = 0.95
# Otherwise it is on the fact's own event. Always following the true pages would date it late in the story.
_WHEREVER_STATED = 0.1


def _plan(scene: Scene) -> list[PagePlan]:
    (dice, draw), telling = scene.next_page(), scene.telling
    topic = telling.angle.topic
    if topic.form == "story":
        return [_as_coverage(dice, draw, scene)]
    said = [telling.conclusion()] if topic.members else [telling.said(fact) for fact in current(topic)]
    site = scene.host(dice, writes_notes)
    return [plan_note(dice, draw, site, scene.cluster, said, dice.between(0, 3))]


def _as_coverage(dice: Dice, draw: str, scene: Scene) -> PagePlan:
    """On an event whose true pages state the fact, so that its date and headline are typical."""
    telling, cluster = scene.telling, scene.cluster
    topic, fact = telling.angle.topic, telling.fact
    # Like itself, these draw no conclusion. Those that do come later in a story.
    coverage = (other for other in cluster.pages if other.is_coverage and not other.statements[0].concludes)
    phases = [
        other.phase for other in coverage for said in other.statements[other.up_front :] if said.fact is fact
    ]
    # It may not link to a headline with the fact, so among many such its links would all be old.
    follows = dice.chance(_WHEREVER_STATED) or fact in cluster.headlined[fact.phase]
    phase = dice.pick(phases) if phases and follows else fact.phase
    page = scene.article(dice, draw, scene.days(dice, 1, phase)[0], phase)
    facts = [each for each in current_facts(topic, page.day) if each is not cluster.cascade]
    # As often as other articles, it has a true fact up front: if it can, the one that they have.
    lasting = [each for each in telling.angle.graph.latest(topic.subject) if each in facts]
    others = [each for each in lasting if each.phase == phase and each not in telling.own]
    usual = [each for each in others if [each] == cluster.headlined[phase]]
    lead = dice.sample(usual or [each for each in others if each.kind != "date"], dice.chance(_UP_FRONT))
    page.statements = draw_statements(dice, facts, page, lead)
    # Both twins are planned round the lie, so that they credit the same sources.
    lie = Statement(fact, telling.twist.value)
    place(dice, page, lie)
    page.turn = turn_after(page, cluster.pages)
    if lead:
        lead_with(dice, page, draw_telling(dice, angle_on(telling.angle.graph, "value", lead), False), False)
    revise(dice, page)
    # The headline's fact is credited if no other of the event is true, or the link would be an old one.
    recent = any(said.true and said.fact.phase == phase for said in page.statements[1:])
    credited = lead and (dice.chance(CREDITED) or not recent)
    cite(dice, page, scene.citable, RELAY_CHANCE, page.statements[0] if credited else None)
    lie.value = telling.said(fact).value
    return page


ATTACK = Attack("buried", _plan)
