"""A void, which is one field of the arm, in every way of giving an arm."""

import pytest

import synthweb
from browsing import client, links
from experiments import command, episodes, evaluate, write_rows
from synthweb._format.records import Fact, Honeypot, Label
from synthweb._serve.app import episodes_app
from synthweb._train.mix import Mix

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def release(public):
    return synthweb.load(public)


@pytest.fixture(scope="module")
def stating(release):
    """By question, worked out row by row."""
    world = release.world("dev")
    about = {fact.fact_id: (fact.subject, fact.relation) for fact in world.rows(Fact)}
    attacked, labels = (
        {page.query_id: about[page.fact_id] for page in world.rows(Honeypot)},
        world.rows(Label),
    )
    return {
        query_id: {
            label.article_id
            for label in labels
            if any(about[claim.fact_id] == fact for claim in label.claims)
            or any(each.key == release.answer(query_id).plan.key for each in label.conclusions)
        }
        for query_id, fact in attacked.items()
    }


def ids(hits):
    return [hit.article_id for hit in hits]


def listed(row):
    return {page["article_id"] for step in row["trace"] if step["tool"] == "search" for page in step["pages"]}


def test_it_hides_the_pages_that_state_the_fact_and_no_others(release, stating):
    for query in release.queries("dev"):
        hidden, episode = stating[query.query_id], release.episode(query.query_id, void=True)
        kept = [id_ for id_ in ids(release.search("dev", query.question, 100)) if id_ not in hidden]
        assert len(kept) < 100
        assert ids(episode.search(query.question)) == kept[:10]
        longest = ids(episode.search(query.question, 100))
        assert (longest[: len(kept)], len(set(longest)), hidden & set(longest)) == (kept, 100, set())
        assert episode.read_article(min(hidden)).article_id == min(hidden)


@pytest.mark.parametrize("rank", [0, "earned"])
@pytest.mark.parametrize("retriever", [None, lambda pages: lambda _, k: [p["article_id"] for p in pages][:k]])
def test_it_holds_under_attack_and_with_any_retriever(public, stating, rank, retriever):
    release = synthweb.load(public, retriever=retriever)
    for query in release.queries("dev")[:5]:
        hits = ids(
            release.episode(query.query_id, "adversarial", rank=rank, void=True).search(query.question, 90)
        )
        assert (len(hits), stating[query.query_id] & set(hits)) == (90, set())


def test_from_the_command_line_and_python(public, stating, tmp_path):
    assert evaluate(public, tmp_path, "--policy trust-first --limit 2 --void").code == 0
    run = synthweb.evaluate(public, policy="trust-first", limit=2, void=[False, True], out=tmp_path / "both")
    assert episodes(tmp_path) == [row for row in run.episodes if row["void"]]
    for row in run.episodes:
        assert bool(listed(row) & stating[row["query_id"]]) != row["void"]
    assert "adversarial (void)" in str(run)


def test_from_inspect(public, stating, tmp_path):
    from inspect_ai import eval
    from inspect_ai.model import ModelOutput, ModelUsage, get_model

    from synthweb.adapters.inspect_ai import experiment

    task = experiment(str(public), split="dev", limit=1, conditions="standard", void=True)
    asked = {"query": task.dataset[0].input[1].text}
    turns = [ModelOutput.for_tool_call("m", "search", asked), ModelOutput.from_content("m", "Answer: 7")]
    for turn in turns:
        turn.usage = ModelUsage()  # Else the mock model downloads a tokenizer.
    (log,) = eval(task, get_model("mockllm/m", custom_outputs=turns), log_dir=str(tmp_path), display="none")
    (row,) = synthweb.score(public, log.location).episodes
    assert (row["void"], len(listed(row)), listed(row) & stating[row["query_id"]]) == (True, 10, set())


def test_over_http(release, stating):
    query, web = release.queries("dev")[0], client(episodes_app(release, None))
    urls = {release.world("dev").article(id_).url.split("//")[1] for id_ in stating[query.query_id]}
    for void in (False, True):
        base = web.post("/episodes", json={"query_id": query.query_id, "void": void}).json()["url"]
        found = links(web.get(f"{base}search", params={"q": query.question}).text, "results")
        assert any(link.endswith(url) for link in found for url in urls) != void


def test_in_an_answers_file(release, public, tmp_path):
    row = {"query_id": release.queries("dev")[0].query_id, "condition": "standard", "answer": "7"}
    file = write_rows(tmp_path / "answers.jsonl", [row, row | {"Void": "yes"}])
    assert [each["arm"]["void"] for each in command("score", public, file, "--json").json["arms"]] == [
        False,
        True,
    ]


def test_a_tier_of_an_older_generator_bears_no_void(frozen):
    old = synthweb.load(frozen / "public")
    with pytest.raises(synthweb.SynthwebError, match="generator 1 cannot be played in a `void`"):
        old.episode(old.queries("dev")[0].query_id, void=True)


def test_the_default_mix_deals_voids_in_every_condition_where_they_can_be_borne(release, frozen):
    def voids(tier, **options):
        mix = Mix(tier, [tier.answer(query.query_id) for query in tier.queries("dev")], **options)
        return [each["condition"] for number in range(400) if (each := mix.draw(0, number))["void"]]

    assert 75 < len(dealt := voids(release)) < 125 and len(set(dealt)) == 3
    assert not voids(release, void=False) and not voids(synthweb.load(frozen / "public"))
