"""Remembers, outside the tree, which folders' generators the user has allowed."""

from __future__ import annotations

import hashlib
import json
import os
from enum import StrEnum
from pathlib import Path

from aslkit_tools.project.layouts import SCRIPTS_FOLDER
from aslkit_tools.project.output import write_atomically
from aslkit_tools.project.problems import ProblemCode, SpecificationError
from aslkit_tools.project.specification import Specification

VERSION = 1


class Status(StrEnum):
    UNTRUSTED = "untrusted"
    TRUSTED = "trusted"
    """Until its scripts change."""
    ALWAYS = "always"
    SCRIPTS_CHANGED = "scripts-changed"

    @property
    def allows(self) -> bool:
        return self in (Status.TRUSTED, Status.ALWAYS)


def status(spec: Specification) -> Status:
    grant = _read(spec)
    if grant is None:
        return Status.UNTRUSTED
    if grant.get("always") is True:
        return Status.ALWAYS
    return Status.TRUSTED if grant.get("scripts") == _scripts(spec) else Status.SCRIPTS_CHANGED


def grant(spec: Specification, always: bool = False) -> None:
    """Allow the generator until the scripts change, or with `always` whatever they become."""
    record = {"version": VERSION, "root": str(spec.root), "always": always}
    text = json.dumps(record | {"scripts": _scripts(spec)}, indent=2) + "\n"
    write_atomically(record_path(spec), text.encode())


def revoke(spec: Specification) -> bool:
    """Whether there was anything to revoke."""
    try:
        record_path(spec).unlink()
    except (FileNotFoundError, NotADirectoryError):
        return False
    except OSError as error:
        message = f"cannot remove {record_path(spec)}: {error.strerror}"
        raise SpecificationError.of(ProblemCode.UNWRITABLE_FILE, message) from None
    return True


def record_path(spec: Specification) -> Path:
    """One file a folder, so that two commands at once cannot undo each other's change."""
    name = hashlib.sha256(os.fsencode(spec.root)).hexdigest()
    return records_folder() / f"{name}.json"


def records_folder() -> Path:
    return config_folder() / "trust"


def config_folder() -> Path:
    if chosen := os.environ.get("ASLKIT_CONFIG_DIR"):
        return Path(chosen).absolute()
    import platformdirs

    return platformdirs.user_config_path("aslkit", appauthor=False)


def _scripts(spec: Specification) -> str:
    return spec.tree.digest(spec.tree.files(SCRIPTS_FOLDER))


def _read(spec: Specification) -> dict[str, object] | None:
    """A record that is damaged, or from a newer aslkit, grants nothing."""
    try:
        record = json.loads(record_path(spec).read_bytes())
    except (OSError, ValueError):
        return None
    if not isinstance(record, dict) or record.get("version") != VERSION:
        return None
    return record if record.get("root") == str(spec.root) else None
