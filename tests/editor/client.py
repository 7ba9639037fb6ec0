"""An editor, as far as a language server can tell. It shares no code with the server."""

import json
import queue
import re
import subprocess
import tempfile
import threading
from pathlib import Path
from urllib.parse import urlparse
from urllib.request import url2pathname

from tests.commands import ASLKIT

PATIENCE = 600


class RefusalError(Exception):
    pass


class Editor:
    def __init__(self, *arguments, root=None, capabilities=None):
        self.stderr = tempfile.TemporaryFile()  # noqa: SIM115
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": self.stderr}
        self.process = subprocess.Popen([*ASLKIT, "lsp", *map(str, arguments)], **pipes)
        self.texts, self.versions, self.published, self.messages = {}, {}, {}, []
        self.choice = None
        """The button that it presses when it is asked."""
        self._inbox, self._requests = queue.SimpleQueue(), 0
        threading.Thread(target=self._listen, daemon=True).start()
        hello = {"rootUri": root and root.as_uri(), "capabilities": capabilities or {}}
        self.capabilities = self.request("initialize", processId=None, **hello)["capabilities"]
        self.notify("initialized")

    def __enter__(self):
        return self

    def __exit__(self, failure, *_):
        with self.process, self.stderr:
            if failure:
                self.process.kill()
                return
            self._send(id=0, method="shutdown")
            self._send(method="exit")
            self.process.stdin.close()
            status = self.process.wait(PATIENCE)
            self.stderr.seek(0)
            assert (said := self.stderr.read().decode()) == "" and status == 0, said

    # ---- Messages ----

    def notify(self, method, **params):
        self._send(method=method, params=params)

    def request(self, method, **params):
        number = self._requests = self._requests + 1
        self._send(id=number, method=method, params=params)
        answer = self.wait_for(lambda it: it.get("id") == number and "method" not in it)
        if "error" in answer:
            assert "internal error" not in answer["error"]["message"]
            raise RefusalError(answer["error"]["message"])
        return answer["result"]

    def wait_for(self, is_wanted):
        while message := self._inbox.get(timeout=PATIENCE):
            method, params = message.get("method"), message.get("params")
            if method == "textDocument/publishDiagnostics":
                self.published[path_of(params["uri"])] = params["diagnostics"]
            elif method in ("window/showMessage", "window/showMessageRequest", "window/logMessage"):
                assert "internal error" not in params["message"]
                self.messages.append(params["message"])
            if method and "id" in message:
                chosen = [it for it in params.get("actions", ()) if it["title"] == self.choice]
                self._send(id=message["id"], result=chosen[0] if chosen else None)
            if is_wanted(message):
                return message
        raise EOFError("the server has gone")

    def _send(self, **message):
        body = json.dumps({"jsonrpc": "2.0", **message}).encode()
        self.process.stdin.write(b"Content-Length: %d\r\n\r\n%s" % (len(body), body))
        self.process.stdin.flush()

    def _listen(self):
        while header := b"".join(iter(lambda: self.process.stdout.readline().strip(), b"")):
            length = int(re.search(rb"Content-Length: (\d+)", header)[1])
            self._inbox.put(json.loads(self.process.stdout.read(length)))
        self._inbox.put(None)

    # ---- Files ----

    def open(self, path, text=None):
        self.texts[path] = path.read_bytes().decode() if text is None else text
        self.versions[path] = 0
        document = {"uri": path.as_uri(), "languageId": "asl", "version": 0}
        self.notify("textDocument/didOpen", textDocument=document | {"text": self.texts[path]})
        return path

    def close(self, path):
        del self.texts[path]
        self.notify("textDocument/didClose", textDocument={"uri": path.as_uri()})

    def splice(self, path, start, end, new):
        text = self.texts[path]
        change = {"range": {"start": position(text, start), "end": position(text, end)}}
        self.texts[path] = text[:start] + new + text[end:]
        self.versions[path] += 1
        document = {"uri": path.as_uri(), "version": self.versions[path]}
        changes = [change | {"text": new}]
        self.notify("textDocument/didChange", textDocument=document, contentChanges=changes)

    def replace(self, path, old, new):
        start = self.texts[path].index(old)
        self.splice(path, start, start + len(old), new)

    def text(self, path):
        return self.texts[path] if path in self.texts else path.read_bytes().decode()

    def save(self, changes):
        """Applies a workspace edit, and writes the files."""
        for uri, edits in changes["changes"].items():
            path = path_of(uri)
            text = self.text(path)
            for edit in sorted(edits, key=lambda it: -offset(text, it["range"]["start"])):
                start, end = (offset(text, edit["range"][side]) for side in ("start", "end"))
                text = text[:start] + edit["newText"] + text[end:]
            path.write_bytes(text.encode())
            if path in self.texts:
                self.splice(path, 0, len(self.texts[path]), text)

    # ---- Questions ----

    def ask(self, method, path, where=None, **params):
        """`where` is an offset, or a piece of the file's text with `|` for the cursor."""
        if isinstance(where, str):
            where = self.text(path).index(where.replace("|", "")) + max(where.find("|"), 0)
        if where is not None:
            params["position"] = position(self.text(path), where)
        return self.request(f"textDocument/{method}", textDocument={"uri": path.as_uri()}, **params)

    def command(self, name, *arguments):
        return self.request("workspace/executeCommand", command=name, arguments=arguments)

    def diagnostics(self):
        """All of them, by path, once the server has nothing left to check."""
        self.command("aslkit.check")
        return {path: found for path, found in self.published.items() if found}

    def next_diagnostics(self, path):
        """The first for the file's present version."""
        wanted = {"uri": path.as_uri(), "version": self.versions[path]}.items()
        return self.wait_for(lambda it: wanted <= it.get("params", {}).items())["params"][
            "diagnostics"
        ]

    def lines(self, locations):
        """For each, the file's name and the line, with the range in «»."""
        shown = []
        for location in locations:
            text = self.text(path := path_of(location["uri"]))
            start, end = (offset(text, location["range"][side]) for side in ("start", "end"))
            before, after = text[:start].rpartition("\n")[2], text[end:].partition("\n")[0]
            shown.append(f"{path.name}: {before.lstrip()}«{text[start:end]}»{after.rstrip()}")
        return shown


def path_of(uri):
    return Path(url2pathname(urlparse(uri).path))


def position(text, at):
    before = text[:at].rpartition("\n")[2]
    return {"line": text.count("\n", 0, at), "character": len(before.encode("utf-16-le")) // 2}


def offset(text, place):
    rest = text.split("\n", place["line"])[-1]
    before = rest[: place["character"]].encode("utf-16-le")[: 2 * place["character"]]
    return len(text) - len(rest) + len(before.decode("utf-16-le"))
