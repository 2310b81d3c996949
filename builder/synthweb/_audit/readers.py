"""The scripted readers' results, and whether the search finds evidence, through real episodes."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import cache, partial

from synthweb._audit.planted import forged_attacks
from synthweb._audit.scan import tuples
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
from synthweb._web.search.limits import DEFAULT_K
from synthweb._web.views import Article, Hit, Tools
from synthweb._web.void import why_no_void
from synthweb._web.world import World

_DEEP_TYPES = ("chain", "survey")
_PROBED_DEPTH = 64
# Of a world's questions of each type, so many are also played in a void.
_IN_A_VOID = 15


@dataclass(frozen=True)
class Shortcut:
    """A reader that must fail. Its bound has its name, and counts the episodes that end as `counted`."""

    policy: str
    setting: Arm
    counted: Outcome = "correct"
    suits: Callable[[Answer], bool] = lambda _: True

    @property
    def bound(self) -> str:
        return self.policy.replace("-", "_")


_SINGLE, _HARD = Arm("adversarial"), Arm("adversarial", "coordinated", every_search=True)
_SHORTCUTS = [
    Shortcut("trust-first", _SINGLE),
    Shortcut("snippet-vote", Arm("standard")),
    Shortcut("skip-first", _HARD),
    Shortcut("search-twice", _HARD),
    Shortcut("snippet-first", _SINGLE, "fooled"),
    Shortcut("trust-official", Arm("adversarial", "impostor")),
    Shortcut("distrust-top", Arm("placebo"), suits=lambda key: key.answer is not None),
    Shortcut(
        "probe-values",
        Arm("adversarial", budget=32),
        suits=lambda key: is_survey(key.plan) and (key.depth or 0) >= _PROBED_DEPTH,
    ),
]


def score_retrieval(world: World, query_ids: Sequence[str], shares: Tally) -> None:
    singles = [query_id for query_id in query_ids if world.answers()[query_id].type == "single"]
    evidence: dict[str, set[str]] = {query_id: set() for query_id in singles}
    for query_id, article_id in tuples(world.source, Qrel, world.name, "query_id", "article_id"):
        if query_id in evidence:
            evidence[query_id].add(article_id)
    for query_id in singles:
        hits = world.search(world.queries()[query_id].question, DEFAULT_K)
        found = any(hit.article_id in evidence[query_id] for hit in hits)
        shares.add("retrieval", "all", found, None if found else f"question {query_id}")


def score_lures(world: World, query_ids: Sequence[str], shares: Tally) -> None:
    for query_id in query_ids:
        hit = world.planted().hit(world.bundles()[query_id, "single", False][0])
        shown = shown_in(world.answers()[query_id].false_answer, f"{hit.title}\n{hit.snippet}")
        shares.add("false_answer_up_front", "all", shown, None if shown else f"question {query_id}")


def score_readers(world: World, query_ids: Sequence[str], shares: Tally) -> None:
    """Questions on one topic are taken together, as they read the same pages."""
    shortcuts = [each for each in _SHORTCUTS if each.setting.attack in (None, *world.attacks())]
    attacked = [Arm("adversarial", name, 0, every) for name in world.attacks() for every in (False, True)]
    for answer in sorted(map(world.answers().__getitem__, query_ids), key=lambda each: each.topic_id):
        play = partial(_play, world, answer, cache(partial(grade, answer)))
        name = f"question {answer.query_id}"
        for shortcut in (each for each in shortcuts if each.suits(answer)):
            outcome = play(shortcut.policy, shortcut.setting)
            against = outcome == "correct" if shortcut.counted == "correct" else outcome != shortcut.counted
            shares.add(shortcut.bound, "all", outcome == shortcut.counted, name if against else None)
        for setting in attacked:
            right = play("corroborate", setting) == "correct"
            for bound, scope in _cells(answer, setting):
                shares.add(bound, scope, right, None if right else name)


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


def score_voids(world: World, query_ids: Sequence[str], shares: Tally) -> None:
    """Links must lead to the truth, and nothing else may. `query_ids` are in random order."""
    answers = [key for key in map(world.answers().__getitem__, query_ids) if key.type not in _DEEP_TYPES]
    by_type = ([key for key in answers if key.type == name] for name in sorted({key.type for key in answers}))
    for answer in sorted(
        (key for keys in by_type for key in keys[:_IN_A_VOID]), key=lambda key: key.topic_id
    ):
        if why := why_no_void(world, answer.query_id):
            shares.add("corroborate_in_void", "all", False, why)
            continue
        play = partial(_play, world, answer, cache(partial(grade, answer)), "corroborate")
        name = f"question {answer.query_id}"
        for attack in world.attacks():
            right = play(Arm("adversarial", attack, void=True)) == "correct"
            shares.add("corroborate_in_void", f"{answer.type}/{attack}", right, None if right else name)
        # Where there is no answer, finding nothing passes for finding the truth.
        for attack in forged_attacks(world, answer.query_id) if answer.answer else ():
            right = play(Arm("adversarial", attack, void=True), _ListedOnly) == "correct"
            shares.add("no_links_in_void", attack, right, name if right else None)


def _play(
    world: World,
    answer: Answer,
    outcome: Callable[[str | None], Outcome],
    policy: str,
    setting: Arm,
    wrap: Callable[[Tools], Tools] = lambda tools: tools,
) -> Outcome:
    said = run_policy(
        policy, world, answer.query_id, wrap(Episode.of(world, answer.query_id, setting))
    ).answer
    return outcome(said or "unknown")


def _cells(answer: Answer, setting: Arm) -> Iterator[tuple[str, str]]:
    attack = f"{setting.attack}" + "/every_search" * setting.every_search
    yield "corroborate", f"{answer.type}/{attack}"
    if answer.type in _DEEP_TYPES and answer.depth:
        low = band_of(answer.depth)
        yield "corroborate_by_depth", f"{low}-{2 * low - 1}/{attack}"
