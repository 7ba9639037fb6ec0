"""The Language Server Protocol's requests, each handed to the module that answers it."""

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
from aslkit_tools.editor import (
    background,
    completion,
    diagnostics,
    hover,
    ids,
    lenses,
    navigation,
    rename,
    tokens,
)
from aslkit_tools.editor.client import Client
from aslkit_tools.editor.documents import Documents
from aslkit_tools.editor.files import File, Setup
from aslkit_tools.editor.view import View
from aslkit_tools.errors import CommandError, describe_bug, wants_tracebacks
from aslkit_tools.project import SpecificationError
from aslkit_tools.results.runs import Result
from aslkit_tools.trace import Graph

CHECK_COMMAND = "aslkit.check"
"""Looks for changes on disk, and answers once every diagnostic has been published."""


def serve(together: Sequence[Path], base: Path | None) -> None:
    """Until the editor says to exit, or closes the input. See `Documents` for the arguments."""
    if not wants_tracebacks():
        logging.getLogger("pygls").addHandler(logging.NullHandler())
    # A request waits for whichever thread has the interpreter, and for any collection.
    sys.setswitchinterval(0.001)
    gc.set_threshold(10_000, 4)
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
        return background.run(self.input.readline)

    def readexactly(self, n: int) -> Awaitable[bytes]:
        return background.run(lambda: self.input.read(n))

    def write(self, data: bytes) -> None:
        self.output.write(data)
        self.output.flush()

    def close(self) -> None:
        pass


class Query(NamedTuple):
    view: View
    file: File
    offset: int
    graph: Graph | None
    """Only where the cursor is in a comment or a decision record."""
    params: Any

    def cited(self) -> ids.Cited | None:
        return ids.cited_at(self.graph, self.file, self.offset) if self.graph else None

    def name(self) -> navigation.Reference | None:
        found = navigation.name_at(self.view, self.file, self.offset)
        return found[0] if found else None


def _hover(query: Query) -> lsp.Hover | None:
    if query.graph and (cited := query.cited()):
        return ids.hover(query.graph, cited)
    found = navigation.name_at(*query[:3])
    return hover.hover(query.view, *found) if found else None


def _definition(query: Query) -> list[lsp.Location]:
    if cited := query.cited():
        return list(filter(None, [ids.definition(query.view, r) for r in cited.records]))
    name = query.name()
    return [each.location for each in navigation.definitions(query.view, name)] if name else []


def _references(query: Query) -> list[lsp.Location]:
    with_declarations = query.params.context.include_declaration
    if query.graph and (cited := query.cited()):
        own = _definition(query)
        every = (at for r in cited.records for at in ids.references(query.view, query.graph, r))
        others = {repr(at): at for at in every if at not in own}
        return [*(own if with_declarations else ()), *others.values()]
    name = query.name()
    found = navigation.references(query.view, name) if name else []
    return [each.location for each in found if with_declarations or not each.declares]


def _name_to_rename(query: Query) -> navigation.Reference:
    if name := query.name():
        return name
    raise CommandError("there is no name of ASL here")


def _prepare_rename(query: Query) -> lsp.Range:
    name = _name_to_rename(query)
    rename.require_renamable(query.view, name)
    return name.location.range


def _completion(query: Query) -> lsp.CompletionList | None:
    if query.graph:
        return ids.complete(query.graph, query.file, query.offset)
    context = query.params.context
    is_for_ids = context and context.trigger_character not in (None, ".")
    if is_for_ids or ids.is_prose(query.file, query.offset):
        return None
    return completion.complete(*query[:3])


_ANSWERS: dict[str, tuple[Callable[[Query], Any], object]] = {
    lsp.TEXT_DOCUMENT_HOVER: (_hover, None),
    lsp.TEXT_DOCUMENT_DEFINITION: (_definition, None),
    lsp.TEXT_DOCUMENT_REFERENCES: (_references, None),
    lsp.TEXT_DOCUMENT_PREPARE_RENAME: (_prepare_rename, None),
    lsp.TEXT_DOCUMENT_RENAME: (
        lambda q: rename.rename(q.view, _name_to_rename(q), q.params.new_name),
        None,
    ),
    lsp.TEXT_DOCUMENT_COMPLETION: (_completion, lsp.CompletionOptions([".", '"', "[", "-"])),
    lsp.TEXT_DOCUMENT_SIGNATURE_HELP: (
        lambda q: completion.signature_help(*q[:3]),
        lsp.SignatureHelpOptions(["(", "{", ","]),
    ),
    lsp.TEXT_DOCUMENT_DOCUMENT_SYMBOL: (lambda q: [*navigation.document_symbols(q.file)], None),
    lsp.TEXT_DOCUMENT_SEMANTIC_TOKENS_FULL: (
        lambda q: tokens.semantic_tokens(*q[:2]),
        tokens.LEGEND,
    ),
    lsp.TEXT_DOCUMENT_CODE_LENS: (lambda q: [*lenses.lenses(*q[:2])], None),
    lsp.TEXT_DOCUMENT_CODE_ACTION: (
        lambda q: [*diagnostics.quick_fixes(q.file, q.params.context.diagnostics)],
        lsp.CodeActionOptions([lsp.CodeActionKind.QuickFix]),
    ),
}
"""Each request about one file, with its options."""

_EXACT = (
    lsp.TEXT_DOCUMENT_REFERENCES,
    lsp.TEXT_DOCUMENT_RENAME,
    lsp.TEXT_DOCUMENT_SEMANTIC_TOKENS_FULL,
)
"""These wait for the model to be linked again. The others must not keep the user waiting."""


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
        for method, (_, options) in _ANSWERS.items():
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
        view = await project.view(is_exact=method in _EXACT)
        if view is None:
            return None
        if (now := self.documents.find(uri)) is None or now[1].source != file.source:
            raise JsonRpcException("the file has been edited", lsp.LSPErrorCodes.ContentModified)
        query = Query(view, now[1], offset, graph, params)
        return await background.run(lambda: _ANSWERS[method][0](query), is_urgent=True)

    async def _workspace_symbols(
        self, params: lsp.WorkspaceSymbolParams
    ) -> list[lsp.WorkspaceSymbol]:
        found = []
        for project in list(self.documents.projects.values()):
            if view := await project.view():
                search = partial(_symbols, view, project.graph, params.query)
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
        passed, failed = (
            sorted(r.id for r in results if r.passed == each) for each in (True, False)
        )
        summary = (
            f"{len(passed):,} passed, {len(failed):,} failed" if results else "No test reaches this"
        )
        self._client.say(summary, lsp.MessageType.Error if failed else lsp.MessageType.Info)
        return {"passed": passed, "failed": failed}


def _symbols(view: View, graph: Graph | None, query: str) -> list[lsp.WorkspaceSymbol]:
    found = navigation.workspace_symbols(view, query)
    return [*found, *(ids.symbols(view, graph, query) if graph and query else ())]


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
