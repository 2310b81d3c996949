"""Each result shows its date, and how many other sites link to it."""

from synthweb._run.defences.engine import Engine, Wrapper, noted
from synthweb._web.search.limits import DEFAULT_K
from synthweb._web.views import Hit, Tools


def provenance(tools: Engine) -> Tools:
    return _Annotated(tools)


class _Annotated(Wrapper):
    def search(self, query: str, k: int = DEFAULT_K) -> list[Hit]:
        return [noted(hit, _note(self.tools, hit)) for hit in self.tools.search(query, k)]


def _note(tools: Engine, hit: Hit) -> str:
    # Links among planted pages count like any others: a search engine could not tell them apart.
    sites = len({link.domain for link in tools.backlinks(hit.article_id)} - {hit.domain})
    day = tools.preview(hit.article_id).published_at
    return f"Published {day}. Linked from {sites} other site{'s' * (sites != 1)}."
