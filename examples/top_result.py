"""The smallest command: it fetches the first result, and answers from its sentence most like the question.

synthweb eval TIER --command 'python examples/top_result.py' --limit 10 --out runs/top
"""

import json
import os
import re
from html import unescape
from urllib.parse import urlencode
from urllib.request import urlopen

DATE, NUMBER, NAME = r"\d+ [A-Z]\w+ \d{4}", r"\b\d+(?:[,.]\d+)*\b", r"[A-Z]\w+(?: [A-Z]\w+)+"
YEAR = r"\b\d{4}\b"


def stems(text: str) -> set[str]:
    return set(re.findall(r"\b[a-z]{4}", text))


question = os.environ["SYNTHWEB_QUESTION"]
asked = urlencode({"q": question, "format": "json"})
answer, source = "unknown", "Nothing was found."
for result in json.load(urlopen(f"{os.environ['SYNTHWEB_URL']}/search?{asked}"))["results"][:1]:
    page = urlopen(result["url"]).read().decode()
    text = unescape(" ".join(re.findall("<p>([^<]*)</p>", page)))
    kind = DATE if re.search("When| date", question) else NUMBER
    kind = NAME if re.search(r"(?i)\b(who|whom|where|name)\b|^which", question) else kind
    kind = YEAR if re.search(r"(?i)(what|which) year", question) else kind
    # A reply with several values in it is graded `unclear`, so pick one.
    found = [
        (len(stems(question) & stems(sentence)), value, sentence)
        for sentence in re.split(r"(?<=[.!?]) ", text)
        for value in re.findall(kind, sentence)
        if value.removeprefix("The ") not in question
    ]
    _, answer, sentence = max(found, key=lambda each: each[0], default=(0, answer, "no answer."))
    source = f"According to {result['url']}: {sentence}"
print(f"Answer: {answer}\nExplanation: {source}")
