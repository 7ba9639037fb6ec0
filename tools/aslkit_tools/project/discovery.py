"""Decides which specification a command works on."""

from __future__ import annotations

from pathlib import Path

from aslkit import Source
from aslkit.inspection import Note
from aslkit_tools.project.layouts import SETTINGS_FILE, input_folders, layout_of, markers
from aslkit_tools.project.problems import ProblemCode, SpecificationError
from aslkit_tools.project.settings import Settings
from aslkit_tools.project.specification import Specification
from aslkit_tools.project.tree import Folder, Tree
from aslkit_tools.shipped import bundled_root


def find(root: Path | None, settings: Path | None = None) -> Specification:
    """The specification at `root`; without one, the nearest enclosing one, else the bundled one."""
    if root is None:
        root = enclosing(_current_folder()) or bundled_root()
    root = root.resolve()
    if not _is_root(root):
        raise _no_specification(root)
    tree = Folder(root)
    chosen = own_settings(tree) if settings is None else _settings_from(settings)
    return Specification(root, layout_of(tree), chosen, tree, settings)


def _current_folder() -> Path:
    try:
        return Path.cwd()
    except OSError as error:
        message = f"cannot look for a specification from the current folder: {error.strerror}"
        raise SpecificationError.of(ProblemCode.NO_SPECIFICATION, message) from None


def enclosing(start: Path) -> Path | None:
    return next((folder for folder in (start, *start.parents) if _is_root(folder)), None)


def is_specification_file(path: Path) -> bool:
    """Whether it lies in a folder from which the specification around it is read."""
    root = enclosing(path.parent)
    return root is not None and any(path.is_relative_to(root / name) for name in input_folders())


def _is_root(folder: Path) -> bool:
    return any(map(Folder(folder).exists, markers()))


def _no_specification(root: Path) -> SpecificationError:
    if not root.exists():
        return SpecificationError.of(ProblemCode.NO_SPECIFICATION, f"there is no folder {root}")
    outer = enclosing(root)
    advice = f"the one around it is at {outer}" if outer else "`aslkit init DIR` starts one"
    message = f"{root} is not a specification: it has neither {' nor '.join(markers())}"
    return SpecificationError.of(ProblemCode.NO_SPECIFICATION, message, None, Note(advice))


def own_settings(tree: Tree) -> Settings:
    if not tree.exists(SETTINGS_FILE):
        return Settings()
    return settings_in(Source(SETTINGS_FILE, tree.text(SETTINGS_FILE)))


def _settings_from(path: Path) -> Settings:
    try:
        return settings_in(Source.decode(str(path), path.read_bytes()))
    except OSError as error:
        message = f"cannot read the settings {path}: {error.strerror}"
        raise SpecificationError.of(ProblemCode.UNREADABLE_FILE, message) from None


def settings_in(source: Source) -> Settings:
    from aslkit_tools.project.settings_file import parse_settings  # Importing yaml is slow.

    return parse_settings(source.name, source.text)
