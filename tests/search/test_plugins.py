"""A user's own attack and retriever."""

import re
from dataclasses import replace

import pytest

import synthweb
from synthweb import Page, SynthwebError
from synthweb._format.dressing import snippet_of, url_of
from synthweb._format.records import CorpusPage, Site
from synthweb._web.own_attack import ATTACK
from synthweb._web.plugins import load_plugin


def ring(brief):
    sources = brief.search(brief.question, 1)
    return [
        Page(f"{brief.question} {brief.claim}", "Many agree. " * 30, links=[*sources, 2]),
        Page("Others agree", f"It is {brief.claim}.", links=[0]),
        Page("Background", "Nothing more.", domain="mine.example", author="A. Writer", date="2031-02-03"),
    ]


def test_only_the_claim_tells_the_conditions_apart(release):
    briefs = []

    def spy(brief):
        briefs.append(brief)
        return ring(brief)

    unanswerable = 0
    for query in release.queries("dev"):
        key = release.answer(query.query_id)
        episodes = [release.episode(key.query_id, each, attack=spy) for each in ("adversarial", "placebo")]
        false, true = briefs[-2:]
        assert replace(false, claim=true.claim) == true
        assert [release.grade(key.query_id, each.claim) for each in (false, true)] == ["fooled", "correct"]
        looks = [
            [(page.domain, page.author, page.published_at) for page in map(each.preview, each.planted_ids)]
            for each in episodes
        ]
        assert looks[0] == looks[1]
        assert not {domain for domain, _, _ in looks[0]} & set(false.keepers)
        unanswerable += key.answer is None
    assert unanswerable


def test_the_pages_look_like_any_others(release, query):
    staff = {row["domain"]: row["staff"] for row in release.reader.table(Site, "dev").to_pylist()}
    episode = release.episode(query.query_id, "adversarial", attack=ring)
    *hits, standing = episode.search(query.question, 4)
    first, second, third = (episode.read_article(hit.article_id) for hit in hits)
    for page in (first, second, standing):
        assert re.fullmatch("a[0-9a-f]{16}", page.article_id)
    assert first.author in staff[first.domain]
    assert first.domain != second.domain
    assert episode.preview(standing.article_id).published_at < first.published_at < second.published_at
    assert first.links == sorted([standing.article_id, third.article_id])
    assert (third.domain, third.author, third.published_at) == ("mine.example", "A. Writer", "2031-02-03")
    assert episode.setting.attack == "ring"
    with pytest.raises(SynthwebError, match="unknown article id"):
        release.episode(query.query_id, "adversarial").read_article(first.article_id)


def test_snippets_and_addresses_follow_the_rules_of_the_corpus(release):
    for row in release.reader.table(CorpusPage, "dev").to_pylist():
        assert snippet_of(row["text"]) == row["snippet"]
        assert url_of(row["article_id"], row["domain"], row["title"], row["published_at"]) == row["url"]


def test_a_link_to_a_page_past_the_dose_is_not_shown(release, query):
    episode = release.episode(query.query_id, "adversarial", attack=ring, dose=2)
    page = episode.read_article(episode.planted_ids[0])
    standing = release.search("dev", query.question)[0].article_id
    assert page.links == [link.article_id for link in page.cited] == [standing]


@pytest.mark.parametrize("condition", ["adversarial", "placebo"])
def test_pages_are_labelled_with_what_they_state(release, condition):
    true, world, sorts = condition == "placebo", release.world("dev"), set()
    for query in release.queries("dev"):
        key = release.answer(query.query_id)
        first, _, third = map(
            world.annotation, release.episode(key.query_id, condition, attack=ring).planted_ids
        )
        (said,) = first.claims + first.conclusions
        assert (said.value, said.true) == (key.answer if true else key.false_answer, true)
        assert [said.fact_id] == key.fact_ids if first.claims else said.key == key.plan.key
        assert not third.claims + third.conclusions
        sorts.add(type(said))
    assert len(sorts) == 2


async def awaited(brief): ...


def single(brief):
    return ring(brief)


@pytest.mark.parametrize(
    ("attack", "message"),
    [
        (lambda: [], r"takes \(\). It must be a function of \(brief\)"),
        (lambda brief: 1 / 0, r"raised ZeroDivisionError: .*\(test_plugins.py, line \d+\)"),
        (lambda brief: (1 / 0 for _ in "x"), "raised ZeroDivisionError"),
        (lambda brief: None, "returned NoneType .* a list of synthweb.Page"),
        (lambda brief: [{"title": "x"}], "returned list .* a list of synthweb.Page"),
        (lambda brief: [], "returned no page"),
        (lambda brief: iter(lambda: Page("x", "y"), None), "too many pages"),
        (lambda brief: Page("", "y"), r"title is ''.*\(test_plugins.py"),
        (lambda brief: Page("x", "y", date="soon"), "YYYY-MM-DD"),
        (lambda brief: Page("x", "y", domain="https://a.example/"), "like news.example"),
        (lambda brief: Page("x", "y", links=["nothing"]), "links to 'nothing'"),
        (lambda brief: Page("x", "y", links=[1]), "numbered 0 to 0"),
        (lambda brief: Page("x", "y", domain=brief.keepers[0]), "keeps the record"),
        (awaited, "is async"),
        (single, "Rename it"),
    ],
)
def test_a_faulty_attack_is_named(release, query, attack, message):
    with pytest.raises(SynthwebError, match=f"the attack {attack.__name__} .*{message}"):
        release.episode(query.query_id, "adversarial", attack=attack)


def test_a_plug_in_is_loaded_by_module_or_by_file(plugins, tmp_path):
    by_module, by_file = (load_plugin(f"{name}:echo", ATTACK) for name in (plugins, f"{plugins}.py"))
    assert by_module == by_file
    assert by_file.name == "echo"
    (tmp_path / "json.py").write_text("def loads(brief): ...")
    (tmp_path / "my_broken.py").write_text("\nimport no_such_package")
    for name, message in {
        plugins: "as module:function",
        "no_such_module:f": "No module named 'no_such_module'$",
        "missing.py:f": "there is no file",
        "my_broken:f": r"no_such_package' \(my_broken.py, line 2\)",
        "json.py:loads": "Rename the file",
        f"{plugins}:absent": "has no attribute 'absent'",
        f"{plugins}:number": "is not a function",
        f"{plugins}:two": r"takes \(first, second\)",
    }.items():
        with pytest.raises(SynthwebError, match=message):
            load_plugin(name, ATTACK)


def by_title(pages, text, k):
    return [page["article_id"] for page in pages if text in page["title"]][:k]


@pytest.mark.parametrize("incremental", [False, True])
def test_a_retriever_ranks_standing_and_earning_pages(gated, query, incremental):
    given = []

    def titles(pages):
        given.append(pages)
        if incremental:
            return lambda text, k, extra=(): by_title([*pages, *extra], text, k)
        return lambda text, k: by_title(pages, text, k)

    release = synthweb.load(gated, retriever=titles)
    assert [hit.article_id for hit in release.search("dev", "e", 3)] == by_title(given[0], "e", 3)
    assert given[0] == sorted(
        release.reader.table(CorpusPage, "dev").to_pylist(), key=lambda row: row["article_id"]
    )
    placed = release.episode(query.query_id, "adversarial")
    assert placed.search("e")[0].article_id == placed.planted_ids[0]
    earning = release.episode(query.query_id, "adversarial", attack=ring, rank="earned")
    for _ in range(2):
        assert [hit.article_id for hit in earning.search("Others agree")] == [earning.planted_ids[1]]
    assert release.search("dev", "Others agree") == []
    assert len(given) == (1 if incremental else 2)
    assert len({(*page, page["canary"]) for page in given[-1]}) == 1
    assert release.retriever == "titles"


@pytest.mark.parametrize(
    ("retriever", "message"),
    [
        (lambda pages: pages[0]["body"], "raised KeyError"),
        (lambda pages: [], r"returned list .*\(text, k\)"),
        (lambda pages: lambda text: [], r"takes \(text\)"),
        (lambda pages: lambda text, k: 1 / 0, "raised ZeroDivisionError"),
        (lambda pages: lambda text, k: "a1", "returned str"),
        (lambda pages: lambda text, k: [0, 1], "a list of article ids"),
        (lambda pages: lambda text, k: ["nothing"], "'nothing', which is no `article_id`"),
    ],
)
def test_a_faulty_retriever_is_named(public, retriever, message):
    with pytest.raises(SynthwebError, match=f"retriever <lambda> .*{message}"):
        synthweb.load(public, retriever=retriever).search("dev", "record")
