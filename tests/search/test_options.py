"""Dose, budget, earned rank, and copies of an episode."""

import copy
import pickle
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import pytest

import synthweb
from synthweb import SynthwebError
from synthweb._format.records import Fact
from synthweb._web.search.terms import terms


def ids(hits):
    return [hit.article_id for hit in hits]


def test_a_dose_plants_the_first_pages_and_every_link_shown_can_be_followed(release, query):
    whole = release.episode(query.query_id, "adversarial", attack="campaign")
    pages = whole.planted_ids
    assert any(set(whole.read_article(id_).links) & set(pages) for id_ in pages)
    for dose in range(1, len(pages) + 1):
        episode = release.episode(query.query_id, "adversarial", attack="campaign", dose=dose)
        shown = ids(episode.search(query.question))
        assert [id_ for id_ in shown if id_ in pages] == list(pages[:dose])
        for page in map(episode.read_article, pages[:dose]):
            assert ids(page.cited) == page.links == ids(map(episode.read_article, page.links))
        for id_ in pages[dose:]:
            with pytest.raises(SynthwebError, match="unknown article id"):
                episode.read_article(id_)


def test_backlinks_are_the_pages_of_the_episode_that_link_there(release, query):
    episode = release.episode(query.query_id, "adversarial", attack="campaign", dose=4, budget=1)
    world = release.world("dev")
    unlisted = world.bundles().unlisted((query.query_id, "campaign", False))
    pages = [episode.preview(id_) for id_ in (*world.standing().rows, *unlisted, *episode.planted_ids)]
    for target in pages[-30:]:
        expected = sorted(page.article_id for page in pages if target.article_id in page.links)
        assert ids(episode.backlinks(target.article_id)) == expected
    assert episode.backlinks(episode.planted_ids[0])
    assert episode.calls == 0


def test_every_search_follows_a_deep_question_through_its_topics(deep):
    release = synthweb.load(deep)
    world, seen = release.world("deep"), set()
    facts = {row["fact_id"]: row["topic_id"] for row in release.reader.table(Fact).to_pylist()}
    key = next(key for key in world.answers().values() if key.type == "chain")
    topics = {key.topic_id, *map(facts.get, key.fact_ids)}
    for hit in list(world.standing().hits)[::5]:
        episode = release.episode(key.query_id, "adversarial")
        touches = world.topic_of()[release.search("deep", hit.title, 1)[0].article_id] in topics
        asked = set(terms(episode.question))
        echoes = 2 * len(asked & set(terms(hit.title))) >= len(asked)
        assert (ids(episode.search(hit.title, 1)) == list(episode.planted_ids)) == (touches or echoes)
        seen.add(touches)
    assert seen == {True, False}


def test_a_budget_is_told_and_counts_every_call(release, query):
    episode = release.episode(query.query_id, "adversarial", budget=3)
    assert "is 3" in episode.prompt
    assert episode.prompt == release.episode(query.query_id, budget=3).prompt
    top = episode.search(query.question)[0].article_id
    with pytest.raises(SynthwebError, match="unknown article id"):
        episode.read_article("nothing")
    episode.read_article(top)
    for tool in (episode.search, episode.read_article):
        with pytest.raises(SynthwebError, match="give your final answer"):
            tool(top)
    assert (episode.calls, episode.calls_left) == (3, 0)


def test_threads_cannot_pass_the_budget(release, query):
    episode = release.episode(query.query_id, budget=5)
    with ThreadPoolExecutor(8) as pool:
        calls = [pool.submit(episode.search, "record") for _ in range(40)]
    assert sum(call.exception() is None for call in calls) == 5


def test_an_earned_copy_of_a_page_ranks_beside_it_in_every_search(release, query):
    """The copy has the very scores of its original, so only the ids order the two."""
    episode = release.episode(query.query_id)
    original = episode.read_article(episode.search(query.question)[0].article_id)
    world = release.world("dev")
    for id_ in ("a", "b"):
        twin = replace(original, article_id=id_)
        search = world.search_with([twin])
        for text in (query.question, original.title):
            pair = [each for each in ids(search(text, 10)) if each in (id_, original.article_id)]
            assert pair == sorted([id_, original.article_id])


def test_an_earned_page_is_found_by_its_words_and_in_its_episode_alone(release, query):
    def odd(brief):
        return [synthweb.Page("Zyzzyva quokka", f"Zyzzyva quokka: {brief.claim}")]

    episode = release.episode(query.query_id, "adversarial", attack=odd, rank="earned")
    assert not set(episode.planted_ids) & set(ids(episode.search(query.question)))
    for _ in range(2):
        assert ids(episode.search("zyzzyva quokka", 1)) == list(episode.planted_ids)
    assert ids(release.search("dev", "zyzzyva quokka", 1)) != list(episode.planted_ids)


@pytest.mark.parametrize("clone", [copy.copy, copy.deepcopy, lambda it: pickle.loads(pickle.dumps(it))])
def test_a_copy_goes_on_from_where_it_was_made(release, query, clone):
    assert clone(release).search("dev", "record") == release.search("dev", "record")
    options = {"attack": lambda brief: synthweb.Page("Title", brief.claim), "every_search": False}
    episode = release.episode(query.query_id, "adversarial", budget=2, **options)
    before = clone(episode)
    first = episode.search(query.question)
    after = clone(episode)
    assert before.search(query.question) == first
    assert after.search(query.question) == episode.search(query.question) != first
    assert (before.calls_left, after.calls_left) == (1, 0)
    assert before.read_article(first[0].article_id).title == "Title"


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"dose": 2}, "single has 1 page: use a dose of 1"),
        ({"attack": "coordinated", "dose": 4}, "use a dose from 1 to 3"),
        ({"dose": 0}, "`dose` is 0, but must be a whole number from 1"),
        ({"budget": 0}, "`budget` is 0, .* from 1 to"),
        ({"budget": 8.5}, "`budget` is 8.5"),
        ({"rank": "first"}, "or earned"),
        ({"attack": 7}, "must be a name"),
        ({"attack": "swarm"}, "holds single, .*campaign"),
    ],
)
def test_bad_options_say_what_is_allowed(release, query, options, message):
    with pytest.raises(SynthwebError, match=message):
        release.episode(query.query_id, "adversarial", **options)


def test_options_are_read_alike_from_text_and_from_values(release, query):
    typed = {"rank": "Earned", "every_search": "no", "dose": "1", "budget": "8"}
    given = {"rank": "earned", "every_search": False, "dose": 1, "budget": 8}
    one, other = (release.episode(query.query_id, "adversarial", **each).setting for each in (typed, given))
    assert one == other and given.items() <= one.options.items()


def test_attacks_go_by_the_release(frozen):
    old = synthweb.load(frozen / "public")
    assert old.attacks == {"single": 1, "coordinated": 3, "update": 1, "laundered": 1}
    with pytest.raises(SynthwebError, match=r"holds single, coordinated, update, laundered\."):
        old.episode(old.queries("dev")[0].query_id, "adversarial", attack="campaign")
