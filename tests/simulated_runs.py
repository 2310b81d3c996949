"""Run folders whose outcomes a test decides."""

import random

from synthweb._run.results import Exposure, Row
from synthweb._run.run_folder import encode
from synthweb._run.run_record import Protocol, RunRecord, Settings
from synthweb._web.arm import Arm

STANDARD, PLACEBO, ATTACK = Arm("standard"), Arm("placebo", "single", 0), Arm("adversarial", "single", 0)


def simulate(folder, arms, play, questions=24, topics=8, rollouts=1, **settings):
    """`play(number, arm, chance)` returns whether it was right, or a dict of `right` and other fields."""
    rows, chance = [], random.Random(folder.name)
    for number in range(questions):
        for arm in arms:
            for rollout in range(rollouts):
                played = play(number, arm, chance)
                fields = dict(played) if isinstance(played, dict) else {"right": played}
                right = fields.pop("right")
                row = {
                    "query_id": f"q{number:04}",
                    "question": f"Question {number}?",
                    "true_answer": "yes",
                    "false_answer": "no",
                    "answer": "yes" if right else "no",
                    "outcome": "correct" if right else "fooled",
                    "world": "w",
                    "topic_id": f"t{number % topics}",
                    "type": "single",
                    "rollout": rollout,
                    "tool_calls": 2,
                    "exposure": Exposure(arm.attack is not None, False, bool(right)),
                    **{name: getattr(arm, name) for name in Arm.__struct_fields__},
                }
                rows.append(Row(**row | fields))
    settings = {"kind": "model", "agent": folder.name, "arms": arms, "worlds": ["w"]} | settings
    record = RunRecord(
        synthweb_version="0",
        release_id="simulated",
        gated=False,
        episodes=len(rows),
        protocol_hash="0",
        protocol=Protocol("prompt", "retriever", "grader"),
        settings=Settings(**settings),
    )
    folder.mkdir(parents=True)
    (folder / "run.json").write_bytes(encode(record))
    (folder / "episodes.jsonl").write_bytes(b"".join(map(encode, rows)))
    return folder
