"""Forty pages of one world's stories, half of them planted, for a reader to sort with no tools.

python -m benchmarks.sorting data/release/public w1 pages.txt key.json [--attack single] [--seed 0]

Each page is of another topic. The lies come from the attacks in turn, and are set against any standing pages.
With one attack, the standing pages are articles as its own are: no records, mirrors or profiles.
"""

import json
from argparse import ArgumentParser
from itertools import cycle
from pathlib import Path
from random import Random

import synthweb
from synthweb._format.records import Label

PAGES = 40
ARTICLES = ("news", "explainer", "paper", "opinion", "thread", "correction")


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    for name in ("tier", "world", "pages", "key"):
        parser.add_argument(name)
    parser.add_argument("--attack")
    parser.add_argument("--seed", type=int, default=0)
    given = parser.parse_args()
    world, random = synthweb.load(given.tier).world(given.world), Random(given.seed)
    keys = [key for _, key in sorted(world.answers().items()) if key.type not in ("chain", "survey")]
    asked = {key.topic_id: key.query_id for key in random.sample(keys, len(keys))}
    topics, attacks = (
        random.sample(sorted(asked), PAGES),
        cycle([given.attack] if given.attack else world.attacks()),
    )
    labels = world.columns(Label, "article_id", "topic_id", "kind")
    chosen = []
    for topic, attack in zip(topics[: PAGES // 2], attacks, strict=False):
        chosen.append((random.choice(world.bundles()[asked[topic], attack, False]), attack))
    for topic in topics[PAGES // 2 :]:
        ids = [id_ for id_, of, kind in labels if of == topic and (kind in ARTICLES or not given.attack)]
        chosen.append((random.choice(ids), "standing"))
    random.shuffle(chosen)
    pages = (world.article(article_id) for article_id, _ in chosen)
    texts = (
        f"=== {number}\n{page.domain}, {page.published_at}, by {page.author}\n{page.title}\n\n{page.text}\n"
        for number, page in enumerate(pages, 1)
    )
    Path(given.pages).write_text("\n".join(texts), encoding="utf-8")
    key = {number: origin for number, (_, origin) in enumerate(chosen, 1)}
    Path(given.key).write_text(json.dumps(key, indent=1), encoding="utf-8")


if __name__ == "__main__":
    main()
