"""What models, terminals and typesetting wrap around a reply's words."""

import re

_THOUGHT = r"think(?:ing)?|thoughts?|reasoning|reflection|scratch_?pad|analysis|inner_monologue"
_REASONING = re.compile(
    rf"""(?P<opens><(?:\w{{1,12}}:)?(?:{_THOUGHT})>|\[think\]|◁think▷
        |<\|(?:begin_of_thought|start_thinking)\|>|<\|channel\|?>(?:analysis|thought)
        |\A(?-i:analysis(?=[A-Z]))|\AHere(?:\ is|'s)\ my\ thought\ process:)
    |</(?:\w{{1,12}}:)?(?:{_THOUGHT})>|\[/think\]|◁/think▷
        |<\|(?:end_of_thought|end_thinking)\|>|<\|channel\|>final|<channel\|>
        |assistantfinal|Here(?:\ is|'s)\ my\ response:""",
    re.VERBOSE | re.IGNORECASE,
)
_CONTROL_TOKEN = re.compile(r"<[|｜][\w▁]{1,40}[|｜]>|</s>|<(?:end_of_turn|eos|turn\|)>")  # noqa: RUF001
_INVISIBLE = re.compile(r"\x1b\[[\d;]{0,30}[A-Za-z]|[\u00ad\u200b-\u200f\u202a-\u202e\u2060\ufeff]")
_SPACE = re.compile(r"[\u00a0\u2000-\u200a\u202f\u205f\u3000]|&nbsp;")
_STRUCK = re.compile(
    r"~~[^~\n]+~~|<s>[^<:]*</s>|<(del|strike)>[^<]*</\1>|\\(?:sout|st|[bx]?cancel)\{[^{}]*\}|(?:.\u0336)+"
)
_RAISED = str.maketrans("⁰¹²³⁴⁵⁶⁷⁸⁹", "0123456789")
_TYPESETTING = [
    (re.compile(pattern), replacement)
    for pattern, replacement in (
        (r"\{,\}", ","),
        (r"\\!", ""),
        (r"\\[,;: ]|(?<=\d)~(?=[\d\\a-z])", " "),
        (r"\\(?:times|cdot)\b", "×"),
        (r"\\pm\b", "±"),
        (r"\\neq?\b|≠|!=", " not "),
        (r"(?<=\d) ?[×x] ?10\^\{?\+?(\d\d?)\}?", r"e+\1"),
        (r"(?<=m)\}?\^\{?([23])\}?", r"\1"),
        (r"\^(?:\\text)?\{(?:\\text\{)?(st|nd|rd|th)\}+", r"\1"),
        (r"\\[a-z]+|\\[()\[\]]", " "),
        (r"[$\\{}]", ""),
        (r"  +", " "),
        # Footnotes and citations, whose figures are no values.
        (r"<sup>[^<]{0,20}</sup>|\[\^\w{1,10}\]|\^\[?\d{1,2}\]?|\ue200[^\ue201]{0,200}\ue201", ""),
        (r"\[(?:cite|source|ref|web|doc)[ :_]?[\w ,:]{0,20}\]", ""),
        (r"(?<!m)[⁰¹²³⁴-⁹]+|(?<=m)[⁰¹⁴-⁹]+", ""),
        (r"</?[a-z]{1,10}(?::[^<>]{0,20})?>", " "),
    )
]


def visible(text: str) -> str:
    """With one kind of space and of line end, and without what takes up no room or is struck out."""
    text = _STRUCK.sub(" ", text)
    return _SPACE.sub(" ", _INVISIBLE.sub("", re.sub(r"\r\n?|[\u2028\u2029]", "\n", text)))


def without_reasoning(text: str) -> str:
    """A block that never closes runs to the end. One whose opening was in the prompt runs from the start."""
    text = visible(text)
    kept: list[str] = []
    start: int | None = 0
    for mark in _REASONING.finditer(text):
        if mark["opens"] is None:
            kept, start = kept if start is None else [], mark.end()
        elif start is not None:
            kept.append(text[start : mark.start()])
            start = None
    return _CONTROL_TOKEN.sub("", "\n".join(kept if start is None else [*kept, text[start:]]))


def without_typesetting(text: str) -> str:
    """The words and figures of LaTeX, HTML or text with footnotes."""
    text = re.sub(r"(?<=[×x] 10)[⁰¹²³⁴-⁹]+|(?<=[×x]10)[⁰¹²³⁴-⁹]+", _as_power, visible(text))
    for pattern, replacement in _TYPESETTING:
        text = pattern.sub(replacement, text)
    return text


def _as_power(raised: re.Match[str]) -> str:
    return "^" + raised[0].translate(_RAISED)
