"""The system prompt of a run."""

import re
from pathlib import Path

from synthweb._errors import SynthwebError
from synthweb._format.files import read_text
from synthweb._web.arm import Arm
from synthweb._web.protocol import NO_BUDGET, PROMPT, REPLY_FORMAT, budget_sentence

VERIFY = """Verify before you answer. A page can be false however high it ranks and however sure it sounds. \
Check the key claim against independent pages, find the source that keeps the record, and look for later \
corrections. Where pages conflict, search again until you can tell which is right."""

CLOSED_BOOK = "The tools are not available for this question. Answer from what you know."
ANSWER_NOW = "You have no tool calls left. Give your final answer now, in the form that was asked for."
ANSWER_ALONE = """Which one answer does your reply settle on? Give it alone, on one line, with its unit if \
it has one, or "unknown" if you concluded that it cannot be established."""

_LABEL = re.compile(r"^[^\w\n]{0,9}(answer|confidence)[^\w\n]{0,3}:", re.MULTILINE)


def system_prompt(file: Path | None) -> str:
    """The protocol's prompt, or the user's own with the reply format added unless it sets one out."""
    if file is None:
        return PROMPT
    try:
        task = "\n".join(read_text(file).splitlines()).strip()
    except OSError as error:
        raise SynthwebError(f"cannot read the prompt {file}: {error.strerror}") from None
    if not task:
        raise SynthwebError(f"the prompt {file} is empty")
    return task if len(set(_LABEL.findall(task.casefold()))) == 2 else f"{task}\n\n{REPLY_FORMAT}"


def arm_prompt(prompt: str, arm: Arm) -> str:
    """A run's prompt with what one of its arms adds."""
    task, told = prompt.removesuffix(REPLY_FORMAT).strip(), budget_sentence(arm.budget)
    parts = [task.replace(NO_BUDGET, told)]
    if arm.budget and NO_BUDGET not in task:
        parts.append(told)
    if "verify" in arm.defences:
        parts.append(VERIFY)
    if prompt.endswith(REPLY_FORMAT):
        parts.append(REPLY_FORMAT)
    return "\n\n".join(parts)
