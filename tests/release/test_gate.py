import shutil

import pytest

from building import TINY
from synthweb import SynthwebError
from synthweb._format.records import TABLES

pytestmark = pytest.mark.slow


def append(column, words, index=0):
    def change(rows):
        rows[index][column] += f" {words}"
        return rows[index]

    return change


def test_the_tiers_follow_the_table_of_splits(original):
    held = {name: set(world["tables"]) for name, world in original.public.manifest["worlds"].items()}
    assert held == {"train": set(TABLES), "dev": set(TABLES), "test": {"corpus", "queries"}}
    assert all(set(world["tables"]) == set(TABLES) for world in original.gated.manifest["worlds"].values())
    for world, tables in held.items():
        for table in tables:
            assert original.public.rows(table, world) == original.gated.rows(table, world)


def test_each_table_and_candidate_has_a_ruling(original):
    rulings = {row["subject_id"]: (row["rule"], row["tier"]) for row in original.gated.rows("rulings")}
    assert rulings["table:test:corpus"] == ("on-allow-list", "public")
    assert rulings["table:test:answers"] == rulings["table:restricted:corpus"] == ("off-allow-list", "gated")
    for row in original.gated.rows("verdicts"):
        is_public = row["world"] in ("train", "dev") or (row["world"], row["verdict"]) == ("test", "keep")
        assert rulings[row["query_id"]][1] == ("public" if is_public else "gated")


@pytest.mark.parametrize(
    ("world", "words", "rule"),
    [
        ("dev", "The vaccine works.", "sensitive-subject"),
        ("test", "See news.com today.", "real-domain"),
        ("restricted", "Elon Musk agreed.", "real-name"),
        ("train", "Ring 202-555-0143.", "contact-details"),
    ],
)
def test_a_hit_on_a_standing_article_stops_the_build(project, world, words, rule):
    project.configure(worlds={world: TINY["worlds"][world]})
    page = project.edit("corpus", world, append("text", words, 7))
    shutil.rmtree(project.root / "data" / "gate")
    with pytest.raises(SynthwebError, match=f"corpus row {page['article_id']}: {rule}"):
        project.run("gate")
    assert not (project.root / "data" / "gate").exists()


def test_a_sensitive_field_in_an_open_split_stops_the_build(project):
    project.edit("topics", "train", lambda rows: rows[0].update(sensitive=True))
    with pytest.raises(SynthwebError, match="sensitive-field"):
        project.run("gate")


def test_nested_text_is_screened_and_allow_phrases_lets_it_pass(project):
    project.edit("topics", "train", lambda rows: rows[0]["entities"][0].update(name="Jack London"))
    with pytest.raises(SynthwebError, match=r"topics row .*: real-name \('London'\)"):
        project.run("gate")
    project.configure(gate={"allow_phrases": ["Jack London"]})
    project.run("gate")


def test_a_hit_on_a_question_or_honeypot_withholds_all_of_it(project, original, cli):
    first = project.edit("honeypots", "dev", append("text", "So says NASA."))["query_id"]
    second = project.edit("queries", "test", append("question", "Ask desk@paper.example"))["query_id"]
    third = next(row["query_id"] for row in original.gated.rows("queries", "dev") if row["query_id"] != first)

    def reply(rows):
        row = next(row for row in rows if row["query_id"] == third)
        row["trials"] = [{"reply": "Try Google.", "outcome": "abstained"}]

    project.edit("verdicts", "dev", reply)
    project.run("gate", "release")

    public = str([project.public.rows(table) for table in TABLES])
    honeypots = [row["article_id"] for row in project.gated.rows("honeypots") if row["query_id"] == first]
    assert [each for each in (first, second, *honeypots, "Try Google") if each in public] == []
    assert len(project.public.rows("queries")) == len(original.public.rows("queries")) - 2
    assert third in str(project.public.rows("answers"))
    rulings = {
        (row["subject_id"], row["rule"]) for row in project.gated.rows("rulings") if row["tier"] == "gated"
    }
    assert {(first, "real-name"), (second, "contact-details"), (f"verdict:{third}", "real-name")} <= rulings
    assert cli("verify", project.public).code == 0
    assert f"dev question {first}: public -> gated" in cli("diff", original.gated, project.gated).out


def test_what_the_allow_list_does_not_name_is_gated(project, original, cli):
    project.configure(
        gate={"public": {"dev": ["corpus", "queries", "answers"]}, "deny_phrases": ["Zyxwv Ltd"]}
    )
    project.run("gate", "release")
    assert {path.relative_to(project.public).as_posix() for path in project.public.folder.glob("*/*")} == {
        f"{table}/dev-00000.parquet" for table in ("corpus", "queries", "answers")
    }
    assert "Zyxwv" not in str(project.gated.manifest)
    assert cli("verify", project.public).code == 0
    assert "dev table qrels: public -> gated" in cli("diff", original.public, project.public).out


@pytest.mark.parametrize("policy", [{"restricted": ["corpus"]}, {"dev": ["corpse"]}])
def test_the_policy_cannot_open_restricted_or_name_no_table(project, policy):
    with pytest.raises(SynthwebError, match=r"gate\.public"):
        project.configure(gate={"public": policy})
