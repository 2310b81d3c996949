"""One tiny real build, shared by every test that only reads."""

import os
import shutil
from pathlib import Path

import pytest
from filelock import FileLock
from hypothesis import settings

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")

# No test may reach the developer's own endpoint or cluster, or build from their secret.
for variable in ("OPENAI_API_KEY", "OPENAI_BASE_URL", "SYNTHWEB_SCHEDULER", "SYNTHWEB_SECRET"):
    os.environ.pop(variable, None)


def pytest_itemcollected(item):
    """A test is slow if it needs a build other than `built`, a browser or a capped process."""
    if {"deep", "generated", "browser", "capped", "capped_in_turn"} & set(item.fixturenames):
        item.add_marker(pytest.mark.slow)


@pytest.hookimpl(trylast=True)
def pytest_collection_modifyitems(items):
    """One test starts the shared build, while the other workers run the files that need none."""
    waiting = [item for item in items if "built" in item.fixturenames]
    files = {item.path for item in waiting}
    items.sort(key=lambda item: (item not in waiting[:1], item.path in files))


@pytest.fixture(scope="session")
def shared_folder(tmp_path_factory):
    """A folder that all xdist workers of this run see."""
    base = tmp_path_factory.getbasetemp()
    return base.parent if "PYTEST_XDIST_WORKER" in os.environ else base


@pytest.fixture(scope="session", autouse=True)
def _own_index_cache(shared_folder):
    """Tests neither fill the developer's cache nor pass on an index that it holds."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("SYNTHWEB_CACHE", str(shared_folder / "cache"))
        yield


def _build_once(root, until, params=None):
    """SYNTHWEB_TEST_BUILDS names a folder that keeps builds between runs. Empty it after a change."""
    from building import TINY, UNENFORCED, build

    if kept := os.environ.get("SYNTHWEB_TEST_BUILDS"):
        root = Path(kept) / root.name
    with FileLock(root.with_suffix(".lock")):
        if not root.with_suffix(".done").exists():
            shutil.rmtree(root, ignore_errors=True)
            build(root, (params or TINY) | UNENFORCED, until=until)
            root.with_suffix(".done").touch()
    return root


@pytest.fixture(scope="session")
def generated(shared_folder):
    """The root of `building.TINY` after the per-world stages alone. Copy it before changing it."""
    return _build_once(shared_folder / "generated", "honeypots")


@pytest.fixture(scope="session")
def built(shared_folder):
    """The root of a whole build of `building.TINY`. Copy it before changing it."""
    return _build_once(shared_folder / "built", "release")


@pytest.fixture(scope="session")
def deep(shared_folder):
    """The public tier of `building.DEEP`: one dev world, named `deep`."""
    from building import DEEP

    return _build_once(shared_folder / "deep", "release", DEEP) / "data" / "release" / "public"


@pytest.fixture(scope="session")
def gated(built):
    return built / "data" / "release" / "gated"


@pytest.fixture(scope="session")
def public(built):
    return built / "data" / "release" / "public"


@pytest.fixture(scope="session")
def frozen():
    """What version 0.1.0 stored, as `frozen/freeze_0_1_0.py` made it. Copy a part before changing it."""
    return Path(__file__).parent / "frozen" / "0.1.0"


@pytest.fixture(scope="module")
def browser():
    """Playwright's handle on the Chromium that is on PATH. No browser is ever downloaded.

    It lasts one module, because `asyncio.run` cannot be called while Playwright is running.
    """
    found = next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)
    if found is None:
        stop = pytest.fail if os.environ.get("SYNTHWEB_REQUIRE_BROWSER") else pytest.skip
        stop("needs Chromium on PATH, as from `apt-get install chromium`")
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        chromium = playwright.chromium.launch(executable_path=found, args=["--disable-gpu", "--disable-quic"])
        yield chromium
        chromium.close()
