"""The two data files of wordllama's default model. None of that package's code is run.

It has no wheel for Linux on Arm or for Python 3.14, and is no dependency there. The files are then taken
once from another platform's wheel, through the user's own pip settings.
"""

import hashlib
import subprocess
import sys
import tempfile
import zipfile
from importlib.util import find_spec
from pathlib import Path

from synthweb._errors import SynthwebError, tell
from synthweb._web.search.cache import CACHE_VARIABLE, cache_folder

_FILES = {
    "weights/l2_supercat_256.safetensors": "64b47a2dc493cb8e85944076601189739852d7b64e0e1eedcb1937a251cd9fd5",
    "tokenizers/l2_supercat_tokenizer_config.json": (
        "93248f2a9ec36c7b35f700a033d5f36228aae48db61aee31007fa49062cdeb68"
    ),
}
_DOWNLOAD = (
    "pip download wordllama==0.4.0.post1 --no-deps --only-binary :all: --platform manylinux2014_x86_64 "
    "--python-version 3.11"
)


def model_files() -> list[bytes]:
    """The weights and the tokenizer."""
    spec = find_spec("wordllama")
    if spec and spec.origin:
        paths = [Path(spec.origin).parent / name for name in _FILES]
        if all(path.is_file() for path in paths):
            return [path.read_bytes() for path in paths]
    folder = cache_folder().with_name("wordllama")
    for wheel in folder.glob("*.whl"):
        if files := _from_wheel(wheel):
            return files
    return _fetched(folder)


def _from_wheel(wheel: Path) -> list[bytes] | None:
    try:
        with zipfile.ZipFile(wheel) as archive:
            files = [archive.read(f"wordllama/{name}") for name in _FILES]
    except Exception:  # a damaged zip file fails in many ways, and each means that it is fetched again
        return None
    return files if [hashlib.sha256(each).hexdigest() for each in files] == list(_FILES.values()) else None


def _fetched(folder: Path) -> list[bytes]:
    tell(f"synthweb: fetching the search model (19 MB) into {folder}, once")
    folder.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=folder) as scratch:
        command = [sys.executable, "-m", *_DOWNLOAD.split(), "--quiet", "--disable-pip-version-check"]
        done = subprocess.run(command, cwd=scratch, stdin=subprocess.DEVNULL, capture_output=True)
        for wheel in Path(scratch).glob("*.whl"):
            if files := _from_wheel(wheel):
                wheel.replace(folder / wheel.name)
                return files
    said = done.stderr.decode(errors="replace").strip().splitlines()
    reason = said[-1] if done.returncode and said else "its files are not the expected ones"
    raise SynthwebError(
        f"search needs wordllama's model, which could not be fetched ({reason}). On any machine, run "
        f"`{_DOWNLOAD}`, and put the file in {folder}. {CACHE_VARIABLE} moves that folder."
    )
