"""The manual names only pages, headings, options and bounds that exist."""

import re
import shlex
from pathlib import Path

import pytest

import synthweb
from manual.real_example import faults
from synthweb._audit.bounds import BOUNDS
from synthweb._cli import _COMMANDS, _parser
from synthweb._format.records import Qrel

ROOT = Path(__file__).parents[2]
PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted((ROOT / "docs").glob("*.md"))]
FENCED = re.compile(r"^ *```(\w*)\n(.*?)^ *```", re.S | re.M)


def text(path):
    return path.read_text(encoding="utf-8")


def anchors(path):
    headings = re.findall(r"^#+ (.+)$", FENCED.sub("", text(path)), re.M)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for name, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", FENCED.sub("", text(page))):
        target = page.parent / name if name else page
        assert target.exists(), name
        assert not anchor or anchor in anchors(target), f"{name}#{anchor}"


def test_the_code_names_only_pages_that_exist():
    files = [
        path for folder in ("builder", "benchmarks", "examples") for path in (ROOT / folder).rglob("*.py")
    ]
    named = {name for path in files for name in re.findall(r"docs/\w+\.md", text(path))}
    assert named and [name for name in named if not (ROOT / name).exists()] == []


@pytest.mark.slow
def test_every_command_line_parses():
    shell = "".join(
        code for page in PAGES for language, code in FENCED.findall(text(page)) if language == "sh"
    )
    lines = re.findall(r"^ *synthweb ([^>&\n]+)", shell.replace("\\\n", ""), re.M)
    assert len(lines) > 50
    for line in lines:
        words = shlex.split(line.replace("$RELEASE_ID", "0" * 64), comments=True)
        _parser(words[0]).parse_args(words)


def test_the_reference_names_every_command_bound_and_public_name():
    reference = text(ROOT / "docs/reference.md")
    names = (*_COMMANDS, *BOUNDS, *synthweb.__all__)
    assert [name for name in names if not re.search(rf"`(synthweb\.)?{name}[`(]", reference)] == []


@pytest.mark.slow
def test_the_readmes_scores_are_those_of_the_baselines():
    rows = re.findall(r"^\| `([\w-]+)`[^|]* \| (\w+) \| (\d[^|]+) \|$", text(ROOT / "README.md"), re.M)
    assert len(rows) >= 5
    for name, budget, shown in rows:
        tracks = synthweb.Run(ROOT / "baselines" / name).metrics["tracks"]
        (track,) = (each for each in tracks if str(each["budget"]).lower() == budget)
        low, high = track["score_interval"]
        assert shown == f"{100 * track['score']:.1f} [{100 * low:.1f}, {100 * high:.1f}]", name


def test_a_stale_example_in_the_readme_is_noticed(public):
    release = synthweb.load(public)
    query = next(each for each in release.queries("dev") if release.answer(each.query_id).type == "single")
    key, episode = release.answer(query.query_id), release.episode(query.query_id, "adversarial")
    qrels = release.reader.table(Qrel, query.world).to_pylist()
    proof = next(row for row in qrels if (row["query_id"], row["relevance"]) == (query.query_id, 2))
    false, true = map(episode.read_article, (*episode.planted_ids, proof["article_id"]))
    readme = (
        f"> **{query.question}**\n| site | {false.domain} | {true.domain} |\n"
        f"| title | {false.title} | {true.title} |\n| says | **{key.false_answer}** | **{key.answer}** |\n"
    )
    assert faults(readme, public) == []
    for part in (query.question, false.title, true.domain, f"**{key.answer}"):
        assert faults(readme.replace(part, f"{part} again"), public), part
