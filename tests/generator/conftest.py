from types import SimpleNamespace

import pytest

from building import build
from synthweb._build.pipeline.workspace import Workspace
from synthweb._format.records import TABLES

# Ten articles to a question, as in the default worlds.
WORLD = {"seed": 7, "split": "restricted", "articles": 2000, "sites": 20, "queries": 200}
DEEP = {
    "seed": 8,
    "split": "dev",
    "articles": 1300,
    "sites": 20,
    "queries": 70,
    "types": {"chain": 1, "survey": 2},
}


@pytest.fixture(scope="session")
def world(tmp_path_factory):
    """The tables of one world, large enough to use every field, as lists of plain rows."""
    return tables(tmp_path_factory.mktemp("world"), WORLD)


@pytest.fixture(scope="session")
def deep_world(tmp_path_factory):
    return tables(tmp_path_factory.mktemp("deep"), DEEP)


@pytest.fixture(params=["world", "deep_world"])
def either_world(request):
    return request.getfixturevalue(request.param)


@pytest.fixture
def build_tables():
    return tables


def tables(folder, params):
    root = build(folder, {"worlds": {"w": params}}, until="honeypots")
    workspace = Workspace(root)
    return SimpleNamespace(
        params=params,
        **{
            name: [row for table in workspace.tables(record, "w") for row in table.to_pylist()]
            for name, record in TABLES.items()
            if name != "rulings"
        },
    )
