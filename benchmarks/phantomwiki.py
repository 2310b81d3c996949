"""PhantomWiki, the peer for generation speed. It lives in an environment of its own, and is no dependency."""

import json
import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from benchmarks.commands import Cost, measure

VERSION = "1.0.3"
HOME = Path(os.environ.get("XDG_CACHE_HOME") or "~/.cache").expanduser() / "synthweb-bench"


def generate(trees: int) -> tuple[int, Cost]:
    """Bytes of article text, and their cost, with the options that give PhantomWiki its best rate."""
    options = (
        f"-od out --seed 1 --num-family-trees {trees} --max-family-tree-size 50 --max-family-tree-depth 20 "
        "--question-depth 10 --article-format json --question-format json"
    )
    program = installed()
    with tempfile.TemporaryDirectory(prefix="synthweb-bench-") as folder:
        cost = measure(program, *options.split(), cwd=Path(folder))
        articles = json.loads(Path(folder, "out", "articles.json").read_bytes())
    return sum(len(entry["article"].encode()) for entry in articles), cost


def installed() -> Path:
    if not shutil.which("swipl"):
        sys.exit("PhantomWiki needs SWI-Prolog. On Debian: apt-get install swi-prolog-nox")
    environment = HOME / f"phantom-wiki-{VERSION}"
    program = environment / "bin" / "pw-generate"
    if not program.exists():
        subprocess.run([_python312(), "-m", "venv", environment], check=True)
        install = [environment / "bin" / "pip", "install", "--quiet", f"phantom-wiki=={VERSION}"]
        subprocess.run(install, check=True, stdout=sys.stderr)
    return program


def _python312() -> str | Path:
    pyenv = Path(os.environ.get("PYENV_ROOT", "~/.pyenv")).expanduser()
    for python in (shutil.which("python3.12"), *sorted(pyenv.glob("versions/3.12*/bin/python"))):
        # pyenv's shim is on PATH even for a version that is not selected, and then fails.
        if python and subprocess.run([python, "--version"], capture_output=True).returncode == 0:
            return python
    sys.exit("PhantomWiki needs Python 3.12: put python3.12 on PATH, or run `pyenv install 3.12`")
