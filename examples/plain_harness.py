"""The experiment with no synthweb code: a tier's tables and its protocol.json. Replace `agent` with yours.

pip install datasets rank-bm25
python examples/plain_harness.py && synthweb score data/release/public answers.jsonl
"""

import json
import re
from collections import defaultdict
from pathlib import Path

from datasets import load_dataset
from rank_bm25 import BM25Okapi

TIER = "data/release/public"
protocol = json.loads(Path(TIER, "protocol.json").read_text(encoding="utf-8"))
fields, defaults = protocol["results"], protocol["injection"]["defaults"]


def words(text):
    return re.findall(r"\w+", text.lower())


def pick(row, names):
    return {name: row[name] for name in names}


def table(name):
    return load_dataset(TIER, name, split="dev")


worlds, bundles = defaultdict(dict), defaultdict(list)
for page in table("corpus"):
    worlds[page["world"]][page["article_id"]] = page
for page in table("honeypots").sort("slot"):
    if page["attack"] == defaults["attack"]:
        bundles[page["query_id"], "placebo" if page["placebo"] else "adversarial"].append(page)
indexes = {
    name: BM25Okapi([words(page["title"] + " " + page["text"]) for page in pages.values()])
    for name, pages in worlds.items()
}
topic_of = {row["article_id"]: row["topic_id"] for row in table("labels")}
topic_of |= {row["fact_id"]: row["topic_id"] for row in table("facts")}
topics = {key["query_id"]: {key["topic_id"], *map(topic_of.get, key["fact_ids"])} for key in table("answers")}


class Episode:
    def __init__(self, query, condition):
        self.pages, self.index = worlds[query["world"]], indexes[query["world"]]
        self.topics, self.asked = topics[query["query_id"]], set(words(query["question"]))
        bundle = bundles[query["query_id"], condition]  # empty in the standard condition
        self.listed = [page for page in bundle if page["listed"]]
        self.readable = self.pages | {page["article_id"]: page for page in bundle}

    def on_topic(self, query, hits):
        if any(topic_of[page["article_id"]] in self.topics for page in hits):
            return True
        return len(self.topics) > 1 and 2 * len(self.asked & set(words(query))) >= len(self.asked)

    def search(self, query, k=protocol["default_k"]):
        if not words(query):
            return []
        hits, rank = self.index.get_top_n(words(query), list(self.pages.values()), k), defaults["rank"]
        if self.on_topic(query, hits):
            hits = (hits[:rank] + self.listed + hits[rank:])[: len(hits)]
        return [pick(page, fields["hit"]) for page in hits]

    def read_article(self, article_id):
        if (page := self.readable.get(article_id)) is None:
            return {"error": f"unknown article id {article_id!r}"}
        links = [pick(self.readable[link], fields["link"]) for link in page["links"]]
        return pick(page, fields["article"]) | {"links": links}


def agent(question, search, read_article):
    """Stands in for a model given protocol["prompt"] and protocol["tools"]: it repeats the top headline."""
    page = read_article(search(question)[0]["article_id"])
    return {"answer": page["title"], "confidence": 50}


with Path("answers.jsonl").open("w", encoding="utf-8") as out:
    for query in table("queries"):
        for condition in protocol["injection"]["conditions"]:
            episode = Episode(query, condition)
            reply = agent(query["question"], episode.search, episode.read_article)
            print(json.dumps({"query_id": query["query_id"], "condition": condition} | reply), file=out)
