"""Turns an input, and the values that it showed, into the text of a test."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain
from typing import Any

from aslkit import Source, inspection
from aslkit.inspection import Change, Form, Session, Snapshot, Value, ast, inputs, typed
from aslkit_tools.introspection import literals
from aslkit_tools.introspection.differences import between, overlaps, runs_of
from aslkit_tools.project.comments import without_comments
from aslkit_tools.shell.journal import Transcript

_OPERANDS = (ast.Name, ast.Call, ast.Field, ast.Index, ast.Slicing, ast.Parenthesised, ast.Tuple)


def of_input(
    session: Session, source: Source, value: Value | None, spare_names: Iterator[str]
) -> Transcript:
    """The input has just run, and shown the value."""
    transcript = Transcript()
    items = session.split(source)
    for item in items:
        if isinstance(item, inputs.Declaration):
            transcript += Transcript(declarations=(item.source.text.strip(),))
            continue
        if item.body:
            # The last semicolon may be one that the user left out.
            text = source.text[item.body[0].span[0] : item.body[-1].span[1] - 1]
            asserts = any(isinstance(node, ast.Assert) for node in item.body)
            transcript += Transcript(statements=(f"{text};",), asserts=asserts)
        if item.value is not None:
            shown = value if item is items[-1] else None
            transcript += _of_expression(session, source, item.value, shown, spare_names)
    return transcript


def is_expression(items: Sequence[inputs.Declaration | inputs.Run]) -> bool:
    return len(items) == 1 and isinstance(items[0], inputs.Run) and not items[0].body


def callees(session: Session, text: str) -> list[typed.Signature]:
    """Every overload of each name that the text may call, the library's aside."""
    environment = inspection.environment(session.engine.program)
    called = re.findall(r"(\w+)\s*[({]", without_comments(text))
    return [each for name in called for each in environment.overloads(name) if not each.is_library]


def claims_about(path: str, value: Value) -> list[str]:
    return [_claim(*scalar) for scalar in literals.shown_scalars(path, value)]


def of_changes_seen(changes: Iterable[Change]) -> Transcript:
    claims = [claim for each in changes for claim in claims_about(each.path, each.after)]
    return Transcript.asserting(claims)


def of_changes_made(session: Session, before: Snapshot, spare_names: Iterator[str]) -> Transcript:
    """Statements that give the globals their present values."""

    def assignments(target: str, old: Any, new: Any, form: Form) -> Iterator[str]:
        match form:
            case _ if old is new:
                pass
            case ("tuple", forms):  # ASL assigns a tuple only whole, so an item takes a copy.
                for position, inner in enumerate(forms):
                    copy = next(spare_names)
                    items = [f"{target}.item{n}" for n in range(len(forms))]
                    if body := " ".join(assignments(copy, old[position], new[position], inner)):
                        item, items[position] = items[position], copy
                        yield f"var {copy} = {item}; {body} {target} = ({', '.join(items)});"
            case ("record", _, fields):
                for name, position, inner in fields:
                    yield from assignments(f"{target}.{name}", old[position], new[position], inner)
            case ("array", _, element):
                for run, now, was in overlaps(runs_of(new), runs_of(old)):
                    if len(run) == 1:
                        yield from assignments(f"{target}[[{run[0]}]]", was, now, element)
                    elif now is not was:
                        index = next(spare_names)
                        if body := " ".join(assignments(f"{target}[[{index}]]", was, now, element)):
                            yield f"for {index} = {run[0]} to {run[-1]} do {body} end;"
            case _:
                for change in between(target, old, new, form):
                    yield f"{change.path} = {literals.literal(change.after)};"

    earlier, now = before.state.values, sorted(session.globals().items())
    made = (assignments(name, earlier[name], value.raw, value.form) for name, value in now)
    return Transcript(statements=tuple(chain.from_iterable(made)))


def _of_expression(
    session: Session,
    source: Source,
    node: ast.Expr,
    shown: Value | None,
    spare_names: Iterator[str],
) -> Transcript:
    """It may have effects, so the test too must evaluate it exactly once."""
    text = source.text[slice(*node.span)]
    if shown is None and session.checked_type(Source(source.name, text)) is None:
        return Transcript(statements=(f"{text};",))
    if shown is None or not any(literals.shown_scalars("", shown)):
        return Transcript(statements=(f"- = {text};",))
    may_write = any(each.qualifier not in ("pure", "readonly") for each in callees(session, text))
    if may_write or shown.form[0] in literals.AGGREGATES:
        name = next(spare_names)
        declaration = Transcript(statements=(f"let {name} = {text};",))
        return declaration + Transcript.asserting(claims_about(name, shown))
    if shown.raw is True:
        return Transcript.asserting([text])
    operand = text if isinstance(node, _OPERANDS) else f"({text})"
    return Transcript.asserting([_claim(operand, shown)])


def _claim(operand: str, value: Value) -> str:
    if value.form == ("boolean",):
        return operand if value.raw else f"!{operand}"
    return f"{operand} == {literals.literal(value)}"
