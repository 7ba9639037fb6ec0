"""Notices edits. It polls, because notifications do not cross network and container mounts."""

from __future__ import annotations

import os
import time
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path

import attrs

from aslkit_tools.project import SpecificationError, layout
from aslkit_tools.project.tree import Folder

_POLL_SECONDS = 0.5
_SETTLE_SECONDS = 0.1
"""An editor saves in several steps, and a checkout writes many files."""

Stamps = dict[str, tuple[int, ...]]


@attrs.frozen
class Watcher:
    root: Path
    ignored: frozenset[str]
    """The absolute paths of what each run writes."""

    def stamps(self, also: Iterable[Path]) -> Stamps:
        """Of the specification's files, and these others."""
        stamps: Stamps = {}
        for path in (*self._files(), *map(os.path.abspath, also)):
            if path not in self.ignored:
                with suppress(OSError):
                    status = os.stat(path)
                    stamps[path] = status.st_mtime_ns, status.st_size, status.st_ino
        return stamps

    def wait_for_change(self, since: Stamps, also: Iterable[Path]) -> None:
        while (latest := self.stamps(also)) == since:
            time.sleep(_POLL_SECONDS)
        while latest != since:
            time.sleep(_SETTLE_SECONDS)
            since, latest = latest, self.stamps(also)

    def _files(self) -> Iterator[str]:
        tree, prefix = Folder(self.root), os.path.join(self.root, "")
        yield prefix + layout.PTO_FILE
        for folder in layout.INPUT_FOLDERS:
            with suppress(SpecificationError):
                yield from (os.path.normpath(prefix + path) for path in tree.files(folder))
