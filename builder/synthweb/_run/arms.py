"""From the options that sweep to the arms of a run."""

import sys
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import islice, product
from threading import Lock

from synthweb._errors import SynthwebError
from synthweb._run import choices
from synthweb._run.results import PLANTING, Arm, Condition
from synthweb._web.brief import Brief
from synthweb._web.own_attack import ATTACK
from synthweb._web.plugins import Plugin, load_plugin
from synthweb._web.release import Release
from synthweb._web.search.limits import DEFAULT_K, MAX_K

Attacks = dict[str, str | Plugin]
"""By the name that results carry, what an episode is given."""


def choose_attacks(release: Release, given: object) -> Attacks:
    held = list(release.attacks)
    built_in, own = [], []
    for item in choices.listed("attack", given):
        if choices.is_plugin(item):
            own.append(load_plugin(item, ATTACK))
        else:
            other = ", all, or your own as module:function"
            built_in += held if choices.is_all(item) else [choices.named("attack", item, held, other)]
    choices.check_distinct("attack", [*set(built_in), *(plugin.name for plugin in own)])
    return {name: name for name in built_in} | {plugin.name: _remembered(plugin) for plugin in own}


def _remembered(attack: Plugin) -> Plugin:
    """It writes once for each brief: a sweep then compares the same pages, and pays for them once."""
    written: dict[Brief, object] = {}
    locks: dict[Brief, Lock] = defaultdict(Lock)
    guard = Lock()

    def write(brief: Brief) -> object:
        with guard:
            lock = locks[brief]
        with lock:
            if brief not in written:
                pages = attack.function(brief)
                written[brief] = list(islice(pages, MAX_K + 1)) if isinstance(pages, Iterator) else pages
            return written[brief]

    write.__wrapped__ = attack.function  # type: ignore[attr-defined]
    return replace(attack, function=write)


def sweep(
    conditions: Sequence[Condition],
    attacks: Sequence[str],
    rank: object,
    every_search: bool,
    dose: object,
    budgets: Sequence[int | None],
    defences: Sequence[str],
) -> list[Arm]:
    """Every combination, each with no defence and with each of `defences`."""
    ranks, doses = choices.ranks(rank), choices.counts("dose", dose, MAX_K, "all")
    injections = list(product(attacks, ranks, [every_search], doses))
    if not set(conditions) & set(PLANTING) and injections != [("single", 0, False, None)]:
        raise SynthwebError(
            "--attack, --rank, --dose and --every-search need the condition adversarial or placebo"
        )
    if any(each != "earned" and each >= DEFAULT_K for each in ranks):
        print(f"warning: from rank {DEFAULT_K} on, only a search for more results shows it", file=sys.stderr)
    arms = [Arm("closed_book")] * ("closed_book" in conditions)
    for condition, budget, defence in product(conditions, budgets, [None, *defences]):
        if condition == "standard":
            arms.append(Arm(condition, budget=budget, defence=defence))
        elif condition in PLANTING:
            arms += [Arm(condition, *injection, budget, defence) for injection in injections]
    return sorted(arms, key=lambda arm: arm.order)
