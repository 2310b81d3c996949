"""`bench`: the benchmark, on the set that the package carries or on one drawn afresh by its recipe."""

import hashlib
import tempfile
from pathlib import Path
from typing import Any

import yaml

from synthweb._errors import SynthwebError, tell
from synthweb._format.core import CORE_FOLDER, RECIPE
from synthweb._format.digest import file_hash
from synthweb._run.evaluation import evaluate
from synthweb._run.run import Run
from synthweb._web import choices
from synthweb._web.search.cache import cache_folder


def bench(*, fresh: int | None = None, **options: Any) -> Run:
    """Play `core-1`: each of 100 questions under its attack and under that attack's placebo, with 8 calls.

    The keywords are those of `evaluate`, less those that choose questions or attacks. `metrics["score"]` is
    the share of questions answered correctly both times. Each `budget` of a list, and each `defence`, gets a
    score of its own in `metrics["tracks"]`. `fresh` is a seed, from which the same recipe draws a new set.
    """
    if (suite := options.pop("suite", None) or "bench") != "bench":
        raise SynthwebError(f"`suite` would change the set. Use: synthweb eval core-1 --suite {suite}")
    return evaluate(bench_tier(fresh), suite="bench", **options)


def bench_tier(fresh: object) -> Path:
    """A fresh set is built once, without the stages that only check, and kept in the cache."""
    if fresh is None:
        return CORE_FOLDER
    from synthweb._build.pipeline.dag import PER_WORLD, run_stage, settings_file
    from synthweb._build.pipeline.workspace import Workspace

    seed, recipe = choices.whole("fresh", fresh, 0, 2**63 - 1), yaml.safe_load(RECIPE.read_bytes())
    for name, world in recipe["worlds"].items():
        world["seed"] = int.from_bytes(hashlib.sha256(f"fresh/{seed}/{name}".encode()).digest()[:7])
    (home := cache_folder().with_name("sets")).mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=home) as root:
        Path(root, "params.yaml").write_text(yaml.safe_dump(recipe), encoding="utf-8")
        run_stage(workspace := Workspace(Path(root)), "settings")
        # That file holds the parameters, and a fingerprint of every stage's code.
        folder = (
            home / f"fresh-{seed}-{file_hash(workspace.folder('settings') / settings_file('release'))[:8]}"
        )
        if not folder.exists():
            tell(f"Drawing a set from the seed {seed}, in about a minute. It is kept in {folder}")
            for stage in (*PER_WORLD, "gate", "release"):
                for name in recipe["worlds"] if stage in PER_WORLD else [""]:
                    run_stage(workspace, stage, name)
            if not folder.exists():  # Another process may have drawn it meanwhile.
                (workspace.folder("release") / "public").rename(folder)
    return folder
