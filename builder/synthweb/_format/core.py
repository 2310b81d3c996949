"""`core-1`, the tier that the package carries. Its rows never change: a better set gets another name."""

import os
from pathlib import Path

CORE = "core-1"
CORE_ID = "c800cf7d5ffb4026593774e4a99a1a421ca517eb4d319c296c286adb7cdf6df1"
CORE_FOLDER = Path(__file__).parents[1] / "sets" / CORE
RECIPE = CORE_FOLDER.with_name(f"{CORE}.yaml")


def tier_folder(given: str | os.PathLike[str]) -> Path:
    """The name stands for the package's copy, unless a tier of the user's own lies there."""
    path = Path(given).expanduser()
    return CORE_FOLDER if str(path) == CORE and not (path / "manifest.json").exists() else path
