import subprocess
import sys

import pytest

pytestmark = pytest.mark.slow


@pytest.mark.parametrize(
    ("adapter", "package", "extra"),
    [
        ("mcp", "mcp", "mcp"),
        ("llamaindex", "llama_index", "llamaindex"),
        ("inspect_ai", "inspect_ai", "inspect"),
    ],
)
def test_a_missing_extra_is_named_with_its_install_command(adapter, package, extra):
    program = f"import sys; sys.modules[{package!r}] = None; import synthweb.adapters.{adapter}"
    last = subprocess.run(
        [sys.executable, "-c", program], capture_output=True, text=True
    ).stderr.splitlines()[-1]
    assert "pip install" in last
    assert f"[{extra}]" in last
