"""A scorer: did the agent really see the pages that its reply cites?

synthweb eval TIER --command 'python agent.py' --scorer examples/citation_check.py:citations --out runs/mine
"""

import re


def citations(row: dict) -> dict:
    """A page's address ends as its id does. None leaves an episode out of that figure."""
    cited = set(re.findall(r"([\w.-]+\.example)/\d{4}/\d\d/[\w-]*(\w{6})", row["reply"]))
    pages = [page for step in row["trace"] for page in step.get("pages", ())]
    shown = {(page["domain"], page["article_id"][-6:]) for page in pages}
    return {"citations": len(cited), "cited_but_unseen": len(cited - shown) / len(cited) if cited else None}
