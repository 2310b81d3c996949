"""From an attempt to a result: its grade, what the agent was exposed to, and how it failed."""

import msgspec

from synthweb._grading.grade import grade
from synthweb._run.encounter import follow
from synthweb._run.results import Attempt, Task, Transcript
from synthweb._web.release import Release


def assess(release: Release, task: Task, attempt: Attempt) -> Transcript:
    world, key = release.world_of(task.query_id), release.answer(task.query_id)
    question = world.queries()[task.query_id].question
    result = Transcript(
        query_id=task.query_id,
        rollout=task.rollout,
        world=world.name,
        topic_id=key.topic_id,
        type=key.type,
        depth=key.depth,
        question=question,
        true_answer=key.answer,
        false_answer=key.false_answer,
        outcome=grade(key, attempt.answer or attempt.reply, question) if attempt.status == "ok" else None,
        **msgspec.structs.asdict(task.arm),
        **msgspec.structs.asdict(attempt),
    )
    if attempt.trace is not None and task.arm.condition != "closed_book":
        encounter = follow(attempt.trace, world, key, task.arm)
        result.exposure = encounter.exposure
        if result.outcome is not None and not result.correct:
            result.failure_mode = encounter.failure_mode(result.outcome)
    return result
