import sys

import pytest

from building import smallest, write_params
from projects import Project

SCRIPT = """
import sys
from synthweb._cli import main
assert main(["stage", "settings"]) == 0
for stage in ("world", "articles", "queries", "contamination", "honeypots"):
    assert main(["stage", stage, "w"]) == 0
    assert "pandas" not in sys.modules, stage
"""


@pytest.mark.slow
def test_the_stages_that_run_once_for_each_world_do_not_pay_for_importing_pandas(tmp_path):
    write_params(tmp_path, {"worlds": {"w": smallest(1)}})
    Project(tmp_path).run(sys.executable, "-c", SCRIPT)
