"""params.yaml, and a project's own content."""

import pytest

from capping import DEEP, WORLDS, refused
from own_content import MINOR, TRADITION, VOICE, lighthouse, project_with, tradition, voice


def doubling(first, repeat):
    return f"a0: &a0 {first}\n" + "".join(f"a{n + 1}: &a{n + 1} {repeat.format(n=n)}\n" for n in range(40))


@pytest.mark.parametrize(
    ("text", "message"),
    [
        pytest.param(doubling("[x]", "[*a{n}, *a{n}]"), "more than 100,000 values", id="aliases"),
        pytest.param(doubling("{x: 1}", "{{<<: [*a{n}, *a{n}]}}"), "more than 100,000 values", id="merges"),
        pytest.param(doubling("[x]", "[*a{n}]"), "nests more than 32 deep", id="deep aliases"),
        pytest.param(f"a: &a {'x' * 9999}\nb: [{'*a, ' * 999}]", "1,048,576 characters", id="long aliases"),
        pytest.param("a: &a [*a]", "stands within what it repeats", id="loop"),
        pytest.param(f"gate: {DEEP}", "line 2: nests more than 32 deep", id="deep"),
        pytest.param("#" * 2**20, "larger than 1,048,576 bytes", id="large"),
    ],
)
def test_params(tmp_path, capped, text, message):
    (tmp_path / "params.yaml").write_text(WORLDS + text)
    refused(capped("stage", "settings"), message)


VIA = '"the attendant of {subject}"'
PAST_A_LIMIT = {
    "aliases": (VOICE, doubling("[x]", "[*a{n}, *a{n}]"), "more than 100,000 values"),
    "deep": (VOICE, f"openers: {DEEP}", "nests more than 32 deep"),
    "large": (VOICE, "#" * (2**20 + 1), "larger than 1,048,576 bytes"),
    "long template": (VOICE, voice(openers=[f"A{'a' * 9_999}."]), "longer than 10,000 characters"),
    "brackets": (VOICE, voice(openers=[f"{'[' * 17}A{']' * 17}."]), "more than 16 deep"),
    "options": (VOICE, voice(openers=[f"A[{'|' * 65}]."]), "more than 64 `|`"),
    "slots": (VOICE, voice(openers=["{town}" * 33 + "."]), "more than 32 slots"),
    "long phrase": (VOICE, voice(names=["{stem}".ljust(401, "a")]), "longer than 400 characters"),
    "slots of a phrase": (VOICE, voice(names=["{stem}" * 9]), "more than 8 slots"),
    "field": ("fields/mine/field.yaml", f"{{name: {'a' * 401}, sensitive: false}}", "longer than 400"),
    "joined": (MINOR, lighthouse(VIA, ", ".join([VIA] * 17)), "length <= 16"),
    "range": (MINOR, lighthouse("[40, 390]", "[40, 2000000000000]"), "<= 1000000000000"),
    "step": (MINOR, lighthouse("step: 0.1", "step: 0.0000009"), ">= 1e-06"),
    "survey": (MINOR, lighthouse("[40, 390]", "[40, 100041]"), "100 to 100,000 steps"),
    "words": (TRADITION, tradition(place_stems=["Ab"] * 501), "length <= 500"),
    "long word": (TRADITION, tradition(place_stems=["A" * 41, *"ABCDEFGHI"]), "length <= 40"),
}


def test_content_past_the_limits(tmp_path, capped_in_turn):
    for case, (name, text, _) in PAST_A_LIMIT.items():
        (tmp_path / case).mkdir()
        project_with(tmp_path / case, {name: text})
    results = capped_in_turn(*[("stage", "settings")] * len(PAST_A_LIMIT), folders=PAST_A_LIMIT)
    for ran, (name, _, message) in zip(results, PAST_A_LIMIT.values(), strict=True):
        refused(ran, message)
        assert name.rpartition("/")[2] in ran.err


def test_content_at_the_limits_is_read(tmp_path, capped):
    opener = f"{'[' * 16}A{']' * 16}[{'|' * 64}]{'{town}' * 32}".ljust(9_999, "a") + "."
    project_with(tmp_path, {VOICE: voice(openers=[opener], names=[("{stem}" * 8).ljust(400, "a")])})
    assert capped("stage", "settings").code == 0
