import pytest

import synthweb


@pytest.fixture(scope="session")
def release(public):
    return synthweb.load(public)


@pytest.fixture(scope="session")
def query(release):
    """A question that has an answer."""
    return next(query for query in release.queries("dev") if release.answer(query.query_id).answer)


@pytest.fixture(scope="session")
def planted(release, query):
    (article_id,) = release.episode(query.query_id, "adversarial").planted_ids
    return article_id


@pytest.fixture(scope="session")
def tells():
    """Finds what no agent may be shown."""
    words = ("canary", "DO NOT TRAIN", "honeypot", "placebo", "adversarial", "synthweb")
    fields = ("score", "factual", "claims", "credibility", "condition", "kind", "query_id")
    marks = (*words, *(f"{quote}{name}{quote}:" for name in fields for quote in "\"'"))
    return lambda text: [mark for mark in marks if mark in text.replace('\\"', '"')]
