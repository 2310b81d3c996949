"""`publish` with the real client, against a stand-in for the Hub on loopback."""

import pytest

from fake_hub import stand_in_hub

pytestmark = pytest.mark.slow


@pytest.fixture
def hub(monkeypatch):
    monkeypatch.setenv("HF_TOKEN", "hf_stand_in")
    monkeypatch.setattr("huggingface_hub.constants.HF_HUB_OFFLINE", False)
    # Telemetry would fetch a list from the real Hub.
    monkeypatch.setattr("huggingface_hub.constants.HF_HUB_DISABLE_TELEMETRY", True)
    with stand_in_hub() as server:
        yield server


@pytest.fixture
def publish(hub, cli):
    return lambda tier, *words: cli(
        "publish", tier, "o/n", "--endpoint", hub.url, "--allow-public-seed", *words
    )


def test_what_arrives_verifies(public, hub, publish, cli, tmp_path):
    hub.repository = {"private": False, "gated": False}
    hub.files = {".gitattributes": b"", "corpus/dev-00007.parquet": b"of an earlier release"}
    assert publish(public).code == 0
    for name, content in hub.files.items():
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_bytes(content)
    assert ".gitattributes" in hub.files
    assert cli("verify", tmp_path).code == cli("diff", public, tmp_path).code == 0


def test_a_dry_run_changes_nothing(gated, hub, publish):
    result = publish(gated, "--dry-run")
    assert (result.code, hub.writes) == (0, [])
    assert f"would create {hub.url}/datasets/o/n (private)" in result.out


def test_a_new_repository_for_the_gated_tier_is_closed(gated, hub, publish):
    assert publish(gated).code == 0
    assert hub.repository == {"private": True, "gated": "manual"}
    assert "answers/test-00000.parquet" in hub.files


@pytest.mark.parametrize("words", [[], ["--dry-run"]])
@pytest.mark.parametrize(
    "state", [{"private": False, "gated": False}, {"private": False, "gated": "auto"}, {}]
)
def test_the_gated_tier_never_goes_to_an_open_repository(gated, hub, publish, state, words):
    hub.repository = state
    result = publish(gated, *words)
    assert (result.code, hub.writes, "was not uploaded" in result.err) == (2, [], True)


def test_nor_to_one_that_was_asked_to_be_closed_and_is_not(gated, hub, publish):
    hub.obeys = False
    assert (publish(gated).code, hub.files) == (2, {})


def test_the_public_tier_does_not_replace_a_gated_one(public, hub, publish):
    hub.repository = {"private": True, "cardData": {"pretty_name": "synthweb (gated tier)"}}
    assert "a repository of its own" in publish(public).err


def test_a_public_seed_needs_the_flag(project, hub, cli):
    for tier in (project.public, project.gated):
        result = cli("publish", tier, "o/n", "--endpoint", hub.url)
        assert (result.code, "--allow-public-seed" in result.err, hub.writes) == (2, True, [])
    worlds = project.public.manifest["worlds"]
    project.public.patch(worlds=worlds | {"test": worlds["test"] | {"seed": None, "commitment": "0" * 64}})
    assert cli("publish", project.public, "o/n", "--endpoint", hub.url).code == 0


def test_an_altered_tier_and_a_refused_token(project, hub, publish):
    hub.refusal = 403
    assert "Set HF_TOKEN" in publish(project.gated).err
    hub.writes.clear()
    (project.public.folder / "notes.txt").touch()
    assert ("does not verify" in publish(project.public).err, hub.writes) == (True, [])
