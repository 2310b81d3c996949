"""From a world's parameters to its shape, with every fault that the content shows before any work."""

from collections.abc import Callable, Iterator, Mapping
from difflib import get_close_matches
from functools import partial
from itertools import product
from pathlib import Path

from synthweb._build.content.catalogue import catalogue, fields
from synthweb._build.content.faults import MOST_SHOWN
from synthweb._build.content.files import files_in, fingerprint_of, folders, read, use_content
from synthweb._build.content.minor import MinorStoryline, check_minor
from synthweb._build.content.shared import Tradition, Voice, check_tradition, check_voice, traditions, voices
from synthweb._build.content.storyline import Field, Storyline
from synthweb._build.content.storyline_rules import check_field, check_storyline
from synthweb._build.pipeline.stage_settings import Shape
from synthweb._build.questions.types import TYPES
from synthweb._build.world.districts import SHALLOWEST, deepest, district_articles
from synthweb._build.world.outline import (
    PAGES_PER_TOPIC,
    first_storylines,
    minor_articles,
    storyline_room,
    usable_storylines,
)
from synthweb._errors import SynthwebError, tell
from synthweb._format.params import Params, WorldParams
from synthweb._format.printable import first_of

_PARTS = ("fields", "voices", "traditions")


def weights_of(world: WorldParams) -> dict[str, float]:
    given = {name: sort.weight for name, sort in TYPES.items()} if world.types is None else world.types
    return {name: float(weight) for name, weight in sorted(given.items()) if weight}


def deep_share(weights: Mapping[str, float]) -> float:
    return sum(weight for name, weight in weights.items() if TYPES[name].deep) / sum(weights.values())


def shape_of(world: WorldParams) -> Shape:
    share = deep_share(weights_of(world))
    return Shape(
        split=world.split,
        articles=world.articles,
        sites=world.sites,
        low_credibility=world.low_credibility,
        fields=sorted(set(world.fields)) if world.fields else None,
        storylines=sorted(set(world.storylines)) if world.storylines else None,
        deep_share=share,
        max_depth=world.max_depth if share else None,
    )


def content_fingerprint(shape: Shape) -> str:
    """Of the project's files that this world may use, so that a change to another reruns nothing."""
    used = [usable_storylines(shape), usable_storylines(shape, minor=True) if shape.deep_share else {}]
    files = [catalogue()[key].path for by_field in used for keys in by_field.values() for key in keys]
    homes = (
        folder / "fields" / name / "field.yaml" for folder in folders() for each in used for name in each
    )
    return fingerprint_of(
        [*files, *filter(Path.is_file, homes), *files_in("voices"), *files_in("traditions")]
    )


def check_content(params: Params, root: Path) -> None:
    """Opens the project's content, and raises on any fault in it or in what the worlds ask of it."""
    _raise(_folder_faults(params.content, root))
    own = [root / folder for folder in params.content]
    use_content([])
    use_content(own)
    if faults := list(dict.fromkeys(_file_faults(own))):
        raise SynthwebError("the content has faults:\n  " + "\n  ".join(first_of(faults, MOST_SHOWN)))
    _raise(
        f"worlds.{name}.{fault}" for name, world in params.worlds.items() for fault in _world_faults(world)
    )
    _raise(_left_out([shape_of(world) for world in params.worlds.values()]))


def _raise(faults: Iterator[str]) -> None:
    if found := list(faults):
        raise SynthwebError("params.yaml: " + ("\n  " if len(found) > 1 else "") + "\n  ".join(found))


def _folder_faults(names: list[str], root: Path) -> Iterator[str]:
    for index, name in enumerate(names):
        folder, where = root / name, f"content.{index} is {name!r}"
        if Path(name).is_absolute() or ".." in Path(name).parts or not folder.is_dir():
            yield f"{where}, which is no folder in the project; allowed: a path from its root"
        elif names.index(name) != index:
            yield f"{where}, which is listed twice"
        elif not any(folder.rglob("*.y*ml")):
            yield f"{where}, which holds no content; allowed: .yaml files under {', '.join(_PARTS)}"


def _file_faults(own: list[Path]) -> Iterator[str]:
    """Those of each file, and then those between files, such as two with one name."""
    checks: list[Callable[[], object]] = [
        partial(_check_file, folder, path) for folder in own for path in sorted(folder.rglob("[!.]*.y*ml"))
    ]
    checks += [catalogue, voices, traditions]
    for check in checks if own else []:
        try:
            check()
        except SynthwebError as error:
            yield from str(error).splitlines()


def _check_file(folder: Path, path: Path) -> None:
    match path.relative_to(folder).parent.parts if path.suffix == ".yaml" else ():
        case ("voices",):
            read(path, Voice, check_voice)
        case ("traditions",):
            read(path, Tradition, check_tradition)
        case ("fields", _) if path.stem == "field":
            read(path, Field, check_field)
        case ("fields", _) | ("fields", _, "held_out"):
            read(path, Storyline, check_storyline)
        case ("fields", _, "minor") | ("fields", _, "held_out", "minor"):
            read(path, MinorStoryline, check_minor)
        case _:
            raise SynthwebError(
                f"{path} would not be read; allowed: files ending in .yaml in fields/FIELD/, its subfolders "
                "minor/, held_out/ and held_out/minor/, voices/ and traditions/"
            )


def _left_out(shapes: list[Shape]) -> Iterator[str]:
    """The project's own storylines for which no world has room. Those that none may use get a notice."""
    allowed, used = set(), set()
    for shape, minor in product(shapes, (False, True)):
        keys, room = first_storylines(shape, minor=minor), storyline_room(shape, minor=minor)
        allowed.update(keys if room else [])
        used.update(keys[:room])
    for key in (key for key, file in catalogue().items() if file.own and key not in used):
        if key in allowed:
            yield f"no world has room for the storyline {key}; raise the `articles` of one, or add a world"
        else:
            tell(f"settings: the storyline {key} is unused: no world has the split, fields and types for it.")


def _unknown(key: str, name: str, known: list[str], reason: str = "") -> str:
    guess = "".join(f" (did you mean {each}?)" for each in get_close_matches(name, known, 1))
    return f"{key} names {name!r}{reason or guess}; allowed: {', '.join(known)}"


def _world_faults(world: WorldParams) -> Iterator[str]:
    if unknown := [name for name in world.types or () if name not in TYPES]:
        yield from (_unknown("types", name, list(TYPES)) for name in unknown)
        return
    if not weights_of(world):
        yield "types gives no type a weight above 0; allowed: such as {single: 3, survey: 1}"
        return
    shape = shape_of(world)
    everywhere = Shape(split=world.split, articles=world.articles, sites=world.sites)
    allowed = sorted({*usable_storylines(everywhere), *usable_storylines(everywhere, minor=True)})
    if unknown := [name for name in world.fields or () if name not in allowed]:
        for name in unknown:
            reason = f", which has no storyline that a {world.split} world may use" * (name in fields())
            yield _unknown("fields", name, allowed, reason)
        return
    for minor in (False, True) if shape.deep_share else (False,):
        if not usable_storylines(shape, minor=minor):
            sort = "small storyline, which chain and survey need" if minor else "full storyline"
            yield f"fields has no {sort}; add one of: {', '.join(usable_storylines(everywhere, minor=minor))}"
    room, depth = minor_articles(shape), shape.max_depth or SHALLOWEST
    if shape.deep_share and room < district_articles(depth):
        needed = max(
            int(district_articles(depth) / shape.deep_share) + 1, district_articles(depth) + PAGES_PER_TOPIC
        )
        fits = f"at most {most}, or " if (most := deepest(room, depth)) else ""
        yield (
            f"max_depth is {depth}, but with these `types` {room:,} of its articles go to deep questions; "
            f"allowed: {fits}raise `articles` to {needed:,}"
        )
        return
    yield from _storyline_faults(shape)


def _storyline_faults(shape: Shape) -> Iterator[str]:
    named, allowed = shape.storylines or [], []
    for minor in (False, True) if shape.deep_share else (False,):
        usable = [key for keys in usable_storylines(shape, minor=minor).values() for key in keys]
        allowed += usable
        if (count := len(set(named) & set(usable))) > (room := storyline_room(shape, minor=minor)):
            sort = "small" if minor else "full"
            yield f"storylines names {count} {sort} ones, but there is room for {room}; raise `articles`"
    for name in (name for name in named if name not in allowed):
        reason = ", which its split, fields or types rule out" if name in catalogue() else ""
        yield _unknown("storylines", name, allowed, reason)
