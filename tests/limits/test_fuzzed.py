"""Whatever the input, a parser of ours gives a result or an error that it means to give."""

import io
import json
import tarfile
import tempfile
from contextlib import suppress
from pathlib import Path
from random import Random

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from capping import WORLDS, refused
from own_content import lighthouse, project_with, tradition, voice
from synthweb import SynthwebError
from synthweb._build.content.files import read
from synthweb._build.content.minor import MinorStoryline, check_minor
from synthweb._build.content.shared import Tradition, Voice, check_tradition, check_voice
from synthweb._build.content.template import SLOT, check_template, expand, wordings
from synthweb._build.pipeline.params_file import read_params
from synthweb._build.release import sealed
from synthweb._format.digest import files_under
from synthweb._format.nesting import MAX_NESTING, too_deep

pytestmark = pytest.mark.slow

FROZEN = Path(__file__).parents[1] / "frozen" / "0.1.0"
PARAMS = """worlds:
  w: {seed: 1, split: dev, articles: 200, sites: 10, queries: 20}
articles: {model: m, base_url: "http://llm.example/v1", model_share: 0.5}
gate: {public: {dev: [corpus]}, deny_phrases: [x]}
audit: {waive: []}
"""
YAML_MARKS = [
    *"[]{}:,?-|>#'\"\n\t %~=\0\x85\ufeff",
    *(
        "&a ",
        "*a",
        "<<: ",
        "? ",
        "---\n",
        "%YAML 1.1\n",
        "%YAML 1.3\n---\n",
        "%TAG ! x\n",
        '"\\ud800"',
        '"\\U99999999"',
    ),
    *(
        f"!!{tag} "
        for tag in ["int", "float", "bool", "binary", "timestamp", "set", "omap", "pairs", "map", "str"]
    ),
    *("2031-13-45", "0x", "0o9", "1e999", ".nan", "9" * 5_000, "null", "[[1]]: 1", "{a: 1}: 1", "${x}"),
]


def edited(original, marks):
    """The original, with a few stretches replaced by marks."""

    def apply(edits):
        text = original
        for at, length, mark in edits:
            text = text[:at] + mark + text[at + length :]
        return text

    edit = st.tuples(st.integers(0, len(original)), st.integers(0, 6), marks)
    return st.lists(edit, min_size=1, max_size=3).map(apply)


@given(edited(PARAMS, st.sampled_from(YAML_MARKS)))
@example(PARAMS.replace("10", "!!bool 10"))
@example(PARAMS.replace("200", "!!int "))
@example(PARAMS.replace("[x]", "[[[1]]: 1]"))
@example(PARAMS.replace("1", '"\\ud800"', 1))
@example(PARAMS.replace("1", '"\\U99999999"', 1))
@example(f"%YAML 1.3\n---\n{PARAMS}")
def test_params(text):
    with tempfile.TemporaryDirectory() as folder:
        (path := Path(folder, "params.yaml")).write_text(text, encoding="utf-8")
        with suppress(SynthwebError):
            assert read_params(path).worlds


def test_aliases_within_the_limits_are_read(tmp_path):
    size = "&size {split: dev, articles: 200, sites: 10, queries: 20, seed: 0}"
    others = "".join(f"  w{seed}: {{<<: *size, seed: {seed}}}\n" for seed in range(1, 200))
    (tmp_path / "params.yaml").write_text(f"worlds:\n  w0: {size}\n{others}")
    assert read_params(tmp_path / "params.yaml").worlds["w199"].articles == 200


@given(st.text("[|]ab{}", max_size=30), st.randoms())
def test_a_template_is_refused_or_shows_all_its_words(template, random):
    try:
        shown = wordings(template)
    except ValueError:
        assert set(template) & set("[|]")
    else:
        assert set("".join(shown)) == set(template) - set("[|]")
        assert set(expand(template, random.random)) <= set("".join(shown))


@given(
    st.lists(st.sampled_from(["[", "[", "|", "|", "]", "]", "{a", "}", "{a}", "b", " "])).map("".join),
    st.randoms(),
)
@example("[{town|a][}|b]", Random(1))
@example("[|a][b|]", Random(0))
def test_every_wording_of_an_accepted_template_has_words_and_whole_slots(template, random):
    with suppress(ValueError):
        check_template(template, 100, 100)
        for wording in (expand(template, random.random) for _ in range(20)):
            assert wording.strip()
            assert not set("{}") & set(SLOT.sub("", wording))


SHAPES = {
    "voice": (Voice, check_voice),
    "tradition": (Tradition, check_tradition),
    "minor": (MinorStoryline, check_minor),
}
FOUND_IN_CONTENT = {
    "escape": ("voice", 'type: "\\U99999999"', "out of range"),
    "long key": ("voice", f"? {'k' * 5_000}\n: 1", "unknown field"),
    "long slot": ("voice", voice(openers=[f"{{{'k' * 5_000}}}."]), "openers[0]"),
    "options times slots": ("voice", voice(openers=["{subject} " * 500 + f"[{'|' * 4_000}]."]), "32 slots"),
    "divided slot": ("voice", voice(openers=["A [{town}|b][{|][town}|]."]), "a bracket divides"),
    "name of a clause": ("voice", voice(frames=["So {clause}, {clause.name}."]), "only {clause}"),
    "options in a name": ("voice", voice(names=["{stem}[a|] Archive"]), "one wording"),
    "one stem": ("tradition", tradition(place_stems=["Ab"] * 10), "10 different words"),
    "line break": ("tradition", tradition(men=["Al\n", *"ABCDEFGHI"]), "matching regex"),
    "writer's mark": ("minor", lighthouse("base to", "base\\x03 to"), "control character"),
    "slot in a unit": ("minor", lighthouse("unit: metres", 'unit: "{partner}"'), "plain words"),
    "options in a noun": ("minor", lighthouse("singular: lighthouse", "singular: a[b|c]"), "plain words"),
    "long noun": ("minor", lighthouse("singular: lighthouse", f"singular: {'x' * 9_000}"), "400 characters"),
    "nan": ("minor", lighthouse("[11, 68]", "[11, .nan]"), "range[1]"),
    "infinity": ("minor", lighthouse("[11, 68]", "[11, .inf]"), "range[1]"),
    "name of a link": (
        "minor",
        lighthouse("tall is {subject}", "tall is {subject}, {subject.name}"),
        "only {subject}",
    ),
    "doubling chain": ("minor", lighthouse('["the attendant of {', '["the friend of {subject} at {'), "once"),
}


@pytest.mark.parametrize("case", FOUND_IN_CONTENT)
def test_a_content_file_that_would_break_the_writer(tmp_path, case):
    kind, text, message = FOUND_IN_CONTENT[case]
    (path := tmp_path / "mine.yaml").write_text(text, encoding="utf-8")
    with pytest.raises(SynthwebError) as refusal:
        read(path, *SHAPES[kind])
    said = str(refusal.value)
    assert (message in said, "mine.yaml" in said, len(said) < 1_000) == (True, True, True), said


def test_a_voice_that_runs_out_of_names(tmp_path, capped_in_turn):
    files = {f"voices/mine{n}.yaml": voice(names=["{stem} Post"]) for n in range(40)}
    # Halves of one letter, repeated, join into only 19 different names.
    halves = ["q" * length for length in range(1, 11)]
    files["traditions/mine.yaml"] = tradition(place_stems=halves, place_endings=halves, surname_stems=halves)
    project_with(tmp_path, files, WORLDS.replace("200, sites: 10", "10000, sites: 1000"))
    refused(capped_in_turn(("stage", "settings"), ("stage", "world", "w"))[1], "has run out of names")


def small_archive():
    manifest = json.loads((FROZEN / "gated" / "manifest.json").read_bytes())
    manifest |= {"params": {}, "code": {}, "worlds": {}, "files": {"README.md": "0" * 64}}
    members = {
        "sealed.json": b'{"format": "synthweb-sealed", "format_version": 1}',
        "gated/manifest.json": json.dumps(manifest).encode(),
        "gated/README.md": b"a card",
    }
    with tarfile.open(fileobj=(plain := io.BytesIO()), mode="w") as tar:
        for name, content in members.items():
            header = tarfile.TarInfo(name)
            header.size, header.pax_headers = len(content), {"size": str(len(content)), "path": name}
            tar.addfile(header, io.BytesIO(content))
    return plain.getvalue()[: 12 * 512]


TAR_MARKS = st.binary(max_size=3) | st.sampled_from(
    [b"-1", b"../", b"\xff" * 12, b"\x80" + b"\x7f" * 11, b"77777777777", b"L", b"x", b"g", b"S", b"5", b"2"]
)
# Where a header has its name, size and type, and where a block's text begins to matter.
TAR_EDIT = st.tuples(st.integers(0, 11), st.sampled_from([124, 156, 345]) | st.integers(0, 60), TAR_MARKS)


@given(st.lists(TAR_EDIT, max_size=3))
@example([])
def test_an_archive_yields_only_what_it_lists(edits):
    data = bytearray(small_archive())
    for block, at, mark in edits:
        start = block * 512
        data[start + at : start + at + len(mark)] = mark
        if data[start + 257 : start + 262] == b"ustar":  # or else the checksum would turn every edit away
            data[start + 148 : start + 156] = b"%06o\0 " % tarfile.calc_chksums(data[start : start + 512])[0]
    with tempfile.TemporaryDirectory() as folder, tempfile.TemporaryFile() as plain:
        plain.write(data)
        plain.seek(0)
        try:
            sealed.extract(plain, Path(folder, "out"), Path("a.age"))
        except SynthwebError:
            assert edits
        assert set(files_under(Path(folder))) <= {"out/gated/manifest.json", "out/gated/README.md"}


@given(st.integers(MAX_NESTING - 2, MAX_NESTING + 2), st.text('[]{}"\\', max_size=80), st.randoms())
def test_nesting_is_counted_outside_strings(depth, text, random):
    value = text
    for _ in range(depth):
        value = random.choice([[text, value, ""], {text: value}])
    assert too_deep(json.dumps(value)) == (depth > MAX_NESTING)
