"""Where wordllama is not installed, pip fetches its wheel. Here pip's only source is a folder."""

import os
import zipfile

import pytest

from synthweb import SynthwebError
from synthweb._web.search import wordllama_files
from synthweb._web.search.embedding import WordLlama

pytest.importorskip("pip")


@pytest.mark.slow
def test_the_files_are_fetched_once_and_checked(tmp_path, monkeypatch):
    def offer(files):
        with zipfile.ZipFile(wheel, "w") as archive:
            for name, content in zip(wordllama_files._FILES, files, strict=True):
                archive.writestr(f"wordllama/{name}", content)
            about = "wordllama-0.4.0.post1.dist-info"
            archive.writestr(
                f"{about}/METADATA", "Metadata-Version: 2.1\nName: wordllama\nVersion: 0.4.0.post1\n"
            )
            archive.writestr(f"{about}/WHEEL", "Wheel-Version: 1.0\n")

    wheel = tmp_path / "wordllama-0.4.0.post1-cp311-cp311-manylinux2014_x86_64.whl"
    weights, tokenizer = wordllama_files.model_files()
    monkeypatch.setattr(wordllama_files, "find_spec", lambda _: None)
    offline = {"PIP_NO_INDEX": "1", "PIP_FIND_LINKS": tmp_path, "PIP_CONFIG_FILE": os.devnull}
    for name, value in (offline | {"SYNTHWEB_CACHE": tmp_path / "cache"}).items():
        monkeypatch.setenv(name, str(value))

    offer([weights, tokenizer + b" "])
    with pytest.raises(SynthwebError, match=r"not the expected ones.*pip download wordllama"):
        WordLlama()
    offer([weights, tokenizer])
    assert WordLlama().identity == "wordllama-4d243a4b2daee658"
    wheel.unlink()
    assert wordllama_files.model_files() == [weights, tokenizer]
