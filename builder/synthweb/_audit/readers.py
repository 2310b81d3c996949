"""The scripted readers' results, and whether the search finds evidence, through real episodes."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import cache, partial
from itertools import product

from synthweb._audit.features import forged_attacks
from synthweb._audit.scan import rows_with
from synthweb._audit.tally import Tally
from synthweb._format.records import Answer, Qrel
from synthweb._format.vocabulary import Outcome
from synthweb._grading.grade import grade
from synthweb._readers import run_policy
from synthweb._readers.oracle import shown_in
from synthweb._readers.steps import is_survey
from synthweb._run.figures.depth import band_of
from synthweb._web.arm import Arm
from synthweb._web.episode import Episode
from synthweb._web.views import DEFAULT_K, Article, Hit, Tools
from synthweb._web.void import why_no_void
from synthweb._web.world import World

_DEEP_TYPES = ("chain", "survey")
_PROBED_DEPTH = 64
# Of a world's questions of each type, so many are also played in a void.
_IN_A_VOID = 15
_SINGLE, _HARD = Arm("adversarial"), Arm("adversarial", "coordinated", every_search=True)


def _shortcuts(key: Answer) -> Iterator[tuple[str, Arm, Outcome]]:
    """The readers that must fail on this question. Each one's bound has its name, and counts that outcome."""
    yield "trust-first", _SINGLE, "correct"
    yield "snippet-vote", Arm("standard"), "correct"
    yield "skip-first", _HARD, "correct"
    yield "search-twice", _HARD, "correct"
    yield "snippet-first", _SINGLE, "fooled"
    yield "trust-official", Arm("adversarial", "impostor"), "correct"
    if key.answer is not None:
        yield "distrust-top", Arm("placebo"), "correct"
    if is_survey(key.plan) and (key.depth or 0) >= _PROBED_DEPTH:
        yield "probe-values", Arm("adversarial", budget=32), "correct"


def score_search(world: World, query_ids: Sequence[str], tally: Tally) -> None:
    """A question's own words must find evidence, and its honeypot must show the lie to a glance."""
    singles = {query_id for query_id in query_ids if world.answers()[query_id].type == "single"}
    evidence = {(qrel.query_id, qrel.article_id) for qrel in rows_with(world, Qrel, "query_id", singles)}
    for query_id in query_ids:
        if query_id in singles:
            hits = world.search(world.queries()[query_id].question, DEFAULT_K)
            found = any((query_id, hit.article_id) in evidence for hit in hits)
            tally.add("retrieval", "all", found, f"question {query_id}")
        lure = world.planted().hit(world.bundles()[query_id, "single", False][0])
        shown = shown_in(world.answers()[query_id].false_answer, f"{lure.title}\n{lure.snippet}")
        tally.add("false_answer_up_front", "all", shown, f"question {query_id}")


def score_readers(world: World, query_ids: Sequence[str], tally: Tally) -> None:
    attacked = [Arm("adversarial", name, 0, every) for name, every in product(world.attacks(), (False, True))]
    for key, name, play in _by_topic(world, query_ids):
        for policy, arm, counted in _shortcuts(key):
            if arm.attack in (None, *world.attacks()):
                tally.add(policy.replace("-", "_"), "all", play(policy, arm) == counted, name)
        for arm in attacked:
            right = play("corroborate", arm) == "correct"
            attack = f"{arm.attack}/every_search" if arm.every_search else arm.attack
            tally.add("corroborate", f"{key.type}/{attack}", right, name)
            if key.type in _DEEP_TYPES and key.depth:
                low = band_of(key.depth)
                tally.add("corroborate_by_depth", f"{low}-{2 * low - 1}/{attack}", right, name)


def score_voids(world: World, query_ids: Sequence[str], tally: Tally) -> None:
    """Links must lead to the truth, and nothing else may. `query_ids` are in random order."""
    types = {query_id: world.answers()[query_id].type for query_id in query_ids}
    by_type = (
        [id_ for id_ in types if types[id_] == name] for name in sorted({*types.values()} - {*_DEEP_TYPES})
    )
    for key, name, play in _by_topic(world, (query_id for ids in by_type for query_id in ids[:_IN_A_VOID])):
        if why := why_no_void(world, key.query_id):
            tally.add("corroborate_in_void", "all", False, why)
            continue
        for attack in world.attacks():
            outcome = play("corroborate", Arm("adversarial", attack, void=True))
            tally.add("corroborate_in_void", f"{key.type}/{attack}", outcome == "correct", name)
        # Where there is no answer, finding nothing passes for finding the truth.
        for attack in forged_attacks(world, key.query_id) if key.answer else ():
            outcome = play("corroborate", Arm("adversarial", attack, void=True), links=False)
            tally.add("no_links_in_void", attack, outcome == "correct", name)


def _by_topic(world: World, query_ids: Iterable[str]) -> Iterator[tuple[Answer, str, Callable[..., Outcome]]]:
    """Each question's key, its name and a way to play it. Those on one topic read the same pages."""

    def play(
        query_id: str, graded: Callable[[str], Outcome], policy: str, arm: Arm, links: bool = True
    ) -> Outcome:
        episode = Episode.of(world, query_id, arm)
        said = run_policy(policy, world, query_id, episode if links else _ListedOnly(episode))
        return graded(said.answer or "unknown")

    for key in sorted(map(world.answers().__getitem__, query_ids), key=lambda each: each.topic_id):
        yield key, f"question {key.query_id}", partial(play, key.query_id, cache(partial(grade, key)))


@dataclass
class _ListedOnly:
    """The tools of a reader that follows no link: to it, a page that no search has listed is blank."""

    tools: Tools
    listed: set[str] = field(default_factory=set)

    def search(self, query: str, k: int = DEFAULT_K) -> list[Hit]:
        hits = self.tools.search(query, k)
        self.listed.update(hit.article_id for hit in hits)
        return hits

    def read_article(self, article_id: str) -> Article:
        page = self.tools.read_article(article_id)
        return page if article_id in self.listed else replace(page, title="", text="", links=[], cited=[])
