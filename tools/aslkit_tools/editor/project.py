"""Keeps the diagnostics of one specification, or one loose program, up to date as it is edited."""

from __future__ import annotations

import asyncio
import gc
import shlex
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

import attrs
from lsprotocol import types as lsp

from aslkit import Diagnostic
from aslkit.inspection import render, whole_declarations
from aslkit_tools import trace
from aslkit_tools.editor import background
from aslkit_tools.editor.client import Client
from aslkit_tools.editor.diagnostics import Report, quick_check, report
from aslkit_tools.editor.files import File
from aslkit_tools.editor.saved import Saved
from aslkit_tools.editor.view import View
from aslkit_tools.project import SpecificationError, generator, trust
from aslkit_tools.project.problems import ProblemCode

_PAUSE_SECONDS = 0.1
"""In typing, before each step that takes longer than a keystroke."""


class Project:
    """Only the event loop's thread may use it."""

    def __init__(self, client: Client, saved: Saved) -> None:
        self.saved = saved
        self.buffers: dict[str, File] = {}
        self.graph: trace.Graph | None = None
        self._client = client
        self._view: View | None = None
        self._stamp = saved.stamp()
        self._reports: dict[str, Report] = {}
        self._published: dict[Path, lsp.PublishDiagnosticsParams] = {}
        self._sound: dict[str, str] = {}
        """The key of each test when it was last found to have no diagnostics."""
        self._is_indexed = self._has_offered_trust = False
        self._linked, self._traced, self._checked = (asyncio.Event() for _ in range(3))
        self._awaited = asyncio.Event()
        self._refreshing = client.start(self._refresh(None))

    # ---- Changes ----

    def change(self, name: str, file: File | None) -> None:
        """The file has been opened or edited, or with None closed."""
        if file and name in self.buffers:
            self._reports.pop("run", None)
        elif file:
            self._published.pop(file.path, None)  # The editor may have dropped them.
        if file:
            self.buffers[name] = file
        else:
            del self.buffers[name]
        self._restart(file)

    async def rescan(self) -> None:
        stamp = await background.run(self.saved.stamp)
        if stamp != self._stamp:
            self._stamp, self.saved = stamp, self.saved.again()
            self._restart(None)

    def close(self) -> None:
        self._refreshing.cancel()
        self._reports.clear()
        self._publish()
        for event in (self._linked, self._traced, self._checked):
            event.set()

    def _restart(self, edited: File | None) -> None:
        self._refreshing.cancel()
        self._linked.clear()
        self._checked.clear()
        self._awaited.clear()
        self._refreshing = self._client.start(self._refresh(edited))

    # ---- What requests wait for ----

    async def view(self, *, is_exact: bool = False) -> View | None:
        """Unless it is exact, its model may lag an edit behind. None if it cannot be read."""
        while (is_exact or self._view is None) and not self._linked.is_set():
            await self._linked.wait()
        if is_exact and self._view and self._view.saved is not self.saved:
            return None
        return self._view and attrs.evolve(self._view, buffers=dict(self.buffers))

    async def traced(self) -> trace.Graph | None:
        await self._traced.wait()
        return self.graph

    async def checked(self) -> None:
        await self.rescan()
        while not self._checked.is_set():
            self._awaited.set()
            await self._checked.wait()

    # ---- Checking ----

    async def _refresh(self, edited: File | None) -> None:
        """The soonest needed comes first, since the next edit cancels the rest."""
        view = None
        try:
            if edited and self._view:
                await self._check_edit(edited)
            if self._view:
                await self._pause()
            view = await self._link()
            await self._check_open_files(view)
            if view.spec:
                await self._pause()
                await self._trace(view)
                await self._show("tests", view, lambda: self._check_tests(view))
        except SpecificationError as error:
            self._client.say_once(_in_words(error.diagnostics[0]), lsp.MessageType.Error)
        finally:
            if self._refreshing is asyncio.current_task():
                for event in (self._linked, self._traced, self._checked):
                    event.set()
        if view and view.spec and not self._is_indexed:
            await background.run(lambda: _index(view))
            self._is_indexed = True
            # What is left lasts, and a full collection that visited it would hold up requests.
            gc.freeze()

    async def _pause(self) -> None:
        with suppress(TimeoutError):
            async with asyncio.timeout(_PAUSE_SECONDS):
                await self._awaited.wait()

    async def _check_edit(self, file: File) -> None:
        view = await self.view()
        assert view is not None

        def check() -> Report | None:
            is_in_model = view.is_in_model(file)
            found = quick_check(view, file) if is_in_model else _own_errors(view, file)
            return None if found is None else report(view, found)

        if (found := await background.run(check, is_urgent=True)) is not None:
            for each in (self._reports.get(step, {}) for step in ("model", "open", "tests")):
                each.pop(file.path, None)
            self._reports.setdefault("open", {})[file.path] = found.get(file.path, [])
            self._publish(only=file.path)

    async def _link(self) -> View:
        saved, buffers, earlier = self.saved, dict(self.buffers), self._view

        def link() -> View:
            gc.collect()  # Freeing many old models at once would hold up a request.
            return View.take(saved, buffers, earlier)

        linking = background.run(link)
        if earlier or not saved.root:
            view = await linking
        else:
            async with self._client.progress("Checking the model"):
                view = await linking
        self._view = view
        self._linked.set()
        for problem in view.generated.problems:
            if problem.code != ProblemCode.NO_CONSENT:
                self._client.say_once(_in_words(problem))
            elif not self._has_offered_trust:
                self._has_offered_trust = True
                self._client.start(self._offer_trust())
        return view

    async def _check_open_files(self, view: View) -> None:
        def check() -> tuple[Report, Report]:
            outer = [file for file in view.buffers.values() if not view.is_in_model(file)]
            found = [each for file in outer for each in _own_errors(view, file)]
            return report(view, view.model.diagnostics), report(view, found)

        self._reports["model"], self._reports["open"] = await background.run(check)
        for file in view.buffers.values():
            self._reports.get("tests", {}).pop(file.path, None)
        if view.model.has_errors:
            self._reports.pop("tests", None)
        self._publish()

    async def _trace(self, view: View) -> None:
        spec = view.spec
        assert spec is not None
        traced = await background.run(lambda: trace.analyse(spec))
        self.graph = traced.graph
        self._traced.set()
        findings = [finding.diagnostic for finding in traced.findings if not finding.waiver]
        await self._show("trace", view, lambda: findings, source="aslkit trace")

    def _check_tests(self, view: View) -> list[Diagnostic]:
        """The closed ones. As in `check --tests`, they wait until the model has no errors."""
        found: list[Diagnostic] = []
        for file in () if view.model.has_errors else view.outer_files():
            if file.name not in view.buffers:
                key = view.base_of(file).key_of_extension(view.extension(file))
                if self._sound.get(file.name) == key:
                    continue
                if own := _own_errors(view, file):
                    found += own
                else:
                    self._sound[file.name] = key
        return found

    async def _offer_trust(self) -> None:
        spec = self.saved.spec
        assert spec is not None
        message = (
            f"Part of this model is printed by {generator.SCRIPT}, the specification's own code, "
            "which runs only with your consent. Until then, names that it may declare are not "
            f"checked. To allow it, run: aslkit trust --spec {shlex.quote(str(spec.root))}"
        )
        if await self._client.offer(message, "Trust this folder"):
            try:
                trust.grant(spec)
            except SpecificationError as error:
                self._client.say(_in_words(error.diagnostics[0]), lsp.MessageType.Error)
            await self.rescan()

    # ---- Publishing ----

    def show_failures(self, failures: Report) -> None:
        """They stay until the next run, or the next edit."""
        self._reports["run"] = failures
        self._publish()

    async def _show(
        self,
        step: str,
        view: View,
        find: Callable[[], list[Diagnostic]],
        source: str = "aslkit",
    ) -> None:
        self._reports[step] = await background.run(lambda: report(view, find(), source))
        self._publish()

    def _publish(self, only: Path | None = None) -> None:
        """Each version of an open file gets an answer, even if that is the same as the last."""
        opened, reports = (
            {file.path: file for file in self.buffers.values()},
            self._reports.values(),
        )
        every = {*opened, *self._published, *(path for each in reports for path in each)}
        for path in [only] if only else sorted(every):
            found = list({repr(d): d for each in reports for d in each.get(path, ())}.values())
            file, last = opened.get(path), self._published.pop(path, None)
            uri = file.uri if file else last.uri if last else path.as_uri()
            news = lsp.PublishDiagnosticsParams(uri, found, file.version if file else None)
            if news != last:
                self._client.publish(news)
            if found or file:
                self._published[path] = news


def _own_errors(view: View, file: File) -> list[Diagnostic]:
    """With its warnings, for a file outside the model."""
    found = view.analysis_of(file).diagnostics
    return [each for each in found if each not in view.model.diagnostics]


def _index(view: View) -> None:
    """Fills the cache, so that the first search for references need check nothing."""
    for file in (*view.model_files, *view.outer_files()):
        base, extension = view.base_of(file), view.extension(file)
        for declared in whole_declarations(file.declared)[: 1 if extension else None]:
            background.checkpoint()
            next(base.occurrences(declared, extension), None)


def _in_words(problem: Diagnostic) -> str:
    return "\n".join([render(problem, "gnu"), *(note.message for note in problem.notes)])
