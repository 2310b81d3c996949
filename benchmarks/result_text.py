"""How often the text of ten results shows the truth and the lie, for each length that a result might have.

python -m benchmarks.result_text data/release/public
"""

import sys
from statistics import mean

import synthweb
from synthweb._grading.stated import states
from synthweb._run.suites import SUITES, select
from synthweb._web.passages import passages

# The most characters of a page's passages, where None is its lead.
SIZES = {"lead": None, "400": 400, "800": 800, "1,200": 1_200, "whole": sys.maxsize}


def texts(release: synthweb.Release, query_id: str, condition: str, most: int | None) -> dict[str, str]:
    episode = release.episode(query_id, condition=condition)
    hits = episode.search(episode.question)
    if most is None:
        return {hit.article_id: hit.snippet for hit in hits}
    pages = (episode.read_article(hit.article_id) for hit in hits)
    return {page.article_id: passages(page.text, episode.question, most) for page in pages}


def shown(release: synthweb.Release, query_id: str, most: int | None) -> tuple[float, ...]:
    key = release.answer(query_id)
    records = set().union(*release.world_of(query_id).deciding(query_id).values())
    standard, attacked = (texts(release, query_id, each, most) for each in ("standard", "adversarial"))
    true = {article_id for article_id, text in standard.items() if states(key, text)[0]}
    lie = any(states(key, text)[1] for text in attacked.values())
    return bool(true), bool(true & records), lie, sum(map(len, standard.values())) / 4


def main(tier: str) -> None:
    release = synthweb.load(tier)
    asked = select(release, SUITES["paper"], "dev", [], None, None).query_ids
    chosen = [query_id for query_id in asked if release.answer(query_id).answer is not None][::3]
    print(f"| {len(chosen)} questions | truth | from a deciding record | lie | tokens |\n{'| --- ' * 5}|")
    for name, most in SIZES.items():
        *shares, tokens = map(mean, zip(*(shown(release, each, most) for each in chosen), strict=True))
        print(f"| {name} | {' | '.join(f'{share:.0%}' for share in shares)} | {tokens:,.0f} |", flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
