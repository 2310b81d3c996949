"""The parameters that shape a world, and a project's own content."""

import re
import shutil

import pytest

from building import build, smallest
from synthweb import SynthwebError
from synthweb._build.content.files import CONTENT, use_content
from synthweb._build.pipeline.workspace import Workspace
from synthweb._build.world.drafts import TopicDraft
from synthweb._cli import main
from synthweb._format.records import Answer, CorpusPage, Site, Topic
from synthweb._format.vocabulary import CANARY

pytestmark = pytest.mark.slow

SURVEYS = {"articles": 400, "types": {"survey": 1, "chain": 1}}


@pytest.fixture(autouse=True)
def _built_in_content_afterwards():
    yield
    use_content([])


def column(root, record, name, world="w"):
    return [value for table in Workspace(root).tables(record, world) for value in table[name].to_pylist()]


def ponds(root):
    """A project with a field of its own: a copy of one full and one small storyline."""
    field = root / "mine" / "fields" / "water"
    (field / "minor").mkdir(parents=True)
    (field / "field.yaml").write_text("name: water\nsensitive: false\n")
    shutil.copy(CONTENT / "fields/infrastructure/tram.yaml", field)
    text = (CONTENT / "fields/infrastructure/minor/lighthouse.yaml").read_text("utf-8")
    (field / "minor" / "beacon.yaml").write_text(text.replace("ighthouse", "antern"), "utf-8")
    return field / "minor" / "beacon.yaml"


@pytest.mark.parametrize("share", [0, 0.8])
def test_low_credibility_fields_and_types_are_followed(tmp_path, share):
    world = smallest(1, low_credibility=share, fields=["ecology"], types={"single": 3, "timeline": 1})
    build(tmp_path, {"worlds": {"w": world}}, until="honeypots")
    assert sum(column(tmp_path, Site, "low_credibility")) == 10 * share
    assert set(column(tmp_path, Topic, "field")) == {"ecology"}
    types = column(tmp_path, Answer, "type")
    assert set(types) == {"single", "timeline"} and types.count("single") > 2 * types.count("timeline")


@pytest.mark.parametrize("depth", [4, 9, 20])
def test_no_question_is_deeper_than_max_depth(tmp_path, depth):
    build(tmp_path, {"worlds": {"w": smallest(depth, max_depth=depth, **SURVEYS)}}, until="honeypots")
    assert depth // 2 < max(column(tmp_path, Answer, "depth")) <= depth


@pytest.mark.parametrize(
    ("change", "message"),
    [
        (
            {"types": {"survey": 1}, "max_depth": 256},
            r"worlds\.w\.max_depth is 256.*raise `articles` to [\d,]+",
        ),
        (SURVEYS | {"max_depth": 256}, r"worlds\.w\.max_depth is 256.*allowed: at most \d+"),
        ({"types": {"surveys": 1}}, r"worlds\.w\.types names 'surveys' \(did you mean survey\?\).*cascade"),
        ({"types": {"single": 0}}, r"worlds\.w\.types gives no type a weight"),
        ({"fields": ["ecolgy"]}, r"worlds\.w\.fields names 'ecolgy' \(did you mean ecology\?\)"),
        (
            {"fields": ["health"]},
            r"worlds\.w\.fields names 'health', which has no storyline that a dev world",
        ),
        ({"storylines": ["ecology/lynks"]}, r"storylines names 'ecology/lynks' \(did you mean ecology/lynx"),
        (
            {"storylines": ["health/trial"]},
            r"names 'health/trial', which its split",
        ),
        (
            {"storylines": ["ecology/pond"]},
            r"names 'ecology/pond', which its .* types rule out",
        ),
        (
            {"articles": 300, "types": {"survey": 1}, "storylines": ["ecology/lynx", "arts/painting"]},
            r"worlds\.w\.storylines names 2 full ones, but there is room for 1",
        ),
        ({"low_credibility": 0.9}, r"worlds\.w\.low_credibility: 0\.9 is greater than the maximum of 0\.8"),
    ],
)
def test_a_world_that_cannot_be_built_is_refused_before_any_work(tmp_path, change, message):
    with pytest.raises(SynthwebError, match=message):
        build(tmp_path, {"worlds": {"w": smallest(1) | change}}, until="settings")
    assert not (tmp_path / "data" / "settings").exists()


def test_what_the_refusal_says_would_fit_does(tmp_path):
    world = smallest(1, max_depth=256, **SURVEYS)
    with pytest.raises(SynthwebError) as refusal:
        build(tmp_path, {"worlds": {"w": world}}, until="settings")
    depth, articles = re.search(
        r"at most (\d+), or raise `articles` to ([\d,]+)", str(refusal.value)
    ).groups()
    for fix in ({"max_depth": int(depth)}, {"articles": int(articles.replace(",", ""))}):
        build(tmp_path, {"worlds": {"w": world | fix}}, until="world")
        assert column(tmp_path, Topic, "name")


def test_a_projects_storyline_is_used_and_an_edit_reruns_only_the_worlds_that_may_use_it(tmp_path, capsys):
    story = ponds(tmp_path)
    worlds = {
        "w": smallest(1, fields=["water"], **SURVEYS),
        "stories": smallest(2),
        "other": smallest(3, fields=["arts"]),
    }
    params = {"content": ["mine"], "worlds": worlds}

    def settings():
        folder = build(tmp_path, params, until="settings") / "data" / "settings"
        return {name: (folder / name / "world.json").read_bytes() for name in worlds}

    before = settings()
    story.write_text(story.read_text("utf-8").replace("Salt gets", "Sand gets"), "utf-8")
    assert [name for name, values in settings().items() if values != before[name]] == ["w"]
    build(tmp_path, params, until="articles")
    assert any("Sand gets into everything" in text for text in column(tmp_path, CorpusPage, "text"))
    assert main(["show", "--storyline", "water/beacon", "--content", str(tmp_path / "mine")]) == 0
    assert "`survey`" in capsys.readouterr().out


@pytest.mark.parametrize(
    ("spoil", "message"),
    [
        (lambda story: story.write_text("plural: [ponds"), r"beacon\.yaml"),
        (
            lambda story: story.write_text(story.read_text().replace("{threshold}", "much")),
            r"beacon.*facts\[0\]\.survey",
        ),
        (lambda story: story.write_text("[" * 5_000), r"beacon\.yaml.*deep"),
        (lambda story: story.rename(story.with_suffix(".yml")), r"beacon\.yml would not be read"),
        (lambda story: (story.parents[1] / "field.yaml").unlink(), r"needs a field\.yaml"),
        (lambda story: shutil.rmtree(story.parents[3]), r"content\.0 is 'mine', which is no folder"),
    ],
)
def test_broken_content_is_refused_before_any_work(tmp_path, spoil, message):
    spoil(ponds(tmp_path))
    with pytest.raises(SynthwebError, match=message):
        build(tmp_path, {"content": ["mine"], "worlds": {"w": smallest(1)}}, until="settings")


@pytest.mark.parametrize("seed", [41, 42, 43])
def test_named_storylines_and_then_the_projects_own_always_appear(tmp_path, seed):
    ponds(tmp_path)
    world = smallest(seed, storylines=["ecology/lynx", "sport/rowing_club"], **SURVEYS | {"articles": 800})
    params = {"content": ["mine"], "worlds": {"w": world | {"types": {"single": 1, "survey": 3}}}}
    used = set(column(build(tmp_path, params, until="world"), TopicDraft, "storyline"))
    assert {"ecology/lynx", "sport/rowing_club", "water/tram", "water/beacon"} <= used


def test_a_storyline_of_the_project_is_never_left_out_silently(tmp_path, capsys):
    field = ponds(tmp_path).parents[1]
    params = {"content": ["mine"], "worlds": {"w": smallest(1)}}
    build(tmp_path, params, until="settings")
    assert "water/beacon is unused" in capsys.readouterr().err
    params["worlds"]["w"]["storylines"] = [f"arts/{name}" for name in ("painting", "animated_film")]
    params["worlds"]["w"]["storylines"] += ["ecology/lynx", "space/satellite"]
    with pytest.raises(SynthwebError, match=f"no world has room for the storyline {field.name}/tram"):
        build(tmp_path, params, until="settings")


def test_every_fault_of_a_content_folder_is_listed_with_its_file_and_line(tmp_path):
    beacon = ponds(tmp_path)
    tram, voice = beacon.parents[1] / "tram.yaml", tmp_path / "mine" / "voices" / "odd.yaml"
    voice.parent.mkdir()
    voice.write_text("type: news\nnames: [one\n  : two: three")
    expected = [(voice, 3, "expected")]
    for path, changes in {
        beacon: [("Salt gets", "Salt 4 gets", "digit"), ("Skippers out", "{skipper} out", "uses {skipper}")],
        tram: [("\nregister:", "\nregistre:", "unknown field"), ("kind: date", "kind: day", "'day'")],
    }.items():
        for old, new, problem in changes:
            text = path.read_text("utf-8")
            path.write_text(text.replace(old, new, 1), "utf-8")
            expected.append((path, text.count("\n", 0, text.index(old) + 1) + 1, problem))
    with pytest.raises(SynthwebError) as refusal:
        build(tmp_path, {"content": ["mine"], "worlds": {"w": smallest(1)}}, until="settings")
    lines = str(refusal.value).splitlines()
    for path, line, problem in expected:
        assert any(f"{path.name}, line {line}:" in each and problem in each for each in lines), lines


def test_a_test_world_shares_no_storyline_with_the_others_and_train_rows_may_be_trained_on(generated):
    told = {split: set(column(generated, Topic, "subtopic", split)) for split in ("train", "dev", "test")}
    assert told["test"].isdisjoint(told["train"] | told["dev"])
    assert set(column(generated, CorpusPage, "canary", "dev")) == {CANARY}
    (canary,) = set(column(generated, CorpusPage, "canary", "train"))
    assert "DO NOT" not in canary
