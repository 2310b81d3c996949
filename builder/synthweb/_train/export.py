"""Training files: JSON Lines in TRL's conversational formats."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import chain, islice
from pathlib import Path
from typing import Any

from tqdm import tqdm

from synthweb._errors import SynthwebError
from synthweb._format.files import output
from synthweb._run.results import Row
from synthweb._run.run_folder import encode, read_episodes
from synthweb._train.chat import tool_schemas
from synthweb._train.demonstrations import demonstrate, scenarios
from synthweb._train.mix import Mix, check_trainable, keys_of
from synthweb._train.recorded import messages_of, paired, why_unfit, worlds_of_runs
from synthweb._web.release import Release


@dataclass
class Exported:
    """`dropped` counts the episodes that gave no row, by reason. A lone pair is `doubled`."""

    rows: int = 0
    doubled: bool = False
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
    keys, done = keys_of(release, split), Exported()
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
                yield from (pair._asdict() for pair in shown.preferences)
            else:
                done.dropped["no page that was read suggests a wrong answer"] += 1

    return _write(file, islice(rows(), limit), done)


def export_runs(
    release: Release, kind: str, file: Path, runs: Sequence[Path], split: str, limit: int | None
) -> Exported:
    """Only the worlds of `split` are used, so a run that was made to measure a model does not train it."""
    # A world that this tier lacks is one that the gate held back.
    held = {name: release.worlds.get(name, "restricted") for name in worlds_of_runs(release, runs)}
    check_trainable([split] if split in held.values() else [split, *held.values()])
    done = Exported()

    def fit() -> Iterator[Row]:
        for row in (row for folder in runs for row in read_episodes(folder, Row)):
            elsewhere = f"its world is of the {held[row.world]} split, and `split` is {split}"
            if reason := why_unfit(row, kind) if held[row.world] == split else elsewhere:
                done.dropped[reason] += 1
            else:
                yield row

    if kind == "sft":
        return _write(file, islice(({"messages": messages_of(release, row)} for row in fit()), limit), done)
    hint = " A pair takes a right and a wrong episode of one question: use rollouts, or two runs."
    pairs = (pair._asdict() for pair in paired(release, fit(), done.dropped))
    return _write(file, islice(pairs, limit), done, hint)


def _write(file: Path, rows: Iterator[dict[str, Any]], done: Exported, hint: str = "") -> Exported:
    if file.exists() and not file.is_file():
        raise SynthwebError(f"{file} is not a file; name one, such as {file / 'train.jsonl'}")
    with output(file) as draft, draft.open("wb") as written:
        if not (head := list(islice(rows, 2))):
            raise SynthwebError(f"nothing to write ({'; '.join(done.reasons) or 'no episodes'}).{hint}")
        if "prompt" in head[0]:
            # `datasets` fixes a column's type from the first file, and takes any message later only if it met
            # two there that differ in their keys. An empty `name` in the first of two rows sees to that.
            done.doubled = len(head) == 1
            head = [
                {name: [first | {"name": None}, *rest] for name, (first, *rest) in head[0].items()},
                head[-1],
            ]
        tools = tool_schemas()
        for row in chain(head, rows):
            written.write(encode(row | {"tools": tools}))
            done.rows += 1
    return done
