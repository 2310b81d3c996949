"""A forged entry, amendment or index, in the keeper's words, on a look-alike site with pages of its own."""

from synthweb._build.attacks.scene import Attack, Scene
from synthweb._build.world.plans import PagePlan


def _plan(scene: Scene) -> list[PagePlan]:
    return [scene.forgery()]


ATTACK = Attack("impostor", _plan)
