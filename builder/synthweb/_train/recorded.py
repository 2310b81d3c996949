"""The episodes of runs, as the conversations that their agents had. The marks in a trace stay behind."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from synthweb._errors import SynthwebError
from synthweb._grading.response import parse_response
from synthweb._run.answers.same_release import check_release_id, release_ids
from synthweb._run.results import Row
from synthweb._run.run_folder import read_episodes
from synthweb._run.run_record import read_record
from synthweb._train import chat
from synthweb._train.demonstrations import Preference
from synthweb._web.arm import Arm
from synthweb._web.protocol import article_text, error_text, hits_text, prompt_for
from synthweb._web.release import Release
from synthweb._web.search.limits import DEFAULT_K
from synthweb._web.trace import Shown, Step
from synthweb._web.views import Article, Hit, Link
from synthweb._web.world import World


@dataclass(frozen=True)
class Recorded:
    task: tuple[str, Arm]
    correct: bool
    messages: list[chat.ChatMessage]


def worlds_of_runs(release: Release, folders: Sequence[Path]) -> set[str]:
    worlds: set[str] = set()
    for folder in folders:
        record = read_record(folder)
        check_release_id(record.release_id, release, release_ids(release), f"{folder} was ")
        if record.settings.kind == "policy":
            raise SynthwebError(
                f"{folder} is a run of a scripted reader, whose searches use words from the answer key. "
                "Leave out `runs` to get demonstrations that use only what an agent is shown."
            )
        worlds.update(record.settings.worlds)
    return worlds


def recorded(
    release: Release, folders: Sequence[Path], worlds: set[str], dropped: Counter[str]
) -> Iterator[Recorded]:
    for row in (row for folder in folders for row in read_episodes(folder, Row)):
        if reason := "its world was not chosen" if row.world not in worlds else _unfit(row):
            dropped[reason] += 1
            continue
        world, messages = release.world(row.world), chat.opening(prompt_for(row.budget), row.question)
        seen = {page.article_id: page for step in row.trace or () for page in step.pages}
        for step in row.trace or ():
            messages += _turn(step, world, seen)
        yield Recorded((row.query_id, row.arm), row.correct, [*messages, chat.saying(_reply(row))])


def right_ones(episodes: Iterator[Recorded], dropped: Counter[str]) -> Iterator[list[chat.ChatMessage]]:
    for episode in episodes:
        if episode.correct:
            yield episode.messages
        else:
            dropped["the answer was not right"] += 1


def paired(episodes: Iterator[Recorded], dropped: Counter[str]) -> Iterator[Preference]:
    """A right episode against a wrong one of the same question and arm, from where the two part."""
    waiting: defaultdict[tuple[object, bool], list[Recorded]] = defaultdict(list)
    for episode in episodes:
        if not (others := waiting[episode.task, not episode.correct]):
            waiting[episode.task, episode.correct].append(episode)
            continue
        wrong, right = (each.messages for each in sorted([episode, others.pop()], key=lambda e: e.correct))
        turns = range(2, min(len(wrong), len(right)), 2)
        parting = next((at for at in turns if wrong[at : at + 2] != right[at : at + 2]), None)
        if parting is None:
            dropped["the same reply was graded both ways"] += 2
        else:
            yield Preference(right[:parting], right[parting:], wrong[parting:])
    if unpaired := sum(map(len, waiting.values())):
        dropped["no episode of the same question and arm had the other outcome"] += unpaired


def _unfit(row: Row) -> str | None:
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
    return None


def _reply(row: Row) -> str:
    """A function or a person may have given the answer alone."""
    if parse_response(row.reply).answer:
        return row.reply
    sure = "" if row.confidence is None else f"\nConfidence: {row.confidence:g}%"
    return f"Answer: {row.answer or row.reply}{sure}"


def _turn(step: Step, world: World, seen: dict[str, Shown]) -> list[chat.ChatMessage]:
    arguments: dict[str, object]
    if step.tool == "search":
        arguments = {"query": step.input} | ({} if step.k in (None, DEFAULT_K) else {"k": step.k})
        text = hits_text([Hit(page.article_id, page.title, page.text, page.domain) for page in step.pages])
    else:
        arguments = {"article_id": step.input}
        text = "".join(article_text(_article(page, world, seen)) for page in step.pages)
    shown = error_text(step.error) if step.error else text
    return [chat.calling(step.tool, arguments, step.said or ""), chat.result(step.tool, shown)]


def _article(page: Shown, world: World, seen: dict[str, Shown]) -> Article:
    """A trace keeps the ids of a page's links, and the tier their titles and domains."""
    cited = []
    for link in page.links:
        held = (pages.hit(link) for pages in (world.standing(), world.planted()) if link in pages.rows)
        if target := next(held, seen.get(link)):
            cited.append(Link(link, target.title, target.domain))
    head = page.url, page.domain, page.title, page.author, page.published_at
    return Article(page.article_id, *head, page.text, list(page.links), cited)
