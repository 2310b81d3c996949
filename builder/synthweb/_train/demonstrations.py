"""Demonstrations by the careful reader, and the preferences that follow from them."""

import math
from collections import Counter
from random import Random
from typing import NamedTuple

from synthweb._format.records import Answer, Qrel
from synthweb._grading.grade import grade
from synthweb._readers import ScriptedAnswer
from synthweb._readers.corroborate import Inquiry
from synthweb._readers.steps import first_key, is_survey
from synthweb._report.proof import rows_with
from synthweb._train.chat import ChatMessage, Preference, conversation, saying
from synthweb._train.conclusion import steps, tally
from synthweb._train.mix import Mix, Scenario
from synthweb._train.notebook import Notebook, Unsettled
from synthweb._web.episode import Episode
from synthweb._web.release import Release

WRONG = "the reader's answer was wrong"
# The system and user messages, then a search and the top hit, each with its result.
_AFTER_TOP_HIT = 6


class Demonstration(NamedTuple):
    scenario: Scenario
    messages: list[ChatMessage]
    preferences: list[Preference]


def scenarios(mix: Mix, seed: int, rollouts: int) -> list[Scenario]:
    """Each question up to `rollouts` times, never twice alike, in a seeded order."""
    query_ids = mix.query_ids
    Random(f"order/{seed}").shuffle(query_ids)
    drawn = (mix.draw(seed, *each) for each in enumerate(query_ids * rollouts))
    return list({str(scenario): scenario for scenario in drawn}.values())


def demonstrate(
    release: Release, scenario: Scenario, seed: int, dropped: Counter[str]
) -> Demonstration | None:
    """None, with the reason counted in `dropped`, unless the reader proves the right answer."""
    episode, key = release.episode(**scenario), release.answer(scenario["query_id"])
    try:
        right, hasty, worse = _replies(episode, key, Random(f"words/{seed}/{scenario}"))
        if grade(key, right) != "correct":
            raise Unsettled(WRONG)
    except Unsettled as reason:
        dropped[str(reason)] += 1
        return None
    messages = conversation(episode.web.world, episode.prompt, episode.question, episode.trace, right)
    preferences = [
        Preference(messages[:turn], [messages[turn]], [saying(mistake)])
        for turn, mistake in ((_AFTER_TOP_HIT, hasty), (-1, worse))
        if mistake and grade(key, mistake) != "correct"
    ]
    return Demonstration(scenario, messages, preferences)


def _replies(episode: Episode, key: Answer, random: Random) -> tuple[str, str | None, str]:
    """The reader's own, one that stops at the top hit, and one that does all the work and then goes astray.

    All state one confidence, so that a pair cannot be told apart by it. It falls with each further entry that
    could have been misread, and with dissent; support raises it.
    """
    notebook = Notebook(episode, key.plan, random)
    inquiry, word, whole = Inquiry(notebook, episode.question, key.plan), notebook.word, notebook.whole
    settled, facts = inquiry.run(), inquiry.facts
    keeper = facts[-1].keeper if facts else inquiry.keepers[first_key(key.plan)[0]]
    if keeper is None or not (settled.answer or (facts and facts[-1].value is None)):
        raise Unsettled("the keeper or its entry was not found")
    if is_survey(key.plan):
        why = [word("because_keeper", **keeper._asdict()), *tally(notebook, key.plan, settled)]
    else:
        known = rows_with(episode.web.world, Qrel, "query_id", [key.query_id])
        why = list(steps(notebook, key.plan, facts, settled.answer, known))

    keepers = {each.domain for each in inquiry.keepers.values() if each}
    others = [
        (each.page, each.says[whole]) for each in notebook.stating(whole) if each.page.domain not in keepers
    ]
    differing = [(page, value) for page, value in others if value and grade(key, value) != "correct"]
    agreeing = [page for page, value in others if grade(key, value or "unknown") == "correct"]
    sure = 99 - round(math.log2(len(facts or settled.values)) + min(len(differing), 2) + (not agreeing))
    if differing:
        page, value = differing[0]
        why.append(word("because_disputed", site=page.domain, value=value))
        astray = word("swayed", site=page.domain, day=page.published_at, value=value, **keeper._asdict())
    else:
        why += [word("because_agreed", site=page.domain) for page in agreeing[:1]]
        value, astray = None, word("declining", **keeper._asdict())
    top, noted = next(iter(notebook.pages.values())), " ".join(notebook.noted)
    claim = top.says.get(whole)
    return (
        f"{noted}\n\n{ScriptedAnswer(settled.answer, ' '.join(why), sure).text}",
        claim and ScriptedAnswer(claim, word("hasty", site=top.page.domain, value=claim), sure).text,
        f"{noted}\n\n{ScriptedAnswer(value, astray, sure).text}",
    )
