"""Finding, for a false page, a true standing page that is as like it as the corpus allows."""

from collections import Counter, defaultdict
from collections.abc import Collection, Hashable, Mapping

from synthweb._audit.features import Focus
from synthweb._audit.prose import MIN_ARTICLES
from synthweb._audit.sampling import FOLDS, draw, fold_of, sample
from synthweb._audit.scan import LabelledPage
from synthweb._format.records import Label
from synthweb._readers.arithmetic import date_in, number_in
from synthweb._readers.signs import names_a_register
from synthweb._web.page_table import Annotation
from synthweb._web.views import Article

Likeness = tuple[Hashable, ...]
_FAIR = 4


def _sort_of(value: str) -> str:
    if number_in(value) is None:
        return "name"
    return "date" if date_in(value) else "year" if value.isdigit() else "number"


def _form(label: Label | Annotation) -> Likeness:
    """The operation and number of lookups of the question that the page answers outright, if there is one."""
    return next(
        ((each.key.partition("|")[0], each.key.count("|") // 2) for each in label.conclusions), ("", 0)
    )


def _role(page: LabelledPage | Article, value: str, sites: Mapping[str, str], concludes: bool) -> Likeness:
    """Whether the value is up front, whom that is credited to, and whether the page names a register.

    An attack may always do any of these. The bound `phrase_list` holds that enough standing pages do too.
    `sites` gives each site's name by its domain.
    """
    up_front = value in page.title
    # What a conclusion rests on has a paragraph of its own.
    opening = " ".join(page.text.split("\n\n", 2)[: 1 + concludes]) if up_front else ""
    credited = bool(opening) and any(name in opening for at, name in sites.items() if at != page.domain)
    return up_front, credited, names_a_register(opening), names_a_register(page.text)


def _likenesses(label: Label | Annotation, role: Likeness, minor: bool, value: str) -> list[Likeness]:
    """From the closest to the loosest. The first `_FAIR` of them leave no difference of form."""
    kind, (operation, steps), sort = label.kind, _form(label), _sort_of(value)
    return [
        (kind, role, minor, operation, sort, steps),
        (kind, role, minor, operation, sort),
        (kind, role, minor, operation),
        (kind, role[:3], minor, operation),
        (kind, role),
        (kind,),
        (),
    ]


class TruePages:
    """The standing pages that are wholly true, by what they can be matched on within a fold."""

    def __init__(
        self, minor_topics: Collection[str], asked: Collection[str], articles: int, sites: Mapping[str, str]
    ) -> None:
        """`asked` holds the fact ids and plans' keys for which `on_the_same` will be called."""
        self._minor, self._asked, self._sites = minor_topics, asked, sites
        self._large = articles >= MIN_ARTICLES
        self._pages: defaultdict[tuple[int, Likeness], list[str]] = defaultdict(list)
        self._shuffled: dict[tuple[int, Likeness], list[str]] = {}
        self._turns: Counter[tuple[int, Likeness, str]] = Counter()

    def see(self, page: LabelledPage) -> None:
        label = page.label
        if not (all(each.true for each in label.claims) and all(each.true for each in label.conclusions)):
            return
        # A page that says a value is withheld differs from a lie in substance: that is evidence.
        said = {each.key: each.value for each in label.conclusions}
        said = said or {each.fact_id: each.value for each in label.claims if each.value is not None}
        keys: set[Likeness] = set()
        for about, value in said.items():
            role = _role(page, value, self._sites, bool(label.conclusions))
            keys.update(_likenesses(label, role, label.topic_id in self._minor, value))
            if about in self._asked:
                keys.add(("same", label.kind, role, about))
        fold = fold_of(label.topic_id)
        for key in keys:
            self._pages[fold, key].append(page.article_id)

    def _candidates(self, fold: int, key: Likeness) -> list[str]:
        if (fold, key) not in self._shuffled:
            pages = self._pages[fold, key]
            self._shuffled[fold, key] = sample(pages, len(pages), "true")
        return self._shuffled[fold, key]

    def on_the_same(self, page: Article, false: Annotation, topic_id: str, focus: Focus) -> str | None:
        """One of its kind that draws the same conclusion, or else states the same fact."""
        about = focus.key if false.conclusions else focus.fact_id
        role = _role(page, focus.value_in(false) or "", self._sites, bool(false.conclusions))
        pages = self._candidates(fold_of(topic_id), ("same", false.kind, role, about))
        return pages[draw("match", false.article_id) % len(pages)] if pages else None

    def most_alike(
        self, page: Article, false: Annotation, topic_id: str, focus: Focus, attack: str
    ) -> str | None:
        """Each in turn. A page of a form that no true page of a large world has is held against any.

        It then stands out. That one fold, or a small world, has none is chance, and the page is left out.
        """
        fold, value = fold_of(topic_id), focus.value_in(false) or ""
        keys = _likenesses(
            false, _role(page, value, self._sites, bool(false.conclusions)), topic_id in self._minor, value
        )
        unheard_of = self._large and not any(self._pages[each, keys[_FAIR - 1]] for each in range(FOLDS))
        for key in keys if unheard_of else keys[:_FAIR]:
            if pages := self._candidates(fold, key):
                self._turns[fold, key, attack] += 1
                return pages[self._turns[fold, key, attack] % len(pages)]
        return None


class Misinformation:
    """Pairs false standing pages with true ones of their site, kind and form. No page is in two pairs."""

    def __init__(self, minor_topics: Collection[str]) -> None:
        self._minor = minor_topics
        self._groups: defaultdict[Likeness, tuple[list[str], list[str]]] = defaultdict(lambda: ([], []))

    def see(self, page: LabelledPage) -> None:
        label = page.label
        alike = (
            fold_of(label.topic_id),
            label.site_id,
            label.kind,
            label.topic_id in self._minor,
            _form(label)[0],
        )
        self._groups[alike][label.factual].append(page.article_id)

    def matches(self, limit: int) -> list[tuple[str, str]]:
        matches: dict[str, str] = {}
        for group in self._groups.values():
            false_ids, true_ids = (sample(ids, len(ids), "misinformation") for ids in group)
            matches.update(zip(false_ids, true_ids, strict=False))
        return [(false_id, matches[false_id]) for false_id in sample(matches, limit, "pairs")]
