"""A project's own content files, made by changing built-in ones."""

import yaml

from capping import WORLDS
from synthweb._build.content.files import CONTENT


def voice(**changes):
    return yaml.safe_dump(yaml.safe_load((CONTENT / "voices" / "wire.yaml").read_bytes()) | changes)


def tradition(**changes):
    return yaml.safe_dump(yaml.safe_load((CONTENT / "traditions" / "nordic.yaml").read_bytes()) | changes)


def lighthouse(old, new):
    text = (CONTENT / "fields/infrastructure/minor/lighthouse.yaml").read_text(encoding="utf-8")
    assert old in text
    return text.replace(old, new)


def project_with(root, files, worlds=WORLDS):
    (root / "params.yaml").write_text(f"{worlds}content: [own]\n")
    for name, text in files.items():
        (root / "own" / name).parent.mkdir(parents=True, exist_ok=True)
        (root / "own" / name).write_text(text, encoding="utf-8")


VOICE, TRADITION, MINOR = "voices/mine.yaml", "traditions/mine.yaml", "fields/space/minor/mine.yaml"
