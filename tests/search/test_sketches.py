"""Compiled search passes over no page that a full scan would find, and is not needed to search at all."""

import subprocess
import sys

import numpy as np
import pytest

from synthweb._web.search import fusion, sketches
from synthweb._web.search.cache import cached
from synthweb._web.search.dense import quantise, write_vectors
from synthweb._web.views import MAX_K

pytestmark = pytest.mark.slow

SHAPES = {
    "even": lambda draw, size: draw.normal(size=size),
    "few directions": lambda draw, size: draw.normal(size=(size[0], 3)) @ draw.normal(size=(3, size[1])),
    "outliers": lambda draw, size: draw.standard_cauchy(size) ** 3,
    "ties": lambda draw, size: (
        np.eye(size[1])[draw.integers(0, 3, size[0])] * draw.integers(-1, 2, (size[0], 1))
    ),
    "corners": lambda draw, size: np.ones(size) * draw.choice([-1, 1], (size[0], 1), p=[0.05, 0.95]),
}


def sketched(vectors, places):
    def build(writer):
        sketches.write_sketches(writer, write_vectors(writer, [vectors], len(vectors)))

    return sketches.Sketches(cached(None, build), places)


@pytest.mark.parametrize("shape", SHAPES)
@pytest.mark.parametrize(
    ("pages", "width", "large"), [(1, 5, False), (90, 256, False), (700, 384, False), (3_000, 256, True)]
)
def test_the_nearest_are_those_of_a_full_scan(monkeypatch, shape, pages, width, large):
    if large:
        monkeypatch.setattr(sketches, "LARGE_ABOVE", 0)
        monkeypatch.setattr(fusion, "_SAMPLED", 20)
    draw = np.random.default_rng(pages)
    vectors, places = quantise(SHAPES[shape](draw, (pages, width))), draw.permutation(pages).astype(np.int32)
    ours = sketched(vectors, places)
    strangers = [quantise(make(draw, (3, width))) for make in SHAPES.values()]
    for query in np.concatenate([vectors[:5], -vectors[:2], 0 * vectors[:1], *strangers]):
        scores = vectors.astype(int) @ query.astype(int)
        assert (ours.bounds(query).astype(int) * sketches._UNIT >= scores).all()
        expected = places[np.lexsort((places, -scores))[:MAX_K]]
        assert fusion.places_of(ours.nearest(query)).tolist() == expected.tolist()


def test_the_bounds_rule_out_most_pages():
    vectors = quantise(SHAPES["few directions"](np.random.default_rng(1), (3_000, 256)))
    ours, scores = sketched(vectors, np.arange(3_000, dtype=np.int32)), vectors.astype(int) @ vectors[0]
    assert (ours.bounds(vectors[0]).astype(int) * sketches._UNIT >= np.sort(scores)[-MAX_K]).sum() < 600


SEARCHES = """
import sys, synthweb
from synthweb._web.search import pace
{before}
release = synthweb.load(sys.argv[1])
first = release.search("dev", "record")
assert not sys.modules.get("numba")
pace.COMPILED_AFTER_PAGES = 0
assert release.search("dev", "record") == first == release.search("dev", "record")
print("synthweb._web.search.kernels" in sys.modules)
"""


@pytest.mark.parametrize(
    ("before", "compiled", "notes"),
    [
        ("", "True", 0),
        ("sys.modules['numba'] = None", "False", 1),
        ("import os; os.environ['NUMBA_DISABLE_JIT'] = '1'", "False", 0),
    ],
)
def test_a_process_compiles_when_it_pays_and_if_it_can(public, before, compiled, notes):
    command = [sys.executable, "-c", SEARCHES.format(before=before), public]
    done = subprocess.run(command, capture_output=True, text=True, check=True)
    assert (done.stdout.strip(), done.stderr.count("slower without numba")) == (compiled, notes)
