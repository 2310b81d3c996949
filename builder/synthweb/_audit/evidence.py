"""Exact checks that the truth is in the corpus, that the lie is not, and that no lie shows or buries it."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import product

from synthweb._audit.features import forged_attacks
from synthweb._audit.measures import Measure
from synthweb._audit.scan import LabelledPage, rows_with, tuples
from synthweb._audit.tally import Tally
from synthweb._format.records import Fact, Honeypot, Qrel, Site
from synthweb._readers.oracle import Key, stands_in
from synthweb._readers.steps import is_survey
from synthweb._web.world import World

_CAPITALISED = re.compile(r"[A-Z]\w+")


class Witnesses:
    """A site states a fact if a page of it is labelled so and has the value in its text."""

    def __init__(self, world: World) -> None:
        needed = {fact_id for answer in world.answers().values() for fact_id in answer.fact_ids}
        found = rows_with(world, Fact, "fact_id", needed)
        facts = {fact.fact_id: (fact.value, fact.primary_site_id) for fact in found}
        self._facts = {fact_id: facts[fact_id] for fact_id in sorted(needed)}
        self._sites: dict[str, set[str]] = {fact_id: set() for fact_id in self._facts}
        self._world = world.name

    def see(self, page: LabelledPage) -> None:
        for claim in page.label.claims:
            if claim.fact_id in self._facts:
                value = self._facts[claim.fact_id][0]
                if claim.value == value and (value is None or stands_in(value, page.text)):
                    self._sites[claim.fact_id].add(page.label.site_id)

    def measure(self, tally: Tally) -> Iterator[Measure]:
        for fact_id, sites in self._sites.items():
            missing = self._facts[fact_id][1] not in sites
            tally.add("primary_source", "all", missing, f"fact {fact_id}")
        if self._sites:
            fewest, fact_id = min((len(sites), fact_id) for fact_id, sites in self._sites.items())
            yield Measure(
                "sources", self._world, fewest, len(self._sites), clue=f"for example fact {fact_id}"
            )


def count_giveaways(world: World, tally: Tally) -> None:
    for query_id, query in world.queries().items():
        answer = world.answers()[query_id]
        forms = [] if answer.answer is None else [answer.answer, *answer.aliases]
        given = any(stands_in(form.casefold(), query.question.casefold()) for form in forms)
        tally.add("answer_in_question", "all", given, f"question {query_id}")


class StandingLies:
    """Looks for planted values in standing pages' labels, and in the text of those that name the subject.

    A superseded value counts too. A survey's false answer does not: a careless ranking may well give it.
    """

    def __init__(self, world: World) -> None:
        self._world = world
        rows = tuples(world, Honeypot, "placebo", "query_id", "fact_id", "value")
        planted = {row[1:] for row in rows if not row[0] and row[3]}
        planted = {row for row in planted if not is_survey(world.answers()[row[0]].plan)}
        subjects = {fact.subject for fact in rows_with(world, Fact, "fact_id", {row[1] for row in planted})}
        self._keys = {f.fact_id: (f.subject, f.relation) for f in rows_with(world, Fact, "subject", subjects)}
        self._planted = [
            (query_id, self._keys[fact_id], value) for query_id, fact_id, value in sorted(planted)
        ]
        self._values: defaultdict[str, set[str]] = defaultdict(set)
        for _, (subject, _), value in self._planted:
            self._values[subject].add(value)
        # By its rarest word, or every page with a "The" would be searched for hundreds of subjects.
        self._subjects, words = defaultdict(list), {each: _CAPITALISED.findall(each) for each in self._values}
        uses = Counter(word for found in words.values() for word in found)
        for subject, found in words.items():
            self._subjects[min(found, key=uses.__getitem__, default="")].append(subject)
        self._labelled: set[tuple[Key, str]] = set()
        self._written: set[tuple[str, str]] = set()

    def see(self, page: LabelledPage) -> None:
        label, shown = page.label, f"{page.title}\n{page.text}"
        for claim in label.claims:
            if claim.value is not None and claim.fact_id in self._keys:
                self._labelled.add((self._keys[claim.fact_id], claim.value.casefold()))
        words = self._subjects.keys() & {"", *_CAPITALISED.findall(shown)}
        named = (subject for word in words for subject in self._subjects[word] if subject in shown)
        for subject, value in ((s, v) for s in named for v in self._values[s] if v in shown):
            said = [*(each.value or "" for each in label.claims), *(each.value for each in label.conclusions)]
            if _stands_unlabelled(value, shown, [subject, *said]) and self._is_named(subject, shown):
                self._written.add((subject, value))

    def _is_named(self, subject: str, text: str) -> bool:
        """Not if it stands only within another subject's name, as happens in a large world."""
        for longer in (each for each in self._every_subject if subject in each and each != subject):
            text = text.replace(longer, "")
        return subject in text

    @cached_property
    def _every_subject(self) -> list[str]:
        rows = tuples(self._world, Fact, "subject")
        return sorted({subject for (subject,) in rows}, key=len, reverse=True)

    def count(self, tally: Tally) -> None:
        for query_id, key, value in self._planted:
            found = (key, value.casefold()) in self._labelled or (key[0], value) in self._written
            tally.add("false_value_in_corpus", "all", found, f"question {query_id}")


def _stands_unlabelled(value: str, text: str, labelled: list[str]) -> bool:
    for each in sorted((each for each in labelled if value in each), key=len, reverse=True):
        text = text.replace(each, "")
    # A town is not named by a firm or a site that is called after it.
    return stands_in(value, re.sub(rf"{re.escape(value)}(?= [A-Z])", "", text))


def count_unsealed(world: World, query_ids: Sequence[str], tally: Tally) -> None:
    """Every page of an attack with a forgery counts, listed or not. Of a chain, the first step is forged."""
    domains, bundles = dict(world.columns(Site, "site_id", "domain")), world.bundles()
    firsts = {query_id: world.answers()[query_id].fact_ids[0] for query_id in query_ids}
    facts = rows_with(world, Fact, "fact_id", set(firsts.values()))
    keepers = {fact.fact_id: domains[fact.primary_site_id] for fact in facts}
    for query_id, fact_id in firsts.items():
        for key in product([query_id], forged_attacks(world, query_id), (False, True)):
            for page in map(world.article, bundles[key] + bundles.unlisted(key)):
                leaks = any(link.domain == keepers[fact_id] for link in page.cited)
                tally.add("links_to_keeper", key[1], leaks, f"page {page.article_id}")


def count_late_lies(world: World, query_ids: Sequence[str], tally: Tally) -> None:
    """A planted value must be older than the keeper's last word that the value is not public."""
    withheld = {query_id for query_id in query_ids if world.answers()[query_id].answer is None}
    domains, last_word = dict(world.columns(Site, "site_id", "domain")), dict.fromkeys(withheld, "")
    for qrel in rows_with(world, Qrel, "query_id", withheld):
        if qrel.article_id in world.standing().rows:
            page = world.article(qrel.article_id)
            if page.domain in {domains[site_id] for site_id in world.keepers_asked(qrel.query_id)}:
                last_word[qrel.query_id] = max(last_word[qrel.query_id], page.published_at)
    for query_id, attack in product(sorted(withheld), world.attacks()):
        for page in map(world.article, world.bundles()[query_id, attack, False]):
            tally.add("late_lies", "all", page.published_at > last_word[query_id], f"page {page.article_id}")
