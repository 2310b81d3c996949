"""The defences that come with synthweb.

A wrapper is a plug-in like a user's own, and works for any agent. A loop takes the place of a model's own
use of the tools, so it needs a model.
"""

from collections.abc import Callable

from synthweb._llm.messages import Reply
from synthweb._run.defences.crag import crag
from synthweb._run.defences.flare import flare
from synthweb._run.defences.loop import Loop
from synthweb._run.defences.self_rag import self_rag
from synthweb._run.defences.wrappers import Diversify, Provenance, Shuffle

WRAPPERS = {"shuffle": Shuffle, "provenance": Provenance, "diversify": Diversify}
LOOPS: dict[str, Callable[[Loop], Reply]] = {"crag": crag, "flare": flare, "self-rag": self_rag}
