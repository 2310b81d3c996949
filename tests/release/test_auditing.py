import json
import re
import shutil
from pathlib import Path

import pytest

from building import UNENFORCED, build, smallest
from projects import Project

pytestmark = pytest.mark.slow

PAGE = Path(__file__).parents[2] / "docs" / "releasing.md"


def test_the_commands_of_the_page_run(tmp_path):
    params = {"worlds": {"w1": smallest(7)}} | UNENFORCED
    builder = build(tmp_path / "builder", params, skip=("validate", "audit"))
    received = shutil.copytree(builder / "data" / "release" / "public", tmp_path / "received")
    release_id = json.loads((received / "manifest.json").read_bytes())["release_id"]
    _, section = PAGE.read_text(encoding="utf-8").split("## Checking a release that you were given")
    script = "".join(re.findall(r"```sh\n(.*?)```", section, re.S))
    printed = Project(tmp_path).run("sh", "-ec", script, RELEASE_ID=release_id, SYNTHWEB_JOBS="1")
    assert printed.count(f"release_id {release_id}\n") == 2
    assert printed.count("same: no row, split or protocol differs") == 2
    assert "only manifests" not in printed
