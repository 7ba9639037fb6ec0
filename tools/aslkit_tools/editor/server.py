"""Speaks the Language Server Protocol on stdin and stdout."""

from __future__ import annotations

import asyncio
import gc
import logging
import sys
import tempfile
from collections.abc import Awaitable, Callable, Sequence
from contextlib import redirect_stdout
from functools import partial
from pathlib import Path
from threading import Event
from typing import Any, BinaryIO, NamedTuple

from lsprotocol import types as lsp
from pygls.exceptions import FeatureRequestError, JsonRpcException
from pygls.io_ import run_async
from pygls.lsp.server import LanguageServer
from pygls.protocol import LanguageServerProtocol, lsp_method

from aslkit import Cache, __version__
from aslkit.inspection import Analyser, limits
from aslkit_tools.editor import background, diagnostics, ids, lenses
from aslkit_tools.editor.client import Client
from aslkit_tools.editor.documents import Documents
from aslkit_tools.editor.files import Setup
from aslkit_tools.editor.requests import ANSWERS, EXACT, Query, workspace_symbols
from aslkit_tools.errors import CommandError, describe_bug, wants_tracebacks
from aslkit_tools.project import SpecificationError
from aslkit_tools.results.runs import Result

CHECK_COMMAND = "aslkit.check"
"""Looks for changes on disk, and answers once every diagnostic has been published."""


def serve(together: Sequence[Path], base: Path | None) -> None:
    """Until the editor says to exit, or closes the input. See `Documents` for the arguments."""
    if not wants_tracebacks():
        logging.getLogger("pygls").addHandler(logging.NullHandler())
    # A request waits for whichever thread has the interpreter, and for any collection.
    sys.setswitchinterval(0.001)
    gc.set_threshold(10_000, 4)
    background.share_one_heap()
    streams = _Streams(sys.stdin.detach(), sys.stdout.buffer)  # type: ignore[union-attr]
    with (
        tempfile.TemporaryDirectory(prefix="aslkit-") as scratch,
        limits.deep_recursion(),  # All threads share the limit, so none may put it back.
        redirect_stdout(sys.stderr),
    ):
        server = _Server(Path(scratch), together, base)
        server.protocol.set_writer(streams)
        asyncio.run(run_async(Event(), streams, server.protocol, None, server.report_server_error))


class _Streams(NamedTuple):
    """pygls's own would outlast Ctrl-C, waiting for input, and would close the output."""

    input: BinaryIO
    output: BinaryIO

    def readline(self) -> Awaitable[bytes]:
        def read() -> bytes:
            line = self.input.readline()
            background.make_way()
            return line

        return background.run(read)

    def readexactly(self, n: int) -> Awaitable[bytes]:
        return background.run(lambda: self.input.read(n))

    def write(self, data: bytes) -> None:
        self.output.write(data)
        self.output.flush()

    def close(self) -> None:
        pass


class _Protocol(LanguageServerProtocol):
    """pygls would keep texts too, but it ends a line at a form feed, which editors do not."""

    _server: _Server

    @lsp_method(lsp.TEXT_DOCUMENT_DID_CHANGE)
    def lsp_text_document__did_change(self, params: lsp.DidChangeTextDocumentParams) -> None:
        self._server.documents.edit(params)


class _Server(LanguageServer):
    documents: Documents

    def __init__(self, scratch: Path, together: Sequence[Path], base: Path | None) -> None:
        super().__init__("aslkit", __version__, protocol_cls=_Protocol)
        self._client = Client(self)
        self._running: asyncio.Task[Any] | None = None

        @self.feature(lsp.INITIALIZE)
        def start(_: lsp.InitializeParams) -> None:
            analyser = Analyser(Cache.default(), background.checkpoint)
            setup = Setup(analyser, self.workspace.position_codec, scratch)
            self.documents = Documents(self._client, setup, together, base)

        @self.feature(lsp.INITIALIZED)
        def open_folders(_: lsp.InitializedParams) -> None:
            for uri in filter(None, [self.workspace.root_uri, *self.workspace.folders]):
                self.documents.add_folder(uri)

        self.feature(lsp.TEXT_DOCUMENT_DID_OPEN)(lambda p: self.documents.open(p.text_document))
        self.feature(lsp.TEXT_DOCUMENT_DID_CLOSE)(
            lambda p: self.documents.close(p.text_document.uri)
        )
        for method in (lsp.TEXT_DOCUMENT_DID_SAVE, lsp.WORKSPACE_DID_CHANGE_WATCHED_FILES):
            self.feature(method)(lambda _: self._client.start(self.documents.rescan()))
        for method, (_, options) in ANSWERS.items():
            self.feature(method, options)(_handler(partial(self._answer, method)))
        self.feature(lsp.WORKSPACE_SYMBOL)(_handler(self._workspace_symbols))
        self.command(CHECK_COMMAND)(_handler(self._check))
        self.command(lenses.COMMAND)(_handler(self._run_tests))

    def report_server_error(self, error: Exception, source: object) -> None:
        """A request's failure is in its answer."""
        if source is not FeatureRequestError:
            self.window_log_message(
                lsp.LogMessageParams(lsp.MessageType.Error, describe_bug(error))
            )

    async def _answer(self, method: str, params: Any) -> Any:
        uri, position = params.text_document.uri, getattr(params, "position", None)
        if (found := self.documents.find(uri)) is None:
            return None
        project, file = found
        if method == lsp.TEXT_DOCUMENT_RENAME:
            await project.rescan()
        offset = file.offset(position) if position else 0
        graph = await project.traced() if position and ids.is_prose(file, offset) else None
        view = await project.view(is_exact=method in EXACT)
        if view is None:
            return None
        if (now := self.documents.find(uri)) is None or now[1].source != file.source:
            raise JsonRpcException("the file has been edited", lsp.LSPErrorCodes.ContentModified)
        query = Query(view, now[1], offset, graph, params)
        return await background.run(lambda: ANSWERS[method][0](query), is_urgent=True)

    async def _workspace_symbols(
        self, params: lsp.WorkspaceSymbolParams
    ) -> list[lsp.WorkspaceSymbol]:
        found = []
        for project in list(self.documents.projects.values()):
            if view := await project.view():
                search = partial(workspace_symbols, view, project.graph, params.query)
                found += await background.run(search, is_urgent=True)
        return found

    async def _check(self) -> None:
        for project in list(self.documents.projects.values()):
            await project.checked()

    async def _run_tests(self, uri: str, subprogram: str | None = None) -> dict[str, list[str]]:
        """A run replaces any that is under way."""
        if self._running:
            self._running.cancel()
        self._running, loop = asyncio.current_task(), asyncio.get_running_loop()
        found = self.documents.find(uri)
        if found is None or (view := await found[0].view(is_exact=True)) is None:
            raise CommandError(f"{uri} is no file of a specification")
        async with self._client.progress("Running tests") as show:

            def run() -> tuple[list[Result], diagnostics.Report]:
                results = lenses.run_tests(
                    view, found[1], subprogram, lambda text: loop.call_soon_threadsafe(show, text)
                )
                return results, diagnostics.report(view, lenses.failures(results), "aslkit test")

            results, failures = await background.run(run)
        found[0].show_failures(failures)
        passed = sorted(result.id for result in results if result.passed)
        failed = sorted(result.id for result in results if not result.passed)
        summary = f"{len(passed):,} passed, {len(failed):,} failed"
        kind = lsp.MessageType.Error if failed else lsp.MessageType.Info
        self._client.say(summary if results else "No test reaches this", kind)
        return {"passed": passed, "failed": failed}


def _handler(answer: Callable[..., Awaitable[Any]]) -> Callable[..., Awaitable[Any]]:
    """Words its failures, in which pygls would put a traceback."""

    async def handle(*arguments: Any) -> Any:
        try:
            return await answer(*arguments)
        except JsonRpcException:
            raise
        except (CommandError, SpecificationError) as error:
            raise JsonRpcException(str(error), lsp.LSPErrorCodes.RequestFailed) from None
        except Exception as error:
            raise JsonRpcException(describe_bug(error), lsp.ErrorCodes.InternalError) from None

    return handle
