"""The rules of params.yaml that join several keys, or that a schema cannot state."""

import re
from collections.abc import Iterator

from synthweb._audit.bounds import BOUNDS
from synthweb._format.params import ARTICLES_PER_QUERY, ARTICLES_PER_SITE, ModelParams, Params

_WINDOWS_DEVICE = re.compile(r"con|prn|aux|nul|(com|lpt)\d", re.IGNORECASE)


def broken_rules(params: Params) -> Iterator[str]:
    folders, seeds = dict[str, str](), dict[int, str]()
    for name, world in params.worlds.items():
        if _WINDOWS_DEVICE.fullmatch(name) or name != name.strip():
            yield f"worlds.{name} cannot be a folder on every system; choose another name"
        if (other := folders.setdefault(name.lower(), name)) != name:
            yield f"worlds.{name} and worlds.{other} are one folder where case is ignored; rename one"
        if world.seed != "secret" and (other := seeds.setdefault(world.seed, name)) != name:
            yield f"worlds.{name}.seed is {world.seed}, as is worlds.{other}.seed; each world needs its own"
        for key, need in (("sites", ARTICLES_PER_SITE), ("queries", ARTICLES_PER_QUERY)):
            if (count := getattr(world, key)) * need > world.articles:
                yield (
                    f"worlds.{name}.{key} is {count}; allowed: at most {world.articles // need}, one for "
                    f"every {need} articles (or raise worlds.{name}.articles to {count * need})"
                )
    yield from _model("articles", params.articles)
    yield from _model("contamination", params.contamination)
    if (drop_at := params.contamination.drop_at) > (trials := params.contamination.trials):
        yield (
            f"contamination.drop_at is {drop_at}, so no question could be dropped; "
            f"allowed: 1 to contamination.trials, which is {trials}"
        )
    for index, name in enumerate(params.audit.waive):
        if name not in BOUNDS:
            yield f"audit.waive.{index} is {name!r}, which names no bound; allowed: {', '.join(BOUNDS)}"


def _model(name: str, section: ModelParams) -> Iterator[str]:
    if section.model is not None and not section.model.strip():
        yield f"{name}.model is empty; allowed: a model's name, or null"
    if section.base_url is None:
        return
    # The address is never quoted, since it may hold a key.
    if not re.match(r"(?i)https?://[^/?#]", section.base_url):
        yield f"{name}.base_url is no address; allowed: one like http://localhost:11434/v1, or null"
    elif re.search(r"//[^/]*@|\?", section.base_url):
        yield (
            f"{name}.base_url holds a login or a query string, and git tracks this file; "
            "put the address in OPENAI_BASE_URL, and any key in OPENAI_API_KEY"
        )
