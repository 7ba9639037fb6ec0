"""Writes the shell's journal as an AVS test that keeps the specification's rules, and passes."""

from __future__ import annotations

import io
import json
import os
import re
import shlex
import textwrap
from itertools import count, islice
from pathlib import Path
from typing import TYPE_CHECKING

import attrs

from aslkit import Source
from aslkit.inspection import END, tokens
from aslkit_tools import shipped
from aslkit_tools.console import output
from aslkit_tools.console.listener import located
from aslkit_tools.errors import CommandError
from aslkit_tools.introspection import differences
from aslkit_tools.loading import ModelRequest
from aslkit_tools.project import Specification, Unit
from aslkit_tools.project.layouts import UNITS_FOLDER
from aslkit_tools.project.vocabulary import TEST_KINDS
from aslkit_tools.shell import transcribing
from aslkit_tools.shell.commands import registry
from aslkit_tools.shell.journal import Transcript
from aslkit_tools.workers.jobs import Status
from aslkit_tools.workers.runner import Runner

if TYPE_CHECKING:
    from aslkit_tools.shell.repl import Shell

_KIND = "execution"
_MOST_UNSEEN_CLAIMS = 40


@attrs.frozen
class _Place:
    id: str
    file: Path


def export(shell: Shell, name: str, summary: str) -> list[str]:
    """Gives the lines that say what was done. No file is ever replaced."""
    transcript, unit = _transcript(shell), _owner(shell)
    workspace = shell.model.workspace
    spec = workspace.reopened().spec  # With earlier exports.
    given = registry.path(name) if name.endswith(".asl") else None
    purpose = _words(given.stem if given else name)
    if not purpose or not (given or re.fullmatch(r"[\w -]+", name, re.ASCII)):
        raise CommandError("give a few words such as `two-by-two`, or a path that ends in .asl")
    # The bundled specification is not the user's to add to, unless they chose it or stand in it.
    is_own = workspace.request.spec is not None or Path.cwd().is_relative_to(spec.root)
    place = _free_place(spec, unit, purpose, is_own)
    if given and given.exists():
        raise CommandError(f"{given} already exists")
    file = given or place.file
    header: dict[str, object] = {
        "id": place.id,
        "source": unit.path,
        "requirements": [],
        "kind": _KIND,
        "summary": summary or f"Covers {' '.join(purpose)}, as explored in the shell.",
        "pass_condition": "every asserted value is the one that the shell showed",
        "related_sources": [],
    }
    text = _text(header, transcript, spec.layout.most_test_lines)
    is_in_suite = file.resolve().is_relative_to(spec.root / spec.layout.tests_folder)
    _require_pass(shell, Source(str(file), text))
    output.write_file(file, text)
    if is_in_suite:
        _withdraw_unless_lawful(workspace.reopened().spec, place.id, file)
    shown = os.path.relpath(file) if file.resolve().is_relative_to(Path.cwd()) else str(file)
    command = ["test", place.id] if is_in_suite else ["run", shown]
    return [
        f"Wrote {shown}",
        "It passes: "
        + shlex.join(["aslkit", *command, *_options(workspace.request, spec, is_in_suite)]),
    ]


def _transcript(shell: Shell) -> Transcript:
    """If the user looked at nothing, the test asserts what the inputs changed."""
    transcript, steps = shell.journal.transcript(), shell.journal.since_reset()
    if steps and not transcript.asserts and steps[0].model is shell.model:
        changes = differences.since(shell.session, steps[0].before)
        transcript += transcribing.of_changes_seen(islice(changes, _MOST_UNSEEN_CLAIMS))
    if not transcript.asserts:
        raise CommandError("a test would assert nothing yet: run something, and look at the result")
    return transcript


def _owner(shell: Shell) -> Unit:
    """The open unit, or else that of the function that the user called last."""
    spec = shell.model.spec
    units = {unit.path: unit for unit in spec.units if spec.tree.exists(unit.path)}
    if shell.unit and shell.unit.path in units:
        return shell.unit
    for step in reversed(shell.journal.since_reset()):
        for callee in transcribing.callees(shell.session, step.text):
            if (file := callee.locate().file) in units:
                return units[file]
    raise CommandError("a test belongs to a unit of the specification: open one with `:unit UNIT`")


def _words(text: str) -> list[str]:
    return re.findall("[a-z0-9]+", text.lower())


def _free_place(spec: Specification, unit: Unit, purpose: list[str], is_own: bool) -> _Place:
    """As pto-spec names its tests, which suits our own layout too."""
    folder = unit.path.removeprefix(f"{UNITS_FOLDER}/").removesuffix(".asl")
    surface, owner = _words(folder.split("/")[0]), _words(unit.mnemonic or "")
    purpose = purpose if purpose[: len(owner)] == owner else owner + purpose
    home = spec.root / spec.layout.tests_folder / folder if is_own else Path.cwd()
    prefix = spec.layout.test_id_prefix or (_words(unit.id) or ["test"])[0]
    taken = {test.id for test in spec.tests}
    for number in (f"{each:03}" for each in count(1)):
        identity = "-".join([prefix, "avs", *surface, *purpose, number]).upper()
        file = home / f"{'-'.join([*surface, TEST_KINDS[_KIND], *purpose, number])}.asl"
        if identity not in taken and not file.exists():
            return _Place(identity, file)
    raise AssertionError


def _text(header: dict[str, object], transcript: Transcript, most_lines: int | None) -> str:
    """Where a test's length is limited, as many statements share a line as it takes."""
    head = f"// PTO-TEST: {json.dumps(header, separators=(',', ':'))}\n\n"
    head += "".join(f"{declaration}\n\n" for declaration in transcript.declarations)
    head += "func main() => integer\nbegin\n"
    tail = "    return 0;\nend;\n"
    body = "\n".join(statement.strip() for statement in transcript.statements)
    room = (most_lines or 0) - (head + tail).count("\n")
    if room > 0 and body.count("\n") >= room:
        lines = _without_line_comments(body).split("\n")
        share = -(-len(lines) // room)
        groups = (lines[start : start + share] for start in range(0, len(lines), share))
        body = "\n".join(" ".join(line.strip() for line in group) for group in groups)
    return f"{head}{textwrap.indent(body, '    ')}\n{tail}"


def _without_line_comments(code: str) -> str:
    kept, position = [], 0
    for kind, lexeme, start, end in tokens(code, 0, len(code)):
        gap = code[position:start]
        kept.append(("\n" if "\n" in gap else " " * bool(gap)) * (kind != END) + lexeme)
        position = end
    return "".join(kept)


def _withdraw_unless_lawful(spec: Specification, identity: str, file: Path) -> None:
    """The name, and the functions that the user declared or called, may break a layout's rules."""
    if breaches := [breach for test, breach in spec.layout.breaches(spec) if test.id == identity]:
        file.unlink()
        heading = f"the test would break {spec.layout.name}'s rules:"
        raise CommandError("\n  ".join([heading, *breaches]))


def _require_pass(shell: Shell, source: Source) -> None:
    model = shell.model
    runner = Runner(model.program, shell.options)
    outcome = runner.run(model.with_validators([source]), io.StringIO())
    if outcome.status is not Status.PASSED:
        output.show_diagnostics(located(outcome.diagnostics, model.spec))
        raise CommandError("the inputs do not pass as a test, so nothing was written")


def _options(request: ModelRequest, spec: Specification, is_in_suite: bool) -> list[str]:
    """Those of this shell on which the test's passing may depend."""
    root, config, seed = request.spec, request.options.config, request.options.seed
    options = ["--spec", str(root or spec.root)] if root or not is_in_suite else []
    options += ["--settings", str(request.settings)] if request.settings else []
    for path in request.patches:
        options += ["--patch", shipped.patch_name(path) or str(path)]
    options += [word for pair in config for word in ("--config", "=".join(pair))]
    return options + ([] if seed is None else ["--seed", str(seed)])
