"""Writes examples as AVS tests that record what the model does now."""

from __future__ import annotations

import json
import re
from collections.abc import Iterator, Sequence
from itertools import count, islice
from pathlib import Path

import attrs

from aslkit.inspection import Declaration, Value, printable
from aslkit_tools.introspection.literals import literal, shown_scalars
from aslkit_tools.project import Specification, Unit
from aslkit_tools.project.layouts import UNITS_FOLDER
from aslkit_tools.project.vocabulary import TEST_KINDS
from aslkit_tools.prove import examples
from aslkit_tools.prove.verdicts import Example, Observed

_KIND = "execution"
_MOST_CASES = 20
_MOST_ASSERTED = 8
"""Of each of: the result's parts, the changes of state, and what a mutant does otherwise."""


@attrs.frozen(eq=False)
class Case:
    unit: Unit
    subprogram: Declaration
    purpose: str
    example: Example
    observed: tuple[Observed, ...]
    """On the model, and then on the mutant if there is one."""


@attrs.frozen(eq=False)
class Draft:
    id: str
    file: Path
    text: str
    cases: tuple[Case, ...]


def drafts_of(spec: Specification, out: Path, cases: Sequence[Case]) -> Iterator[Draft]:
    """Calls of one subprogram share a test, unless they need or leave a state."""
    groups: dict[tuple[Declaration, str], list[Case]] = {}
    for case in cases:
        is_alone = examples.preparation(case.example) or case.observed[0].changes
        code = examples.code_of(case.example) if is_alone else ""
        groups.setdefault((case.subprogram, code), []).append(case)
    taken = {test.id for test in spec.tests}
    for (subprogram, code), group in groups.items():
        size = len(group) if code else _MOST_CASES
        for start in range(0, len(group), size):
            own, unit = tuple(group[start : start + size]), group[0].unit
            identity, file = next(it for it in _places(spec, unit, out) if it[0] not in taken)
            taken.add(identity)
            yield Draft(identity, file, _text(identity, unit, subprogram, own), own)


def _places(spec: Specification, unit: Unit, out: Path) -> Iterator[tuple[str, Path]]:
    """Ids and free files, as pto-spec names them, which suits our own layout too."""
    folder = Path(unit.path.removeprefix(f"{UNITS_FOLDER}/").removesuffix(".asl"))
    prefix = spec.layout.test_id_prefix or (_words(unit.id) or ["test"])[0]
    name = [*_words(folder.parts[0]), TEST_KINDS[_KIND], *_words(unit.mnemonic or folder.name)]
    for number in count(1):
        ending = ["generated", f"{number:03}"]
        file = out / folder / f"{'-'.join([*name, *ending])}.asl"
        if not file.exists():
            yield "-".join([prefix, "avs", *_words(str(folder)), *ending]).upper(), file


def _words(text: str) -> list[str]:
    return re.findall("[a-z0-9]+", text.lower())


def _text(identity: str, unit: Unit, subprogram: Declaration, cases: Sequence[Case]) -> str:
    header = {
        "id": identity,
        "source": unit.path,
        "requirements": [],
        "kind": _KIND,
        "summary": f"Records what {subprogram.member.name} does now, for generated inputs",
        "pass_condition": "every asserted value is the one that the model gave at first",
        "related_sources": [],
    }
    by_call: dict[str, list[Case]] = {}
    for case in cases:
        by_call.setdefault(case.example.call, []).append(case)
    is_readonly = subprogram.signature().qualifier in ("pure", "readonly")
    body = []
    for number, alike in enumerate(by_call.values(), 1):
        name = "result" if len(by_call) == 1 else f"result{number}"
        body += [f"// {printable(it)}" for it in dict.fromkeys(case.purpose for case in alike)][:4]
        body += [*_statements(alike, name, is_readonly), ""]
    lines = [
        f"// PTO-TEST: {json.dumps(header, separators=(',', ':'))}",
        "// Written by `aslkit generate`. It claims no clause: it shows a change, not a fault.",
        "func main() => integer",
        "begin",
        *(f"    {line}".rstrip() for line in [*body, "return 0;"]),
        "end;",
    ]
    return "\n".join(lines) + "\n"


def _statements(alike: Sequence[Case], name: str, is_readonly: bool) -> list[str]:
    """For cases that have one example."""
    example, seen = alike[0].example, alike[0].observed[0]
    expected = dict(islice(shown_scalars(name, seen.result), _MOST_ASSERTED)) if seen.result else {}
    expected |= {change.path: change.after for change in seen.changes[:_MOST_ASSERTED]}
    for case in alike:
        if not (mutated := case.observed[-1]).failure:
            for change in islice(examples.differences(seen, mutated, name), _MOST_ASSERTED):
                expected[change.path] = change.before
    lines = examples.preparation(example)
    if not seen.result:
        lines.append(f"{example.call};")
    elif is_readonly and name in expected:
        expected = {example.call: expected.pop(name), **expected}
    else:
        lines.append(f"let {name} = {example.call};")
    return [*lines, *(f"assert {_equation(path, value)};" for path, value in expected.items())]


def _equation(expression: str, value: Value) -> str:
    """A vector is compared as a number, which also suits a width that a `config` gives."""
    if value.form[0] == "bits":
        return f"UInt({expression}) == {value.raw:#x}"
    return f"{expression} == {literal(value)}"
