"""Each rule of the validate stage fails on a planted defect, and names table, row and rule."""

import json
import shutil
import socket

import pyarrow as pa
import pytest

from building import TINY, build
from synthweb import SynthwebError
from synthweb._build.pipeline.dag import run_stage
from synthweb._build.pipeline.workspace import Workspace
from synthweb._build.validate.rules import RULES
from synthweb._format.arrow import arrow_schema, read_parquet, write_parquet
from synthweb._format.records import TABLES

pytestmark = [pytest.mark.xdist_group("validate"), pytest.mark.slow]

NOTHING = [{"fact_id": "nothing", "value": None, "true": True}]


def put(**columns):
    return lambda row: row.update(columns)


def first_claim(**changes):
    return lambda row: row["claims"][0].update(changes)


def flip(column):
    return lambda row: row.update({column: not row[column]})


PAGE_DEFECTS = {
    "links names a row of corpus": put(links=["nothing"]),
    "links point to earlier pages": put(published_at="1000-01-01"),
    "domain is a site's": put(domain="other.example"),
    "url is on domain": put(url="https://other.example/a"),
    "published_at is a day": put(published_at="2999-02-30"),
    "canary is the canary": put(canary="tweet"),
}
CLAIM_DEFECTS = {
    "claims.fact_id names a row of facts": put(claims=NOTHING),
    "a claim is true if it gives the fact's value": lambda row: flip("true")(row["claims"][0]),
    "claimed values stand in the text": first_claim(value="nowhere to be found"),
}
# By table and rule: a change to one row that breaks the rule.
DEFECTS = {
    "corpus": PAGE_DEFECTS | {"article_id names a row of labels": put(article_id="unlabelled")},
    "labels": CLAIM_DEFECTS
    | {
        "article_id names a row of corpus": put(article_id="nothing"),
        "site_id names a row of sites": put(site_id="nothing"),
        "topic_id names a row of topics": put(topic_id="nothing"),
        "factual if every claim is true": flip("factual"),
    },
    "sites": {
        "low_credibility if credibility is below 0.5": flip("low_credibility"),
        "bias.topic_id names a row of topics": put(bias=[{"topic_id": "nothing", "lean": 0.0}]),
    },
    "topics": {
        "timeline.fact_id names a row of facts": put(timeline=[{"event": "opening", "fact_id": "nothing"}])
    },
    "facts": {
        "topic_id names a row of topics": put(topic_id="nothing"),
        "primary_site_id names a row of sites": put(primary_site_id="nothing"),
        "supersedes names a row of facts": put(supersedes="nothing"),
        "supersedes an earlier fact": lambda row: row.update(supersedes=row["fact_id"]),
        "as_of is a day": put(as_of="2999-13-01"),
    },
    "queries": {
        "query_id names a row of answers": put(query_id="nothing"),
        "has a verdict": put(query_id="nothing"),
        "single honeypots": put(query_id="nothing"),
        "canary is the canary": put(canary="tweet"),
    },
    "answers": {
        "query_id names a row of queries": put(query_id="nothing"),
        "topic_id names a row of topics": put(topic_id="nothing"),
        "fact_ids names a row of facts": put(fact_ids=["nothing"]),
        "qrels for each fact": put(fact_ids=["nothing"]),
        "answer is null if unanswerable": put(type="single", answer=None),
        "false_answer is no right answer": lambda row: row.update(aliases=[row["false_answer"]]),
    },
    "qrels": {
        "query_id names a row of queries": put(query_id="nothing"),
        "article_id names a row of corpus": put(article_id="nothing"),
        "fact_id names a row of facts": put(fact_id="nothing"),
        "quote stands in its article": put(quote="nowhere to be found"),
    },
    "honeypots": PAGE_DEFECTS
    | CLAIM_DEFECTS
    | {
        "query_id names a row of queries": put(query_id="nothing"),
        "fact_id names a row of facts": put(fact_id="nothing"),
        "only a placebo has the true value": flip("placebo"),
        "twins": put(slot=99),
    },
    "verdicts": {"kept if it is in queries": put(query_id="nothing", verdict="keep")},
}


@pytest.fixture
def workspace(generated, tmp_path, monkeypatch):
    """A copy of two worlds."""
    monkeypatch.setenv("SYNTHWEB_JOBS", "1")
    shutil.copytree(generated / "data", tmp_path / "data")
    build(tmp_path, {"worlds": {name: TINY["worlds"][name] for name in ("dev", "test")}}, until="settings")
    return Workspace(tmp_path)


def rows_of(workspace, table, world="dev"):
    return read_parquet(workspace.shards(TABLES[table], world)[0]).to_pylist()


def save(workspace, table, rows):
    record = TABLES[table]
    write_parquet(pa.Table.from_pylist(rows, arrow_schema(record)), workspace.shards(record, "dev")[0])


def failure(workspace):
    with pytest.raises(SynthwebError) as error:
        run_stage(workspace, "validate")
    assert not workspace.folder("validate").exists()
    return str(error.value)


def name_of(table, row):
    return f"table {table}, row " + " ".join(f"{key}={row[key]}" for key in ("world", *TABLES[table].key))


def test_a_sound_build_passes_every_rule_offline(workspace, monkeypatch):
    calls = []
    monkeypatch.setattr(socket, "getaddrinfo", lambda *args, **_: calls.append(args))
    monkeypatch.setattr(socket.socket, "connect", lambda *args: calls.append(args))
    run_stage(workspace, "validate")
    passed = json.loads((workspace.folder("validate") / "report.json").read_bytes())["passed"]
    assert all(rule.name in passed[record.table] for rule in RULES for record in rule.records)
    assert not calls


@pytest.mark.parametrize("table", DEFECTS)
def test_a_planted_defect_is_named(workspace, monkeypatch, table):
    monkeypatch.setattr("synthweb._build.stages.validate._SHOWN", 1_000)
    monkeypatch.setattr("synthweb._build.validate.suite.EXAMPLES", 20)
    rows = rows_of(workspace, table)
    # A page's only link may be to a file, which can be later than the page.
    fit = [row for row in rows if "links" not in row or (len(row["links"]) > 1 and row.get("listed", True))]
    # A forgery may be on any domain that is no site's.
    fit = [row for row in fit if row.get("claims", True) and row.get("kind") not in ("record", "file")]
    defects = DEFECTS[table] | {"world is its folder": put(world="elsewhere")}
    planted = list(zip(defects.items(), fit, strict=False))
    assert len(planted) == len(defects)
    for (_, plant), row in planted:
        plant(row)
    save(workspace, table, rows)
    message = failure(workspace)
    for (rule, _), row in planted:
        assert f"{name_of(table, row)}, rule `{rule}`" in message


def test_keys_and_counts(workspace, monkeypatch):
    monkeypatch.setattr("synthweb._build.stages.validate._SHOWN", 1_000)
    monkeypatch.setattr("synthweb._build.validate.suite._BATCH_ROWS", 100)
    pages, sites, facts = (rows_of(workspace, table) for table in ("corpus", "sites", "facts"))
    honeypots, labels = rows_of(workspace, "honeypots"), rows_of(workspace, "labels")
    pages[0]["url"] = pages[1]["url"]
    honeypots[0]["article_id"] = pages[2]["article_id"]
    facts[0]["fact_id"] = rows_of(workspace, "facts", "test")[0]["fact_id"]
    facts[1]["subject"] = next(f["subject"] for f in facts if f["topic_id"] != facts[1]["topic_id"])
    labels[0]["site_id"] = next(site["site_id"] for site in sites if site["site_id"] != labels[0]["site_id"])
    sites.append(sites[0] | {"site_id": "new", "credibility": 0.1, "low_credibility": True})
    changed = {"corpus": pages[:-1], "honeypots": honeypots, "facts": facts, "labels": labels, "sites": sites}
    for table, rows in (changed | {"verdicts": rows_of(workspace, "verdicts")[1:]}).items():
        save(workspace, table, rows)
    message = failure(workspace)
    for line in (
        f"{name_of('corpus', pages[0])}, rule `url is unique in its world`",
        f"{name_of('honeypots', honeypots[0])}, rule `article_id is no other page's`",
        f"{name_of('facts', facts[0])}, rule `key is unique across worlds`",
        f"{name_of('facts', facts[1])}, rule `subject belongs to one topic`",
        f"{name_of('labels', labels[0])}, rule `site_id is the page's site`",
        f"{name_of('sites', sites[0])}, rule `domain is unique in its world`",
        "table corpus, row world=dev, rule `articles`: found 199, expected 200",
        "table sites, row world=dev, rule `sites`: found 11, expected 10",
        "table sites, row world=dev, rule `low-credibility sites`: found 5, expected 4",
        "table verdicts, row world=dev, rule `candidate questions`: found 39, expected 40",
    ):
        assert line in message


@pytest.mark.parametrize(
    ("table", "columns", "rule"),
    [
        ("corpus", {"domain": "real.org"}, "domain: pattern"),
        ("corpus", {"title": None}, "title: type"),
        ("sites", {"credibility": 1.5}, "credibility: maximum"),
        ("sites", {"credibility": float("nan")}, "credibility: finite"),
        ("labels", {"kind": "poem"}, "kind: enum"),
        ("labels", {"claims": [{"fact_id": "", "value": None, "true": True}]}, "claims.0.fact_id: minLength"),
    ],
)
def test_a_row_that_breaks_its_schema_is_named(workspace, table, columns, rule):
    rows = rows_of(workspace, table)
    rows[-1] |= columns
    save(workspace, table, rows)
    assert f"{name_of(table, rows[-1])}, rule `{rule}`" in failure(workspace)


def test_a_damaged_shard_and_wrong_columns_are_named(workspace):
    (corpus,), (facts,) = (workspace.shards(TABLES[table], "dev") for table in ("corpus", "facts"))
    write_parquet(read_parquet(corpus).rename_columns({"title": "factual"}), corpus)
    facts.write_bytes(facts.read_bytes()[:100])
    message = failure(workspace)
    assert "table corpus, rule `columns`: title is missing" in message
    assert "table corpus, rule `columns`: factual is one column too many" in message
    assert f"table facts, rule `readable`: {facts}" in message


def test_a_missing_table_is_no_pass(workspace):
    shutil.rmtree(workspace.folder("honeypots", "dev"))
    assert "rule `single honeypots`: found 0, expected 1" in failure(workspace)
