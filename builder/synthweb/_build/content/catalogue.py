"""Which fields and storylines there are. A storyline's folder says what it is for.

In `fields/FIELD/`, a file is a full storyline and a file in `minor/` a small one. Those under `held_out/` and
`held_out/minor/` are used by test worlds alone. `directory/` has the people, firms and places that minor
topics share.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import product
from pathlib import Path

from synthweb._build.content.files import CONTENT, files_in, folders, forgetful, read
from synthweb._build.content.minor import LINKS, MinorStoryline, Theme, check_listed, check_minor
from synthweb._build.content.storyline import Field, Relation, Storyline
from synthweb._build.content.storyline_rules import check_field, check_storyline
from synthweb._errors import SynthwebError

_DIRECTORY = "directory"


@dataclass(frozen=True)
class StorylineFile:
    path: Path
    field: str
    minor: bool
    held_out: bool

    @property
    def own(self) -> bool:
        """Whether it is the project's."""
        return not self.path.is_relative_to(CONTENT)


@forgetful
def fields() -> dict[str, Field]:
    """The fields of knowledge, by the name of their folder. A project may add storylines to any."""
    homes: dict[str, Path] = {}
    for folder in folders():
        for path in folder.glob("fields/[!.]*/"):
            homes.setdefault(path.name, path)
    for path in homes.values():
        if not (path / "field.yaml").is_file():
            raise SynthwebError(f"{path} is a new field, and needs a field.yaml with `name` and `sensitive`")
    return {name: read(homes[name] / "field.yaml", Field, check_field) for name in sorted(homes)}


@forgetful
def catalogue() -> dict[str, StorylineFile]:
    """By key, which is FIELD/NAME."""
    found: dict[str, StorylineFile] = {}
    for field, held_out, minor in product(fields(), (False, True), (False, True)):
        for path in files_in(f"fields/{field}" + "/held_out" * held_out + "/minor" * minor):
            entry = StorylineFile(path, field, minor, held_out)
            if path.stem != "field" and (other := found.setdefault(f"{field}/{path.stem}", entry)) != entry:
                raise SynthwebError(f"{path} has the name of {other.path}; rename it")
    for kind, held_out in product(LINKS, (False, True)):
        key = directory_key(kind, held_out)
        found[key] = StorylineFile(CONTENT / f"{key}.yaml", _DIRECTORY, True, held_out)
    return dict(sorted(found.items()))


def directory_key(kind: str, held_out: bool) -> str:
    return f"{'held_out/' * held_out}{_DIRECTORY}/{kind}"


def storyline_keys(field: str, *, minor: bool = False, held_out: bool = False) -> list[str]:
    wanted = (field, minor, held_out)
    return [key for key, file in catalogue().items() if (file.field, file.minor, file.held_out) == wanted]


def field_of(key: str) -> Field:
    return fields().get(catalogue()[key].field) or Field(name="Directory", sensitive=False)


def check_storylines(keys: Iterable[str]) -> None:
    for file in (catalogue()[key] for key in sorted(keys)):
        if file.minor:
            read(file.path, MinorStoryline, check_listed if file.field == _DIRECTORY else check_minor)
        else:
            read(file.path, Storyline, check_storyline)


@forgetful
def storyline(key: str) -> Storyline:
    """Typed, but not checked against the rules: `settings` checks a project's, and a test the package's."""
    return read(catalogue()[key].path, Storyline)


@forgetful
def minor_storyline(key: str) -> MinorStoryline:
    return read(catalogue()[key].path, MinorStoryline)


@forgetful
def themes(held_out: bool) -> dict[str, Theme]:
    return read(CONTENT / ("held_out/themes.yaml" if held_out else "themes.yaml"), dict[str, Theme])


@forgetful
def themes_of(key: str) -> list[tuple[Theme | MinorStoryline, dict[str, list[str]]]]:
    """A small storyline's own and those that suit it, each with the words for its slots."""
    story, file = minor_storyline(key), catalogue()[key]
    sort = file.path.stem if file.field == _DIRECTORY else "member"
    shared = [theme for theme in themes(file.held_out).values() if story.words and sort in theme.suits]

    def used(theme: Theme) -> dict[str, list[str]]:
        text = " ".join([*theme.headlines, *theme.leads, *theme.passages])
        return {slot: words for slot, words in (story.words | theme.words).items() if f"{{{slot}}}" in text}

    return [(story, {}), *((theme, used(theme)) for theme in shared)]


@forgetful
def relation_of(storyline_key: str, key: str) -> Relation:
    minor = catalogue()[storyline_key].minor
    return (minor_storyline(storyline_key) if minor else storyline(storyline_key)).relation(key)
