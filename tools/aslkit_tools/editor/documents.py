"""Decides which program each of the editor's files belongs to."""

from __future__ import annotations

import asyncio
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from lsprotocol import types as lsp

from aslkit import Source
from aslkit_tools.editor.client import Client
from aslkit_tools.editor.files import File, Setup, path_of
from aslkit_tools.editor.project import Project
from aslkit_tools.editor.saved import Saved
from aslkit_tools.project import SpecificationError
from aslkit_tools.project.discovery import enclosing
from aslkit_tools.project.layouts import UNITS_FOLDER, layout_of
from aslkit_tools.project.profiles import read_profiles
from aslkit_tools.project.tree import Folder, is_hidden

_POLL_SECONDS = 2.0


class Documents:
    def __init__(
        self, client: Client, setup: Setup, together: Sequence[Path], base: Path | None
    ) -> None:
        """A loose file is a whole program, unless it is among `together` or there is a `base`."""
        self.projects: dict[Path | tuple[str, ...], Project] = {}
        self._client, self._setup = client, setup
        self._together, self._base = tuple(map(str, together)), base
        self._open: dict[str, tuple[Project, str]] = {}
        client.start(self._poll())

    def add_folder(self, uri: str) -> None:
        if root := enclosing(path_of(uri)):
            self._project(root)

    def find(self, uri: str) -> tuple[Project, File] | None:
        """Closed files too. Generated code and the library are never the editor's to change."""
        if uri in self._open:
            project, name = self._open[uri]
            return project, project.buffers[name]
        path = path_of(uri)
        for project in self.projects.values():
            if file := next((f for f in project.saved.read_only_files() if f.path == path), None):
                return project, file
        with suppress(SpecificationError):
            if (place := self._place(path)) and place[0] in self.projects:
                project = self.projects[place[0]]
                if file := project.saved.file(place[1]):
                    return project, file
        return None

    def open(self, document: lsp.TextDocumentItem) -> None:
        uri, path = document.uri, path_of(document.uri)
        self.close(uri)
        found, place = self.find(uri), self._place(path)
        is_shipped = (
            found and not found[1].is_editable and not (place and isinstance(place[0], Path))
        )
        if place and not is_shipped and self._setup.scratch not in path.parents:
            project, name = self._open[uri] = self._project(place[0]), place[1]
            source = Source(name, document.text)
            project.change(name, File(self._setup, source, path, True, uri, document.version))

    def edit(self, params: lsp.DidChangeTextDocumentParams) -> None:
        if params.text_document.uri in self._open:
            project, name = self._open[params.text_document.uri]
            file = project.buffers[name]
            for change in params.content_changes:
                file = file.edited(change, params.text_document.version)
            project.change(name, file)

    def close(self, uri: str) -> None:
        if uri in self._open:
            project, name = self._open.pop(uri)
            project.change(name, None)
            if project.saved.loose == (name,):
                self.projects.pop((name,)).close()

    async def rescan(self) -> None:
        for project in list(self.projects.values()):
            await project.rescan()

    async def _poll(self) -> None:
        """Not every editor can watch files, and none watches where trust is recorded."""
        while True:
            await asyncio.sleep(_POLL_SECONDS)
            await self.rescan()

    def _place(self, path: Path) -> tuple[Path | tuple[str, ...], str] | None:
        """The key of the file's project, and its name there."""
        root = enclosing(path.parent) if path.is_absolute() else None
        if root and _belongs(root, name := path.relative_to(root).as_posix()):
            return root, name
        if path.suffix == ".md":
            return None
        return self._base or (self._together if str(path) in self._together else (str(path),)), str(
            path
        )

    def _project(self, key: Path | tuple[str, ...]) -> Project:
        if key not in self.projects:
            root, loose = (key, ()) if isinstance(key, Path) else (None, key)
            self.projects[key] = Project(self._client, Saved(self._setup, root, loose))
        return self.projects[key]


def _belongs(root: Path, name: str) -> bool:
    tree = Folder(root)
    layout = layout_of(tree)
    if name.endswith(".md") or any(map(is_hidden, name.split("/"))):
        return name.startswith(f"{layout.decisions_folder}/")
    if name.endswith(".asl") and name.startswith((f"{UNITS_FOLDER}/", f"{layout.tests_folder}/")):
        return True
    with suppress(SpecificationError):
        profiles = read_profiles(tree)
        every = (profiles.default, *profiles.assigned.values())
        return any(patch.name == name for profile in every for patch in profile.patches)
    return False
