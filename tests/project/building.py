"""Small specifications for tests, as mappings from path to content."""

import json
import signal
from contextlib import contextmanager
from pathlib import Path

import pytest

from aslkit_tools import project

MAIN = "func main() => integer\nbegin\n    return 0;\nend;\n"
OURS = {"spec/aslkit.yaml": "version: 1\n"}
PTO = {"specification.toml": '[specification]\nname = "Toy"\n'}


def unit(id, body="", tag="PTO-UNIT", **header):
    return f"// {tag}: {json.dumps({'id': id, **header})}\n{body}"


def instruction(id, mnemonic, body="", **header):
    return unit(id, body, "PTO-INSTRUCTION", mnemonic=mnemonic, **header)


def avs(id, body=MAIN, **header):
    return unit(id, body, "PTO-TEST", **header)


def clause(id, text="It MUST hold.", fields="kind=executable"):
    return f"// NDF-BEGIN: {id}\n// ndf: {fields}\n// {text}\n// NDF-END: {id}\n"


def adr(id, body="# A decision\n", **front):
    matter = json.dumps({"id": id, "status": "accepted", **front}, indent=2)
    return f"---\n{matter}\n---\n{body}"


def write(root, files):
    """A content of None removes the file."""
    for path, content in files.items():
        file = root / path
        if content is None:
            file.unlink(missing_ok=True)
        else:
            file.parent.mkdir(parents=True, exist_ok=True)
            file.write_bytes(content.encode() if isinstance(content, str) else content)
    return root


def load(root, files):
    return project.find(write(root, files))


def contents(root):
    return {path: path.read_bytes() for path in root.rglob("*") if path.is_file()}


@contextmanager
def disk_with_room_for(size):
    """The system refuses to make any file larger, which unlike a full disk needs no privilege."""
    resource = pytest.importorskip("resource")
    usual = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (size, usual[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, usual)


def terminate_at_every_move(monkeypatch):
    move = Path.replace

    def move_and_terminate(path, target):
        move(path, target)
        signal.raise_signal(signal.SIGTERM)

    monkeypatch.setattr(Path, "replace", move_and_terminate)
