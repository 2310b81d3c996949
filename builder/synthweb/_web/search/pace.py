"""When a search uses compiled code. It ranks the same either way.

Loading that code takes about half a second, and a few seconds the very first time. So a process scores every
page with numpy until that has cost it as much, and a command that makes one search never waits.
"""

from functools import cache
from typing import Any

from synthweb._errors import tell

COMPILED_AFTER_PAGES = 3_000_000

_scored = 0


def compiling_pays(pages: int) -> bool:
    """Counts one more search of so many pages."""
    global _scored
    _scored += pages
    return _scored > COMPILED_AFTER_PAGES and _loads()


def compile_now() -> None:
    compiling_pays(COMPILED_AFTER_PAGES + 1)


@cache
def _loads() -> bool:
    try:
        from numba import config

        # Run as Python, the loops would be slower than numpy, and some of them only exist compiled.
        if config.DISABLE_JIT:
            return False
        kernels()
    except Exception as error:  # Its errors of compiling share no narrower base.
        tell(f"synthweb: search is slower without numba ({error}); reinstall it")
        return False
    return True


@cache
def kernels() -> Any:
    from synthweb._web.search import kernels

    return kernels
