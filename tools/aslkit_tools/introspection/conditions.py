"""Finds the condition that decided a call's result, in a model whose checks only say yes or no.

The call is retraced through the syntax of each function on the way. Every expression on the path is
evaluated by the model itself, in a copy of its function that stops there.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import count
from typing import Any

import attrs

from aslkit import Machine, Program, inspection
from aslkit.inspection import ast

_probe_numbers = count()


def deciding_conditions(
    machine: Machine, program: Program, function: str, arguments: Sequence[Any]
) -> list[str]:
    """A line for each function on the path, outermost first. The machine is left as it was.

    The path ends at a function that decides in a loop, or after changing something.
    """
    before = machine.snapshot()
    try:
        return list(_Tracer(machine, program, arguments).through(function, len(arguments), ()))
    finally:
        machine.restore(before)


@attrs.frozen
class _Frame:
    """A function, as far as the path has come in it."""

    declaration: inspection.Declaration
    function: ast.Subprogram
    locals: tuple[ast.Local, ...] = ()
    call: ast.Call | None = None
    """What leads on to the next frame."""

    def text(self, node: ast.Node) -> str:
        return self.declaration.text[slice(*node.span)]

    def list(self, nodes: Sequence[ast.Node]) -> str:
        return ", ".join(map(self.text, nodes))

    def quote(self, node: ast.Node) -> str:
        return f"`{' '.join(self.text(node).split()).replace('( ', '(')}`"


_Stack = tuple[_Frame, ...]


@attrs.frozen
class _Tracer:
    machine: Machine
    program: Program
    arguments: Sequence[Any]
    """Those of the outermost call."""

    def through(self, name: str, arity: int, callers: _Stack) -> Iterator[str]:
        for declaration in inspection.declarations(self.program):
            if declaration.member.name == name:
                function = declaration.syntax()
                if (
                    isinstance(function, ast.Subprogram)
                    and len(function.signature.arguments) == arity
                    and not function.signature.parameters
                ):
                    yield from self._block(function.body, (*callers, _Frame(declaration, function)))
                    return

    def _block(
        self, block: ast.Block, stack: _Stack, guard: ast.Expr | None = None
    ) -> Iterator[str]:
        """`guard` is the condition under which the block runs."""
        for place, statement in enumerate(block):
            frame, rest = stack[-1], block[place + 1 :]
            match statement:
                case ast.Local():
                    stack = (*stack[:-1], attrs.evolve(frame, locals=(*frame.locals, statement)))
                case ast.If():
                    for arm in statement.arms:
                        if self._holds(arm.condition, stack):
                            yield from self._block((*arm.body, *rest), stack, arm.condition)
                            return
                    if statement.otherwise:
                        yield from self._block((*statement.otherwise, *rest), stack)
                        return
                case ast.Case():
                    label = self._value(statement.subject, stack)
                    for each in statement.alternatives:
                        if label in frame.text(each.patterns).replace(",", " ").split():
                            yield from self._block((*each.body, *rest), stack)
                            break
                    return
                case ast.Return(value=ast.BooleanLiteral()) | ast.CallStatement():
                    if guard:
                        yield from self._blame(guard, stack)
                    return
                case ast.Return(value=value) if value and not isinstance(value, ast.Tuple):
                    yield from self._blame(value, stack)
                    return
                case _:
                    return

    def _blame(self, condition: ast.Expr, stack: _Stack) -> Iterator[str]:
        frame = stack[-1]
        condition = self._deciding_part(condition, stack)
        line = f"{frame.quote(condition)} is {self._value(condition, stack)}"
        if isinstance(condition, ast.Binary) and condition.operator not in ("&&", "||"):
            sides = (self._value(each, stack) for each in (condition.left, condition.right))
            line += f": {f' {condition.operator} '.join(sides)}"
        location = frame.declaration.locate(condition.span)
        yield f"{location.file}:{location.line}: {line}"
        if isinstance(condition, ast.Call):
            callers = (*stack[:-1], attrs.evolve(frame, call=condition))
            yield from self.through(condition.name, len(condition.arguments), callers)

    def _deciding_part(self, condition: ast.Expr, stack: _Stack) -> ast.Expr:
        """The last operand to be evaluated, except that a choice which all fails stays whole."""
        match condition:
            case ast.Parenthesised(inner=part) | ast.Unary(operand=part):
                pass
            case ast.Binary(operator="&&"):
                part = condition.right if self._holds(condition.left, stack) else condition.left
            case ast.Binary(operator="||") if self._holds(condition, stack):
                part = condition.left if self._holds(condition.left, stack) else condition.right
            case ast.Binary(operator="||", right=ast.Call()):
                part = condition.right
            case ast.Conditional():
                is_true = self._holds(condition.condition, stack)
                part = condition.if_true if is_true else condition.if_false
            case ast.Name(text=name):
                values = (e.value for e in stack[-1].locals if stack[-1].text(e.declared) == name)
                part = next(values, None) or condition
            case _:
                part = condition
        return condition if part is condition else self._deciding_part(part, stack)

    def _holds(self, condition: ast.Expr, stack: _Stack) -> bool:
        return self._value(condition, stack) == "TRUE"

    def _value(self, expression: ast.Expr, stack: _Stack) -> str:
        names = [f"AslkitProbe{next(_probe_numbers)}" for _ in stack]
        probes = []
        for frame, name, callee in zip(stack, names, [*names[1:], ""], strict=True):
            result = f'"" ++ ({frame.text(expression)})'
            if frame.call:
                result = f"{callee}({frame.list(frame.call.arguments)})"
            heading = f"func {name}({frame.list(frame.function.signature.arguments)}) => string"
            declared = "".join(f"{frame.text(each).removesuffix(';')};\n" for each in frame.locals)
            probes.append(f"{heading}\nbegin\n{declared}return {result};\nend;\n")
        self.machine.evaluate("".join(reversed(probes)))
        return str(self.machine.call(names[0], *self.arguments))
