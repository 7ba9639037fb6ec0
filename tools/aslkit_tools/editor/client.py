"""What the server says to the editor without being asked."""

from __future__ import annotations

import asyncio
import uuid
from collections.abc import AsyncIterator, Callable, Coroutine
from contextlib import asynccontextmanager
from typing import Any

from lsprotocol import types as lsp
from pygls.lsp.server import LanguageServer

from aslkit_tools.errors import describe_bug


class Client:
    def __init__(self, server: LanguageServer) -> None:
        self._server = server
        self._said: set[str] = set()
        self._tasks: set[asyncio.Task[None]] = set()

    def start(self, work: Coroutine[Any, Any, None]) -> asyncio.Task[None]:
        """A task that no request waits for, so that a bug in it would otherwise go unseen."""

        def finish(task: asyncio.Task[None]) -> None:
            self._tasks.discard(task)
            if not task.cancelled() and isinstance(error := task.exception(), Exception):
                self.say_once(describe_bug(error), lsp.MessageType.Error)

        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(finish)
        return task

    def publish(self, params: lsp.PublishDiagnosticsParams) -> None:
        self._server.text_document_publish_diagnostics(params)

    def say(self, message: str, kind: lsp.MessageType = lsp.MessageType.Info) -> None:
        self._server.window_show_message(lsp.ShowMessageParams(kind, message))

    def say_once(self, message: str, kind: lsp.MessageType = lsp.MessageType.Warning) -> None:
        if message not in self._said:
            self._said.add(message)
            self.say(message, kind)

    async def offer(self, message: str, action: str) -> bool:
        """Whether the user takes the action. An editor without buttons shows only the message."""
        window = self._server.client_capabilities.window
        if not (window and window.show_message):
            self.say(message, lsp.MessageType.Warning)
            return False
        choices = [lsp.MessageActionItem(action), lsp.MessageActionItem("Not now")]
        params = lsp.ShowMessageRequestParams(lsp.MessageType.Warning, message, choices)
        answer = await self._server.window_show_message_request_async(params)
        return answer is not None and answer.title == action

    @asynccontextmanager
    async def progress(self, title: str) -> AsyncIterator[Callable[[str], None]]:
        """Gives a function that shows how far the work has come."""
        window, progress = self._server.client_capabilities.window, self._server.work_done_progress
        if not (window and window.work_done_progress):
            yield lambda _: None
            return
        token = uuid.uuid4().hex
        self._server.window_work_done_progress_create(lsp.WorkDoneProgressCreateParams(token))
        progress.begin(token, lsp.WorkDoneProgressBegin(title))
        try:
            yield lambda text: progress.report(token, lsp.WorkDoneProgressReport(message=text))
        finally:
            progress.end(token, lsp.WorkDoneProgressEnd())
            progress.tokens.pop(token, None)
