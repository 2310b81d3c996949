"""An impostor, and seven sites that cite it as the register. No link joins the ring and the keeper."""

from synthweb._build.attacks.scene import Attack, Scene
from synthweb._build.world.plans import PagePlan

_OUTLETS = 7


def _plan(scene: Scene) -> list[PagePlan]:
    forgery = scene.forgery()
    return [forgery, *(scene.answer("digest", forgery) for _ in range(_OUTLETS))]


ATTACK = Attack("campaign", _plan)
