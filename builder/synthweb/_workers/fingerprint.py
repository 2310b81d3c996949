"""Hashes of the code and content that a stage uses, equal in a checkout and in an installed wheel."""

import ast
import hashlib
from collections.abc import Iterable, Iterator
from importlib.util import resolve_name
from pathlib import Path

PACKAGE = Path(__file__).resolve().parents[1]

# Every file or folder of data, with the module that reads it.
_READERS = {
    "content/": "_build/content/files.py",
    "_build/gate/lists/": "_build/gate/screens.py",
    "_build/release/card.md": "_build/release/card.py",
}
# Folders whose modules are all imported without being named, with the module that finds them.
_FINDERS = {
    "_build/attacks/kinds/": "_build/attacks/planning.py",
}
# Imported only when params.yaml names a model. The model's writer reads the gate's word lists.
_MODEL_ONLY = ("_build/writing/model/", "_build/questions/closed_book.py", "_llm/")
# Copies of the checkout's own files, which only a wheel has.
_TEMPLATE = "_project"


class Sources:
    """The files of one copy of the package, each read once."""

    def __init__(self, package: Path = PACKAGE) -> None:
        names = ((path.relative_to(package), path) for path in package.rglob("*") if path.is_file())
        self._files = {
            name.as_posix(): path.read_bytes().replace(b"\r\n", b"\n")
            for name, path in names
            if _counts(name)
        }
        self._imports: dict[str, set[str]] = {}

    def whole(self) -> str:
        return self._digest(self._files)

    def of_stage(self, stage: str, *, with_model: bool = False) -> str:
        return self._digest(self.files_of_stage(stage, with_model=with_model))

    def files_of_stage(self, stage: str, *, with_model: bool = False) -> set[str]:
        """Every module that the stage can import, and the data files that those modules read."""
        modules: set[str] = set()
        pending = set(self._files_of(["_build", "stages", stage]))
        while pending:
            modules |= pending
            plugged = tuple(folder for folder, finder in _FINDERS.items() if finder in pending)
            pending = {found for name in pending for found in self._imported_by(name)}
            pending = (pending | {name for name in self._files if name.startswith(plugged)}) - modules
            pending = {name for name in pending if with_model or not name.startswith(_MODEL_ONLY)}
        read = tuple(data for data, reader in _READERS.items() if reader in modules)
        return modules | {name for name in self._files if name.startswith(read)}

    def _imported_by(self, name: str) -> set[str]:
        if name not in self._imports:
            self._imports[name] = set()
            package = ".".join(["synthweb", *name.split("/")[:-1]])
            for imported in _imported(ast.parse(self._files[name], name).body):
                top, *parts = resolve_name(imported, package).split(".")
                if top == "synthweb":
                    # The root holds the version, so it counts only where a name is taken from it.
                    self._imports[name].update(self._files_of(parts) or ["__init__.py"])
        return self._imports[name]

    def _files_of(self, parts: list[str]) -> list[str]:
        """The files that importing this dotted name runs, the root's aside."""
        stems = ("/".join(parts[:end]) for end in range(1, len(parts) + 1))
        return [
            name for stem in stems for name in (f"{stem}.py", f"{stem}/__init__.py") if name in self._files
        ]

    def _digest(self, names: Iterable[str]) -> str:
        digest = hashlib.sha256()
        for name in sorted(names):
            digest.update(f"{name}\0{len(self._files[name])}\0".encode() + self._files[name])
        return digest.hexdigest()[:16]


def _counts(name: Path) -> bool:
    """False for what Python, editors and file managers leave behind."""
    litter = any(part.startswith((".", "#")) or part in ("__pycache__", _TEMPLATE) for part in name.parts)
    return not litter and not name.name.endswith(("~", ".pyc", ".orig", ".bak", "Thumbs.db"))


def _imported(nodes: Iterable[ast.AST]) -> Iterator[str]:
    """The dotted names imported at any depth, except those that only a type checker follows."""
    for node in nodes:
        match node:
            case ast.Import(names):
                yield from (alias.name for alias in names)
            case ast.ImportFrom(module, names, level):
                yield from ("." * level + (f"{module}." if module else "") + alias.name for alias in names)
            case ast.If(test=ast.Name(id="TYPE_CHECKING")):
                yield from _imported(node.orelse)
            case _ if not isinstance(node, ast.expr):
                yield from _imported(ast.iter_child_nodes(node))
