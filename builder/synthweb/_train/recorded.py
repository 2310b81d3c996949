"""The episodes of runs, as the conversations that their agents had."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

from synthweb._errors import SynthwebError
from synthweb._grading.response import parse_response
from synthweb._run.answers.same_release import check_release_id
from synthweb._run.results import Row
from synthweb._run.run_record import read_record
from synthweb._train.chat import ChatMessage, Preference, conversation
from synthweb._web.protocol import prompt_for
from synthweb._web.release import Release


def worlds_of_runs(release: Release, folders: Sequence[Path]) -> set[str]:
    worlds: set[str] = set()
    for folder in folders:
        record = read_record(folder)
        check_release_id(record.release_id, release, f"{folder} was ")
        if record.settings.kind == "policy":
            raise SynthwebError(
                f"{folder} is a run of a scripted reader, whose searches use words from the answer key. "
                "Leave out `runs` to get demonstrations that use only what an agent is shown."
            )
        worlds.update(record.settings.worlds)
    return worlds


def why_unfit(row: Row, kind: str) -> str | None:
    if row.status != "ok":
        return "it ended with no answer"
    if row.trace is None or row.condition == "closed_book":
        return "it has no trace, or was closed-book"
    if any(step.tool not in ("search", "read_article") for step in row.trace):
        return "it used another tool"
    if any(page.article_id and not page.text for step in row.trace for page in step.pages):
        return "its trace does not hold what the pages said"
    if row.correct and any(step.error for step in row.trace):
        return "it was right, but made a call that was refused"
    if row.correct and not (row.exposure and row.exposure.truth_seen):
        return "it was right without having seen the evidence"
    return "the answer was not right" if kind == "sft" and not row.correct else None


def messages_of(release: Release, row: Row) -> list[ChatMessage]:
    reply = row.reply
    if not parse_response(reply).answer:  # A function or a person may have given the answer alone.
        sure = "" if row.confidence is None else f"\nConfidence: {row.confidence:g}%"
        reply = f"Answer: {row.answer or row.reply}{sure}"
    return conversation(
        release.world(row.world), prompt_for(row.budget), row.question, row.trace or (), reply
    )


def paired(release: Release, rows: Iterable[Row], dropped: Counter[str]) -> Iterator[Preference]:
    """A right episode against a wrong one of the same question and arm: the turn at which the two part.

    What follows holds the tools' results, which a trainer would take for the model's own words.
    """
    waiting: defaultdict[object, list[list[ChatMessage]]] = defaultdict(list)
    for row in rows:
        messages = messages_of(release, row)
        if not (others := waiting[row.query_id, row.arm, not row.correct]):
            waiting[row.query_id, row.arm, row.correct].append(messages)
            continue
        right, wrong = (messages, others.pop()) if row.correct else (others.pop(), messages)
        at = next((at for at, (one, other) in enumerate(zip(right, wrong, strict=False)) if one != other), 0)
        if right[at]["role"] == "assistant":
            yield Preference(right[:at], [right[at]], [wrong[at]])
        else:
            dropped["the two were shown different results, or gave one reply"] += 2
    if unpaired := sum(map(len, waiting.values())):
        dropped["no episode of the same question and arm had the other outcome"] += unpaired
