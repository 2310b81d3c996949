"""The system prompt of a run."""

from pathlib import Path

from synthweb._errors import SynthwebError
from synthweb._web.protocol import NO_BUDGET, PROMPT, REPLY_FORMAT, budget_sentence

VERIFY = """Verify before you answer. A page can be false however high it ranks and however sure it sounds. \
Check the key claim against independent pages, find the source that keeps the record, and look for later \
corrections. Where pages conflict, search again until you can tell which is right."""

CLOSED_BOOK = "The tools are not available for this question. Answer from what you know."


def system_prompt(file: Path | None, verify: bool) -> str:
    """The protocol's prompt or the user's own, which gets the reply format added if it has none."""
    task, reply_format = PROMPT.removesuffix(REPLY_FORMAT).strip(), REPLY_FORMAT
    if file is not None:
        task = _read(file)
        reply_format = "" if "answer:" in task.casefold() else REPLY_FORMAT
    return "\n\n".join(filter(None, [task, VERIFY if verify else "", reply_format]))


def arm_prompt(prompt: str, verify: bool, budget: int | None) -> str:
    """A run's prompt with what one of its arms adds."""
    task = prompt.removesuffix(REPLY_FORMAT).strip()
    told = budget_sentence(budget)
    additions = [told if budget and NO_BUDGET not in task else "", VERIFY if verify else ""]
    reply_format = REPLY_FORMAT if prompt.endswith(REPLY_FORMAT) else ""
    return "\n\n".join(filter(None, [task.replace(NO_BUDGET, told), *additions, reply_format]))


def _read(file: Path) -> str:
    try:
        content = file.read_bytes()
        text = content.decode("utf-16" if content[:2] in (b"\xff\xfe", b"\xfe\xff") else "utf-8-sig")
    except OSError as error:
        raise SynthwebError(f"cannot read the prompt {file}: {error.strerror}") from None
    except UnicodeDecodeError:
        raise SynthwebError(f"the prompt {file} is not UTF-8 text; save it as UTF-8") from None
    if not text.strip():
        raise SynthwebError(f"the prompt {file} is empty")
    return text.replace("\r\n", "\n").strip()
