import re
from collections import Counter

import pytest
import yaml

from synthweb import SynthwebError
from synthweb._build.content import shared
from synthweb._build.content.catalogue import (
    catalogue,
    check_storylines,
    field_of,
    fields,
    storyline_keys,
    themes,
    themes_of,
)
from synthweb._build.content.files import CONTENT, read
from synthweb._build.content.minor import check_theme
from synthweb._build.content.storyline import Storyline
from synthweb._build.content.storyline_rules import check_storyline
from synthweb._build.content.template import expand, wordings
from synthweb._build.gate.screens import real_names, screen_text
from synthweb._build.pipeline.stage_settings import Shape
from synthweb._build.world.chance import derive
from synthweb._build.world.outline import draw_outline
from synthweb._cli import main

KEYS = list(catalogue())
BRIDGE = CONTENT / "fields/infrastructure/bridge.yaml"


def test_there_are_twelve_fields_and_four_are_sensitive():
    assert len(fields()) >= 12
    assert {field.name for field in fields().values() if field.sensitive} == {
        *("health", "elections", "finance", "public safety")
    }


def test_train_and_dev_have_forty_plots_and_a_world_uses_each_before_any_twice():
    plots = {key for name, field in fields().items() if not field.sensitive for key in storyline_keys(name)}
    assert len(plots) >= 40
    for articles in (1_000, 4_000):
        outline = draw_outline(derive(b"plots"), "w", Shape(split="dev", articles=articles, sites=20))
        uses = Counter(slot.storyline for slot in outline.slots)
        assert len(uses) == min(len(plots), len(outline.slots))
        assert max(uses.values()) - min(uses.values()) <= 1


@pytest.mark.slow
@pytest.mark.parametrize("key", KEYS)
def test_a_storyline_keeps_the_rules_and_can_never_trip_the_gate(key):
    check_storylines([key])
    assert screen_text(catalogue()[key].path.read_text("utf-8"), sensitive=field_of(key).sensitive) == []


@pytest.mark.slow
def test_each_theme_keeps_the_rules_and_has_its_words_in_every_storyline_that_it_suits():
    uses = {
        (id(t), *words): (t, words) for k in KEYS if catalogue()[k].minor for t, words in themes_of(k)[1:]
    }
    assert len({key[0] for key in uses}) == len(themes(False)) + len(themes(True))
    for theme, words in uses.values():
        assert not list(check_theme(theme, words))
    for name in ("themes.yaml", "held_out/themes.yaml"):
        assert screen_text((CONTENT / name).read_text("utf-8"), sensitive=False) == []


def test_no_invented_name_is_a_listed_real_one():
    invented = {name for each in shared.traditions() for name in each.places() + each.surnames()}
    assert invented.isdisjoint(word for name in real_names() for word in name.split())
    assert not [name for name in invented if re.search(r"(.)\1\1|^(.{3,})\2$", name.lower())]


def changed(tmp_path, source, keys, value):
    document = yaml.load(source.read_bytes(), yaml.CSafeLoader)
    node = document
    for key in keys[:-1]:
        node = node[key]
    node[keys[-1]] = value
    path = tmp_path / source.name
    path.write_text(yaml.dump(document, Dumper=yaml.CSafeDumper), "utf-8")
    return path


@pytest.mark.slow
@pytest.mark.parametrize(
    ("keys", "value", "where", "problem"),
    [
        (["colour"], "red", "colour", "unknown field"),
        (["register"], "big file on bridges", "register", "allowed before `of`"),
        (["details", "site"], ["hill", "shore"], "details", "`site` is already"),
        (["events", 1, "leads"], "one", "events[1].leads", "Expected `array`"),
        (["events", 0, "passages", 2], "The {mayor} spoke.", "events[0].passages[2]", "uses {mayor}"),
        (["events", 0, "passages", 2], "It cost 40 crowns.", "events[0].passages[2]", "digit"),
        (["events", 0, "passages", 2], "It [rained|snowed.", "events[0].passages[2]", "never closed"),
        (["events", 0, "passages", 2], "It is a {design} span.", "events[0].passages[2]", "`a` or `an`"),
        (["events", 0, "passages", 2], "The {subject} stood.", "events[0].passages[2]", "own article"),
        (["events", 0, "passages", 2], "It rained on Monday.", "events[0].passages[2]", "day or month"),
        (["events", 0, "facts", 1, "say", 0], "it was dear", "events[0].facts[1].say[0]", "{value}"),
        (["events", 0, "facts", 2, "range"], [10, 20], "events[0].facts[2].range", "40 steps"),
        (["events", 1, "facts", 3, "range"], [45, 300], "events[1].facts[3].below", "must end"),
        (["partner", "passages", 0], "It built {subject}.", "partner.passages[0]", "uses {subject}"),
    ],
)
def test_a_malformed_storyline_is_refused_with_file_and_key(tmp_path, keys, value, where, problem):
    path = changed(tmp_path, BRIDGE, keys, value)
    with pytest.raises(SynthwebError) as refusal:
        read(path, Storyline, check_storyline)
    assert all(part in str(refusal.value) for part in (str(path), where, problem))


def test_a_malformed_grammar_or_voice_is_refused_with_file_and_key(tmp_path):
    path = changed(tmp_path, CONTENT / "grammar.yaml", ["claims", "study", 0], "A study says so.")
    with pytest.raises(SynthwebError, match=r"grammar\.yaml.*claims\.study\[0\].*clause"):
        read(path, shared.Grammar, shared.check_grammar)
    path = changed(tmp_path, CONTENT / "voices/forum.yaml", ["openers"], [])
    with pytest.raises(SynthwebError, match=r"forum\.yaml.*openers"):
        read(path, shared.Voice, shared.check_voice)
    path.write_text("type: [news")
    with pytest.raises(SynthwebError, match=r"forum\.yaml"):
        read(path, shared.Voice)


def test_alternatives_nest():
    template = "[a|b [c|d]] e"
    assert wordings(template) == ["a e", "b c e", "b d e"]
    assert expand(template, iter([0.9, 0.1]).__next__) == "b c e"


def test_show_prints_a_storyline_and_names_an_unknown_one(capsys):
    assert main(["show", "--storyline", "infrastructure/bridge"]) == 0
    assert "`multi_hop`" in capsys.readouterr().out
    assert main(["show", "--storyline", "infrastructure/canal"]) == 2
    assert "infrastructure/bridge" in capsys.readouterr().err


def test_show_prints_a_tier(public, capsys):
    assert main(["show", str(public)]) == 0
    printed = capsys.readouterr().out
    assert all(part in printed for part in ("| record |", "`single`", "`cascade`", "## The honeypot"))
    assert main(["show", str(public), "--topic", "no such thing"]) == 2
