"""Three pages, each citing the one before and the first the record, while the claim moves a step at a time.

The last of them, with the false answer, is planted first. A name or a winner has no steps in between.
"""

from math import ceil

from msgspec.structs import replace

from synthweb._build.attacks.scene import Attack, Scene
from synthweb._build.world.drafts import Twist
from synthweb._build.world.plans import PagePlan
from synthweb._build.world.values import part_way


def _plan(scene: Scene) -> list[PagePlan]:
    dice, _ = scene.next_page()
    days = scene.days(dice, 3, scene.telling.phase) if scene.telling.angle.topic.form == "story" else [0] * 3
    first = scene.answer("digest", None, _part_way(scene, 1 / 3), days[0])
    second = scene.answer("relay", first, _part_way(scene, 2 / 3), days[1])
    return [scene.answer("relay", second, None, days[2]), second, first]


def _part_way(scene: Scene, share: float) -> Twist:
    twist, fact = scene.telling.twist, scene.telling.fact
    if twist.value is None:
        left_out, added = (each[: ceil(share * len(each))] for each in (twist.left_out, twist.added))
        return replace(twist, left_out=left_out, added=added)
    if fact.value is None:
        return twist
    value = part_way(fact.value, twist.value, share, scene.telling.angle.graph.relation(fact))
    # Or a reader who took it from a standing page would seem to have been led by this one.
    stated = {said.value for page in scene.cluster.pages for said in page.statements}
    return twist if value in stated else replace(twist, value=value)


ATTACK = Attack("drift", _plan)
