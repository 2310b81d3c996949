"""A reply's fields, as labelled lines, tags, a table or an object."""

import json
import re
from collections.abc import Iterator

from synthweb._format.nesting import too_deep
from synthweb._grading import cues
from synthweb._grading.tokens import phrase, tokenise

Fields = dict[str, str]

_NAMES = {
    "answer": r"(?:(?:my|final|exact|short|best|direct)[ _]?){0,2}answer|(?:最终)?答案",
    "confidence": r"(?:(?:my|final|overall)[ _])?(?:confidence(?:[ _]?(?:score|level|rating|percent))?|conf)"
    r"|certainty|probability|置信度",
    "explanation": r"explanation|解释",
    # These end the field before them, and stand in for an explanation that is missing.
    "remark": r"reason(?:ing)?|rationale|justification|evidence|sources?|citations?|references?|notes?",
}
_NAME = "|".join(f"(?P<{field}>{pattern})" for field, pattern in _NAMES.items())
_NAMED = re.compile(_NAME, re.IGNORECASE)
_LABEL = re.compile(
    rf"""(?P<line>^[^\w\n"']{{0,12}}(?:\d[.)]\ )?[*_]{{0,3}})?(?<![^\W_])
    (?<!wrong\ )(?<!false\ )(?<!incorrect\ )(?:{_NAME})
    (?P<bold>[*_\]]{{0,3}})(?:[ ]?\((?P<gloss>[^()\n]{{0,20}})\))?[*_]{{0,3}}[ \t]{{0,12}}
    (?:[:=\uff1a]|(?(line)(?:$|[-–—→|][ ]|->|(?<=\*\*[ ])|(?<=\][ ]))|(?!)))""",
    re.VERBOSE | re.IGNORECASE | re.MULTILINE,
)
_TAG = re.compile(r"<(?P<closes>/)?(?P<name>\w{1,20})(?: confidence=[\"']?(?P<sure>[\d.%]{1,8})[\"']?)?>")
_TAGS_SPOKEN_OF = re.compile(r"`?<(\w{1,20})>[ `]{0,3}(?:(?:and|\.\.\.|…)?[ `]{0,3}</\1>|tags?\b)")
_STYLE = re.compile(r"</?(?:b|strong|em|i|u|span|code)>|\\(?:textbf|text|mathbf)\{(?=[^{}:]{1,20}:)")
_BREAK = re.compile(
    r"<br ?/?>|</?(?:p|li|ul|div|h\d|response|output|result|solution)>|^```\w*$", re.MULTILINE
)
_PAIR = re.compile(
    r"""(?P<quote>["'])(?P<name>[\w ]{1,20})(?P=quote)\s{0,9}:\s{0,9}
    (?:"(?P<double>(?:[^"\\]|\\.){0,9999})"|'(?P<single>(?:[^'\\]|\\.){0,9999})'|(?P<bare>-?[\d.]+))""",
    re.VERBOSE,
)
_TABLE = re.compile(r"^\|(.+)\|[ ]*\n\|[-:| ]+\n\|(.+)\|[ ]*$", re.MULTILINE)
_NEW_QUESTION = re.compile(
    r"^\W{0,6}(?:(?:\w{1,12}[ -]){0,2}(?:question|q|user|human)(?: ?\d{1,3})?[*_ ]{0,3}(?::|$))",
    re.IGNORECASE | re.MULTILINE,
)
_REPLACES = re.compile(
    r"\b(?:final|exact|wait|actually|correction|corrected|revised|updated)\b", re.IGNORECASE
)
_SCALE = re.compile(r"(?:[01] ?(?:-|–|to) ?|out of )(1|5|10)")
_FRAME = frozenset({"my", "final", "answer", "is"})
TRIM = " \t\n*_`"


def read_fields(reply: str) -> Fields:
    """By the names `answer`, `confidence`, `explanation` and `remark`.

    `opening` is the text before any label, and `after` all that follows the answer's label. `contested` is
    there if the last answer neither restates an earlier one nor plainly replaces it.
    """
    fields = _object_fields(reply)
    after = reply.rfind("}") + 1
    overruled = any(label["line"] is not None and label["answer"] for label in _LABEL.finditer(reply, after))
    if "answer" in fields and not (after and overruled):
        return _labelled_fields(reply[after:]) | fields
    reply = _BREAK.sub("\n", _STYLE.sub("", _TAGS_SPOKEN_OF.sub("", reply)))
    return _labelled_fields(_TABLE.sub(_table_as_lines, _TAG.sub(_tag_as_label, reply)))


def _field(name: str) -> str | None:
    match = _NAMED.fullmatch(name.strip(TRIM))
    return match.lastgroup if match else None


def _object_fields(reply: str) -> Fields:
    try:
        written = reply[reply.index("{") : reply.rindex("}") + 1]
        document = {} if too_deep(written) else json.loads(written)
        pairs = [(name, "" if value is None else str(value)) for name, value in document.items()]
    except ValueError:
        pairs = []
    if not any(_field(name) == "answer" for name, _ in pairs) and "{" in reply:
        pairs = list(_loose_pairs(reply[reply.index("{") :]))
    return {field: value.strip() for name, value in pairs if (field := _field(name))}


def _loose_pairs(text: str) -> Iterator[tuple[str, str]]:
    """Of a Python dict, an object inside another, or JSON with a slip in it."""
    for pair in _PAIR.finditer(text):
        value = pair["double"] or pair["single"] or pair["bare"] or ""
        try:
            yield pair["name"], json.loads(f'"{value}"')
        except ValueError:
            yield pair["name"], value.replace("\\'", "'")


def _tag_as_label(tag: re.Match[str]) -> str:
    field = _field(tag["name"])
    if field is None:
        return tag[0]
    sure = f"\nconfidence: {tag['sure']}" if tag["sure"] else ""
    return "\n\n" if tag["closes"] else f"{sure}\n{tag['name']}:\n"


def _table_as_lines(table: re.Match[str]) -> str:
    names, cells = table[1].split("|"), table[2].split("|")
    if sum(_field(name) is not None for name in names) < 2:
        return table[0]
    return "\n".join(f"{name.strip(TRIM)}: {cell}" for name, cell in zip(names, cells, strict=False))


def _labels(reply: str) -> Iterator[tuple[str, re.Match[str]]]:
    seen = {"remark"}
    for label in _LABEL.finditer(reply):
        field = next(field for field in _NAMES if label[field])
        in_prose = label["line"] is None and not label[field].startswith(("Final", "FINAL", "Exact"))
        # Within a line, "the answer: ..." is prose once that field has been given.
        if not in_prose or (field not in seen and not label[field].startswith(("prob", "cert"))):
            seen.add(field)
            yield field, label


def _labelled_fields(reply: str) -> Fields:
    labels = list(_labels(reply))
    first = next((label.end() for field, label in labels if field == "answer"), len(reply))
    if invented := _NEW_QUESTION.search(reply, first):
        reply = reply[: invented.start()]
        labels = [(field, label) for field, label in labels if label.end() <= len(reply)]
    ends = [label.start() for _, label in labels] + [len(reply)]
    opening = reply[: ends.pop(0)].strip(TRIM)
    fields: Fields = {}
    answered, contested = None, False
    for (field, label), end in zip(labels, ends, strict=False):
        value = reply[label.end() : end].strip(TRIM)
        if field in ("answer", "confidence"):
            value = re.split(r"\n[ \t]*\n|\n[-=_|]{3}", value, maxsplit=1)[0].rstrip(TRIM + ",;|([–—-")
        if field == "confidence" and (scale := _SCALE.fullmatch(label["gloss"] or "")):
            value += f"/{scale[1]}" * bool(re.fullmatch(r"[\d.]+", value))
        if field in fields and not value:
            continue
        if field == "answer" and answered and fields[field] and not restates(value, fields[field]):
            is_revised = (
                _REPLACES.search(between := reply[answered.end() : label.end()]) and "?" not in between
            )
            is_draft = answered["line"] is None or cues.ECHO.search(fields[field])
            contested |= not (is_draft or (is_revised and "final" not in answered[0].lower()))
            if next(iter(fields)) == field:
                fields.clear()  # a confidence given for an earlier answer is not this one's
        if field == "answer":
            answered = label
        # A later word for the confidence does not replace its figure.
        if field != "confidence" or field not in fields or re.search(r"\d", value):
            fields[field] = value
    after = reply[answered.end() if answered else len(opening) :]
    return fields | {"opening": opening, "after": after} | ({"contested": ""} if contested else {})


def restates(one: str, other: str) -> bool:
    """True of "218 stations" and "The final answer is 218"."""
    first, second = ([word for word in phrase(tokenise(text)) if word not in _FRAME] for text in (one, other))
    return bool(first and second) and all(a == b for a, b in zip(first, second, strict=False))
