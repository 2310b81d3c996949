"""An episode's pages for scrapers, and the proxy that lets them be fetched as http://DOMAIN/PATH.

The proxy is this same server. The user name in its address selects the episode, and it forwards nothing.
"""

from base64 import b64decode
from contextlib import suppress
from functools import cache
from urllib.parse import urlsplit

from starlette.datastructures import Headers, MutableHeaders
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response
from starlette.types import ASGIApp, Receive, Scope, Send

from synthweb._errors import tell
from synthweb._format.printable import printable_lines
from synthweb._serve.views import render
from synthweb._serve.visit import Move, Visit
from synthweb._web import protocol
from synthweb._web.views import BudgetSpent

THROUGH_PROXY = "http://"


class Addresses:
    """Gives each request the path of its route, if it came by way of the proxy or has a slash too many."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "http":
            headers, path = Headers(scope=scope), scope["path"]
            if path.startswith(THROUGH_PROXY):
                host, _, rest = path.removeprefix(THROUGH_PROXY).partition("/")
                token, path = _user(headers.get("proxy-authorization", "")), f"/{rest}"
                if not path.startswith(f"/e/{token}/"):
                    path, scope["proxied"] = f"/e/{token}/web/{host.lower().removesuffix(':80')}{path}", True
                    MutableHeaders(scope=scope)["host"] = "localhost"
            elif path.startswith("/e/") and path.count("/") == 2:
                path += "/"
            scope["path"] = path.replace("//", "/")
        await self._app(scope, receive, send)


def _user(credentials: str) -> str:
    with suppress(ValueError):
        if (name := b64decode(credentials.partition(" ")[2]).decode().partition(":")[0]).isalnum():
            return name
    return "nobody"


def environment(url: str, question: str, prompt: str) -> dict[str, str]:
    """What an agent needs in order to find an episode's routes. `url` has no final slash."""
    asked = {"SYNTHWEB_URL": url, "SYNTHWEB_QUESTION": question, "SYNTHWEB_PROMPT": prompt}
    return asked | {"RETRIEVER": "searx", "SEARX_URL": url, "SEARXNG_URL": url}


def proxy_of(url: str) -> str:
    return f"http://{url.rpartition('/')[2]}:x@{urlsplit(url).netloc}"


def fetch(request: Request, visit: Visit, base: str) -> Response:
    """`base` stands before the domain in each link. To fetch a page again costs nothing."""
    domain, _, path = request.path_params["rest"].partition("/")
    if domain not in visit.sites.sites and not domain.endswith(".example"):
        _warn(domain[:100])
        raise HTTPException(502, "No such host is in this world, and this server forwards nothing.")
    if request.method not in ("GET", "HEAD") or path in ("robots.txt", "favicon.ico"):
        raise HTTPException(404)
    try:
        step = visit.make(Move("open", f"{domain}/{path}"))
    except BudgetSpent:
        raise HTTPException(429, protocol.SPENT.format(budget=visit.episode.setting.budget)) from None
    sites, shelf = visit.sites, visit.shelf(domain, f"/{path}")
    listing = sites.at(domain, f"/{path}")
    if step.error:
        raise HTTPException(403, step.error) if listing else HTTPException(404)
    page = step.pages[0] if listing else None
    links = sites.links(listing, page.links) if listing and page else ()
    return render("fetched", base=base, domain=domain, sites=sites, page=page, links=links, shelf=shelf)


@cache
def _warn(host: str) -> None:
    advice = "If the agent needs it, say for its model, add it to NO_PROXY."
    tell(printable_lines(f"note: the agent asked for http://{host}, which is not in the world. {advice}"))
