import sys
from uuid import uuid4

import pytest

import synthweb


@pytest.fixture(scope="session")
def release(public):
    return synthweb.load(public)


@pytest.fixture
def own_agent(tmp_path, monkeypatch):
    """Writes a module whose function `answer` is the agent, and gives its name for --agent."""
    monkeypatch.setattr(sys, "path", list(sys.path))

    def write(source):
        path = tmp_path / f"agent_{uuid4().hex}.py"
        path.write_text(source, encoding="utf-8")
        return f"{path}:answer"

    return write
