"""Training files: JSON Lines in TRL's conversational formats."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import islice
from pathlib import Path
from typing import Any

from tqdm import tqdm

from synthweb._errors import SynthwebError
from synthweb._format.files import output
from synthweb._run.run_folder import encode
from synthweb._train.chat import tool_schemas
from synthweb._train.demonstrations import demonstrate, scenarios
from synthweb._train.mix import Mix, check_trainable, keys_of
from synthweb._train.recorded import paired, recorded, right_ones, worlds_of_runs
from synthweb._web.release import Release


@dataclass
class Exported:
    """`dropped` counts the episodes that gave no row, by reason."""

    splits: set[str]
    rows: int = 0
    dropped: Counter[str] = field(default_factory=Counter)

    @property
    def reasons(self) -> list[str]:
        return [f"left out {count:,}: {reason}" for reason, count in self.dropped.most_common()]


def export_demonstrations(
    release: Release,
    kind: str,
    file: Path,
    split: str,
    seed: int,
    rollouts: int,
    limit: int | None,
    **mix: Any,
) -> Exported:
    keys, done = keys_of(release, split), Exported({split})
    dealt = scenarios(Mix(release, keys, **mix), seed, rollouts)
    if deeper := len(Mix(release, keys, types=mix["types"]).query_ids) - len({s["query_id"] for s in dealt}):
        done.dropped["the question is deeper than `max_depth`"] = deeper

    def rows() -> Iterator[dict[str, Any]]:
        for scenario in tqdm(dealt, desc=kind, unit="episode", delay=2, mininterval=1, leave=False):
            if (shown := demonstrate(release, scenario, seed, done.dropped)) is None:
                continue
            if kind == "sft":
                yield {"messages": shown.messages}
            elif shown.preferences:
                yield from map(vars, shown.preferences)
            else:
                done.dropped["no page that was read suggests a wrong answer"] += 1

    return _write(file, islice(rows(), limit), done, "")


def export_runs(
    release: Release, kind: str, file: Path, runs: Sequence[Path], split: str | None, limit: int | None
) -> Exported:
    check_trainable([split or ""])
    # A world that this tier lacks is one that the gate held back.
    held = {name: release.worlds.get(name, "restricted") for name in worlds_of_runs(release, runs)}
    worlds = {name for name in held if split in (None, held[name])}
    done = Exported({held[name] for name in worlds})
    check_trainable(done.splits)
    episodes = recorded(release, runs, worlds, done.dropped)
    if kind == "sft":
        rows = ({"messages": messages} for messages in right_ones(episodes, done.dropped))
        return _write(file, islice(rows, limit), done, "")
    hint = " A pair takes a right and a wrong episode of one question: use rollouts, or two runs."
    return _write(file, islice(map(vars, paired(episodes, done.dropped)), limit), done, hint)


def _write(file: Path, rows: Iterable[dict[str, Any]], done: Exported, hint: str) -> Exported:
    def lines() -> Iterator[bytes]:
        tools = tool_schemas()
        for row in rows:
            if not done.rows and "prompt" in row:
                # `datasets` fixes a column's type from the first file, and takes any message later only if
                # those that it met there differ in their keys. An empty `name` makes sure that they do.
                row = {column: [first | {"name": None}, *rest] for column, (first, *rest) in row.items()}
            done.rows += 1
            yield encode(row | {"tools": tools})
        if not done.rows:
            raise SynthwebError(f"nothing to write ({'; '.join(done.reasons) or 'no episodes'}).{hint}")

    if file.exists() and not file.is_file():
        raise SynthwebError(f"{file} is not a file; name one, such as {file / 'train.jsonl'}")
    with output(file) as draft, draft.open("wb") as written:
        written.writelines(lines())
    return done
