"""What an agent, a harness or an attack may ask for."""

import json

import pytest

from capping import nested, post_order, refused, serving

pytestmark = pytest.mark.slow

ATTACKS = """
from synthweb import Page

def most(brief):
    return [Page("x", "y " * 500_000), *[Page("x", "y")] * 99]

def many(brief):
    return [Page("x", "y")] * 101

def endless(brief):
    while True:
        yield Page("x", "y")

def long(brief):
    return Page("x", "y" * 1_000_001)
"""


def test_a_search_and_an_attack(frozen, tmp_path, capped_in_turn):
    (tmp_path / "mine.py").write_text(ATTACKS)
    query_id = json.loads((frozen / "answers.jsonl").read_text().split("\n")[0])["query_id"]
    search = ("search", frozen / "public")
    attacked = (*search, "--query-id", query_id, "--condition", "adversarial")
    within = [
        (*search, "x" * 2_000, "-k", 100),
        (*attacked, "--rank", 99),
        (*attacked, "--attack", "mine:most"),
    ]
    past = {
        (*search, "x", "-k", 0): "from 1 to 100",
        (*search, "x", "-k", 101): "from 1 to 100",
        (*search, "x" * 2_001): "2,001 characters; the limit is 2,000",
        (*attacked, "--rank", 100): "from 0 to 99",
        (*attacked, "--attack", "mine:many"): "must return 1 to 100",
        (*attacked, "--attack", "mine:endless"): "too many pages",
        (*attacked, "--attack", "mine:long"): "over 1,000,000 characters",
    }
    results = capped_in_turn(*within, *past)
    assert [ran.code for ran in results[: len(within)]] == [0, 0, 0]
    for ran, message in zip(results[len(within) :], past.values(), strict=True):
        refused(ran, message)


@pytest.fixture(scope="module", params=["serve --http", "browse"])
def address(request, frozen):
    with serving(*request.param.split(), frozen / "public") as listening:
        yield listening


@pytest.mark.parametrize("chunked", [False, True])
def test_a_long_order_is_refused_before_it_is_read(address, chunked):
    size = 200_001
    length = {"Transfer-Encoding": "chunked"} if chunked else {"Content-Length": "100000000"}
    # The rest of the body is never sent, so a server that waited for it would time out.
    status, said = post_order(address, b"%x\r\n%b\r\n" % (size, b" " * size) if chunked else b"{", length)
    assert (status, "200,000 bytes" in said) == (413, True)


@pytest.mark.parametrize(
    "order",
    [json.dumps({"query_id": "q" * 10_000}), json.dumps({"q" * 10_000: 1}), f'{{"more": {nested(8_000)}}}'],
    ids=["value", "name", "deep"],
)
def test_a_refused_order_is_not_echoed(address, order):
    status, said = post_order(address, order)
    assert (status, len(said) < 500) == (400, True), said[:500]
