"""params.yaml is checked before any work, and each fault is named by its key."""

from pathlib import Path

import pytest

from building import smallest, write_params
from synthweb import SynthwebError
from synthweb._build.pipeline.params_file import read_params
from synthweb._cli import main
from synthweb._format.params import Params

DEFAULT = Path(__file__).parents[2] / "params.yaml"
ONE = "worlds:\n  w1: {seed: 1, split: dev, articles: 200, sites: 10, queries: 20}\n"


def read(tmp_path, content):
    path = tmp_path / "params.yaml"
    path.write_bytes(content if isinstance(content, bytes) else content.encode())
    return read_params(path)


def second(name, seed=2):
    return f"{ONE}  {name}: {{seed: {seed}, split: dev, articles: 200, sites: 10, queries: 20}}\n"


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (ONE.replace("articles", "artciles"), "('artciles' was unexpected); did you mean articles?"),
        (ONE + "colour: red", "('colour' was unexpected); allowed: format_version, generator, worlds"),
        (ONE.replace(", sites: 10", ""), "worlds.w1: 'sites' is a required property"),
        (ONE.replace("200", "199"), "worlds.w1.articles: 199 is less than the minimum of 200"),
        (ONE.replace("200", "2000001"), "worlds.w1.articles: 2000001 is greater than the maximum of 2000000"),
        (ONE.replace("200", '"200"'), "worlds.w1.articles: '200' is not of type 'integer'"),
        (ONE.replace("200", "200.0"), "Expected `int`, got `float` - at `$.worlds[...].articles`"),
        (ONE.replace("seed: 1", "seed: true"), "worlds.w1.seed: True is not of type 'integer'"),
        (ONE.replace("seed: 1", "seed: -1"), "seed: -1 is less than the minimum of 0, and -1 is not one of"),
        (ONE.replace("seed: 1", "seed: 2031-03-14"), "worlds.w1.seed: datetime.date(2031, 3, 14) is not"),
        (ONE.replace("dev", "val"), "worlds.w1.split: 'val' is not one of ['dev', 'restricted', 'test'"),
        (ONE.replace("sites: 10", "sites: 21"), "worlds.w1.sites is 21; allowed: at most 20"),
        (ONE.replace("queries: 20", "queries: 51"), "worlds.w1.queries is 51; allowed: at most 50"),
        (second("w2", seed=1), "worlds.w2.seed is 1, as is worlds.w1.seed"),
        (second("w1"), 'line 3: found duplicate key "w1"'),
        (second("W1"), "worlds.W1 and worlds.w1 are one folder"),
        (second("Nul"), "worlds.Nul cannot be a folder"),
        (second('"w\\n"'), "cannot be a folder"),
        *(
            (second(f'"{name}"'), f"worlds: '{name}' is no name; allowed: a letter")
            for name in ("../up", "a b", "a;b", "-a", "a@b")
        ),
        (second("7"), "Expected `str`, got `int` - at `key` in `$.worlds`"),
        ("worlds: {}", "worlds: {} should be non-empty"),
        ("", "'worlds' is a required property"),
        ("- w1", "the file: ['w1'] is not of type 'object'"),
        (ONE + "contamination: {trials: 2, drop_at: 3}", "contamination.drop_at is 3"),
        (ONE + "articles: {model_share: .nan}", ">= 0.0 - at `$.articles.model_share`"),
        (ONE + "articles: {model: ' '}", "articles.model is empty"),
        (ONE + "articles: {base_url: localhost}", "articles.base_url is no address"),
        (ONE + "audit: {waive: [vocab]}", "audit.waive.0 is 'vocab', which names no bound; allowed: "),
        (ONE + "audit: {waive: vocabulary}", "audit.waive: 'vocabulary' is not of type 'array'"),
        (ONE + "gate: {public: {restricted: [corpus]}}", "gate.public: 'restricted' is not one of"),
        (ONE + "format_version: 4\nnovelty: 1", "format_version 4, and this synthweb reads up to 3"),
        (ONE.replace("  w1", "\tw1"), "line 2: found a tab"),
        (ONE.replace("seed: ", "seed:\xa0"), "line 2: found a no-break space"),
    ],
)
def test_a_fault_is_named(tmp_path, content, message):
    with pytest.raises(SynthwebError) as error:
        read(tmp_path, content)
    assert message in str(error.value)


def test_all_faults_are_named_at_once(tmp_path):
    with pytest.raises(SynthwebError, match=r"(?s)w1\.articles: 1 .*w1\.split: "):
        read(tmp_path, ONE.replace("200", "1").replace("dev", "x"))


@pytest.mark.parametrize(
    "address", ["https://me:hunter2@llm.example/v1", "https://llm.example/v1?key=hunter2"]
)
def test_a_key_in_an_address_is_refused_and_not_repeated(tmp_path, address):
    with pytest.raises(SynthwebError, match=r"contamination\.base_url") as error:
        read(tmp_path, f"{ONE}contamination: {{base_url: '{address}'}}")
    assert "hunter2" not in str(error.value)


@pytest.mark.parametrize(
    "content",
    [
        "\ufeff" + ONE,
        ONE.encode("utf-16"),
        (ONE + "# caf\xe9").encode("cp1252"),
        ONE.replace("\n", "\r\n"),
        f"# caf\xe9\n---\n{ONE}  # the end",
        ONE + "audit:\n  # waive: [vocabulary]\n",
        ONE + "format_version: 1\narticles: {model: ~, model_share: 1}",
    ],
)
def test_files_as_people_save_them_mean_the_same(tmp_path, content):
    assert repr(read(tmp_path, content)) == repr(read(tmp_path, ONE))


def test_the_default_file_shows_the_defaults():
    params = read_params(DEFAULT)
    assert params == Params(worlds=params.worlds)
    assert sum(world.articles for world in params.worlds.values()) == 26_600


def test_a_bad_file_stops_the_command_before_any_work(tmp_path, monkeypatch, capsys):
    write_params(tmp_path, {"worlds": {"w1": smallest(1, sites=9)}})
    monkeypatch.chdir(tmp_path)
    assert main(["stage", "settings"]) == 2
    assert capsys.readouterr().err == (
        "synthweb: params.yaml: worlds.w1.sites: 9 is less than the minimum of 10\n"
    )
    assert not (tmp_path / "data").exists()


@pytest.mark.parametrize(
    ("words", "message"),
    [
        (["settings"], "synthweb init DIR"),
        (["artcles"], "the stages are settings, world"),
        (["articles"], "name it"),
        (["gate", "w1"], "leave out `w1`"),
        (["articles", "w9"], "has a world named w9"),
    ],
)
def test_wrong_use_of_the_stage_command(tmp_path, monkeypatch, capsys, words, message):
    monkeypatch.chdir(tmp_path)
    assert main(["stage", *words]) == 2
    assert message in capsys.readouterr().err
