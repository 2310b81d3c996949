import shutil

import polars as pl
import pytest

import synthweb
from browsing import HOSTILE, client
from synthweb._serve.app import worlds_app


@pytest.fixture(scope="session")
def release(public):
    return synthweb.load(public)


@pytest.fixture(scope="session")
def web(release):
    with client(worlds_app(release)) as visitor:
        yield visitor


@pytest.fixture(scope="session")
def hostile(public, tmp_path_factory):
    """The public tier with markup in every title, text, byline and question."""
    folder = shutil.copytree(public, tmp_path_factory.mktemp("hostile") / "public")
    shown = ("title", "text", "snippet", "author")
    for table, columns in {"corpus": shown, "honeypots": shown, "queries": ("question",)}.items():
        for path in (folder / table).glob("dev-*.parquet"):
            changed = [
                pl.col(name).str.head(100 if name == "snippet" else 10**6) + " " + HOSTILE for name in columns
            ]
            pl.read_parquet(path).with_columns(changed).write_parquet(path)
    return synthweb.load(folder)
