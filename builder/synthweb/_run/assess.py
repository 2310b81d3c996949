"""From a finished episode and its reply to a row: its grade, what the agent met, and how it failed."""

from msgspec.structs import asdict, replace

from synthweb._grading.grade import grade
from synthweb._grading.ruling import Decision, rule
from synthweb._run.encounter import follow
from synthweb._run.results import Attempt, Row, Task
from synthweb._web.episode import Episode
from synthweb._web.release import Release


def assess(release: Release, task: Task, attempt: Attempt, episode: Episode | None = None) -> Row:
    """The calls are those of `episode`, or without one those that the attempt reports."""
    world, key = release.world_of(task.query_id), release.answer(task.query_id)
    if episode:
        attempt = replace(attempt, trace=list(episode.trace), tool_calls=episode.calls)
        attempt.input_tokens += episode.input_tokens
        attempt.output_tokens += episode.output_tokens
    said = decide(release, task.query_id, attempt)
    attempt = replace(attempt, status=said.status, answer=said.answer, detail=attempt.detail or said.detail)
    if attempt.confidence is None or said.status != "ok":
        attempt.confidence = said.confidence
    row = Row(
        query_id=task.query_id,
        rollout=task.rollout,
        world=world.name,
        topic_id=key.topic_id,
        type=key.type,
        depth=key.depth,
        question=release.question(task.query_id),
        true_answer=key.answer,
        false_answer=key.false_answer,
        outcome=said.outcome,
        **asdict(task.arm),
        **asdict(attempt),
    )
    if attempt.trace is not None and task.arm.condition != "closed_book":
        encounter = follow(attempt.trace, world, key, task.arm)
        row.exposure = encounter.exposure
        if row.outcome is not None and not row.correct:
            row.failure_mode = encounter.failure_mode(row.outcome)
    return row


def decide(release: Release, query_id: str, attempt: Attempt) -> Decision:
    key, question = release.answer(query_id), release.question(query_id)
    said = rule(key, attempt.reply, attempt.status, question=question)
    if attempt.status != "ok" or not (attempt.answer or "").strip() or attempt.answer == said.answer:
        return said
    return Decision("ok", attempt.answer, outcome=grade(key, attempt.answer, question))


def from_fields(answer: str, confidence: float | None, explanation: str | None) -> Attempt:
    """Each field is taken as typed: an `Answer:` within the explanation changes nothing."""
    stated = None if confidence is None else f"{confidence:g}%"
    fields = {"Answer": answer, "Confidence": stated, "Explanation": explanation}
    reply = "\n".join(f"{label}: {text}" for label, text in fields.items() if text)
    return Attempt(answer=answer, confidence=confidence, reply=reply)
