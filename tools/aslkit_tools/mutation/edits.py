"""Small changes to a declaration's text. Only the type checker knows which are well typed.

Types, loop limits and what is printed are left alone: no test could notice most changes to those.
"""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from enum import StrEnum
from typing import NamedTuple

import attrs

from aslkit.inspection import PRIORITIES, Span, ast
from aslkit_tools.coverage.vacuity import children
from aslkit_tools.project.comments import with_comments_blanked


class EditKind(StrEnum):
    OPERATOR = "operator"
    CONSTANT = "constant"
    BOUND = "bound"
    CONDITION = "condition"
    ASSIGNMENT = "assignment"
    CALL = "call"
    ASSERTION = "assertion"


class Edit(NamedTuple):
    kind: EditKind
    span: Span
    text: str
    arm: Span | None = None
    """The arm of a conditional expression that it is in. Only tests that took it can notice."""


_OPERATORS = {
    "+": "-",
    "-": "+",
    "*": "+",
    "/": "*",
    "^": "*",
    "DIV": "*",
    "DIVRM": "*",
    "MOD": "DIVRM",
    "<<": ">>",
    ">>": "<<",
    "AND": "OR",
    "OR": "AND",
    "XOR": "OR",
    "&&": "||",
    "||": "&&",
    "==>": "&&",
    "<=>": "!=",
    "==": "!=",
    "!=": "==",
}
_BOUNDS = {"<": "<=", "<=": "<", ">": ">=", ">=": ">"}
_STRICTER = {"||": "&&", "==>": "&&", "<=": "<", ">=": ">"}


def edits_of(member: ast.Member, text: str, next_label: Mapping[str, str]) -> list[Edit]:
    """In the order of the text. No two give the same result."""
    editor = _Editor(text, next_label)
    roots: tuple[ast.Node, ...] = ()
    if isinstance(member, ast.Subprogram):
        roots = member.body
    elif isinstance(member, ast.Global) and member.value:
        roots = (member.value,)
    distinct: dict[tuple[Span, str], Edit] = {}
    for edit in (edit for root in roots for edit in editor.within(root, member)):
        if edit.text != text[slice(*edit.span)]:
            distinct.setdefault((edit.span, edit.text), edit)
    return sorted(distinct.values(), key=lambda edit: edit.span)


@attrs.frozen
class _Editor:
    source: str
    next_label: Mapping[str, str]

    def within(self, root: ast.Node, owner: ast.Node) -> Iterator[Edit]:
        """Not recursive: an expression can nest deeper than Python's calls."""
        pending: list[tuple[ast.Node, ast.Node, Span | None]] = [(root, owner, None)]
        while pending:
            node, parent, arm = pending.pop()
            yield from (edit._replace(arm=arm) for edit in self._at(node, parent))
            for child in _mutable_children(node):
                is_arm = isinstance(node, ast.Conditional) and child is not node.condition
                pending.append((child, node, child.span if is_arm else arm))

    def _at(self, node: ast.Node, parent: ast.Node) -> Iterator[Edit]:
        match node:
            case ast.Binary(operator=operator) if operator in _OPERATORS:
                yield self._with_operator(EditKind.OPERATOR, node, parent, _OPERATORS[operator])
            case ast.Binary(operator=operator) if operator in _BOUNDS:
                yield self._with_operator(EditKind.BOUND, node, parent, _BOUNDS[operator])
            case ast.Unary():
                yield Edit(EditKind.OPERATOR, node.span, self._text(node.operand))
            case ast.Arm() | ast.Conditional():
                yield from _decided(node.condition, "TRUE", "FALSE")
            case ast.Alternative(guard=guard) if guard:
                yield from _decided(guard, "TRUE", "FALSE")
            case ast.While():
                yield from _decided(node.condition, "FALSE")
            case ast.Repeat():
                yield from _decided(node.condition, "TRUE")
            case ast.For():
                step = 1 if node.direction == "to" else -1
                yield Edit(EditKind.BOUND, node.start.span, self._plus(node.start, step))
                yield Edit(EditKind.BOUND, node.end.span, self._plus(node.end, -step))
            case ast.Assign():
                yield self._removed(EditKind.ASSIGNMENT, node)
            case ast.CallStatement():
                yield self._removed(EditKind.CALL, node)
            case ast.Assert():
                yield from self._stricter(node)
            case _ if other := self._other_constant(node):
                yield Edit(EditKind.CONSTANT, node.span, other)

    def _other_constant(self, node: ast.Node) -> str | None:
        match node:
            case ast.BooleanLiteral(value=value):
                return "FALSE" if value else "TRUE"
            case ast.IntegerLiteral():
                return self._plus(node, 1)
            case ast.RealLiteral():
                return f"({self._text(node)} + 1.0)"
            case ast.BitsLiteral(value=value, width=width) if width:
                return f"'{value ^ 1:0{width}b}'"
            case ast.Name(text=name):
                return self.next_label.get(name)
        return None

    def _stricter(self, node: ast.Assert) -> Iterator[Edit]:
        """A test passes only if every assertion holds, so none can notice a weaker one."""
        claim = node.condition
        yield Edit(EditKind.ASSERTION, claim.span, f"!({self._text(claim)})")
        pending: list[tuple[ast.Node, ast.Node]] = [(claim, node)]
        while pending:
            part, parent = pending.pop()
            if isinstance(part, ast.Parenthesised):
                pending.append((part.inner, part))
            elif isinstance(part, ast.Binary):
                if part.operator in _STRICTER:
                    yield self._with_operator(
                        EditKind.ASSERTION, part, parent, _STRICTER[part.operator]
                    )
                if part.operator in ("&&", "||"):
                    pending += [(part.left, part), (part.right, part)]

    def _with_operator(self, kind: EditKind, node: ast.Binary, parent: ast.Node, new: str) -> Edit:
        """Parentheses keep the tree's shape where the new priority would not."""
        gap = self.source[node.left.span[1] : node.right.span[0]]
        at = with_comments_blanked(gap).index(node.operator)
        before, after = gap[:at] or " ", gap[at + len(node.operator) :] or " "
        text = self._operand(node.left, new) + before + new + after + self._operand(node.right, new)
        is_operand = (
            isinstance(parent, ast.Binary) and PRIORITIES[parent.operator] >= PRIORITIES[new]
        )
        return Edit(kind, node.span, f"({text})" if is_operand else text)

    def _operand(self, node: ast.Expr, operator: str) -> str:
        is_looser = isinstance(node, ast.Conditional | ast.Conversion) or (
            isinstance(node, ast.Binary) and PRIORITIES[node.operator] <= PRIORITIES[operator]
        )
        return f"({self._text(node)})" if is_looser else self._text(node)

    def _plus(self, node: ast.Expr, step: int) -> str:
        if isinstance(node, ast.IntegerLiteral):
            is_hexadecimal = self._text(node).startswith("0x") or node.value.bit_length() > 256
            return format(node.value + step, "#x" if is_hexadecimal else "d")
        return f"{self._operand(node, '+')} {'+' if step > 0 else '-'} 1"

    def _removed(self, kind: EditKind, statement: ast.Node) -> Edit:
        return Edit(kind, statement.span, "pass;" if self._text(statement)[-1] == ";" else "pass")

    def _text(self, node: ast.Node) -> str:
        return self.source[slice(*node.span)]


def _decided(condition: ast.Expr, *values: str) -> Iterator[Edit]:
    return (Edit(EditKind.CONDITION, condition.span, value) for value in values)


def _mutable_children(node: ast.Node) -> Iterator[ast.Node]:
    left_alone: tuple[ast.Node | None, ...] = ()
    match node:
        case ast.Assert() | ast.Print() | ast.Pragma():
            return
        case ast.For():  # Its bounds have edits of their own.
            left_alone = node.limit, node.start, node.end
        case ast.While() | ast.Repeat():
            left_alone = (node.limit,)
    for child in children(node):
        if not isinstance(child, ast.Type) and not any(child is each for each in left_alone):
            yield child
