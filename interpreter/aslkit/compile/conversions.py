"""Tests of a value against a set: `as` and pattern matching."""

from __future__ import annotations

from aslkit.check import typed
from aslkit.check.constraints import ends
from aslkit.check.types import BitsType, IntegerType
from aslkit.compile import operators, reads
from aslkit.compile.emitter import Emitter, Known, number
from aslkit.compile.forms import form_of

_MOST_RANGES_IN_LINE = 12


def conversion(out: Emitter, node: typed.Conversion) -> str:
    value = reads.read(out, node.operand)
    if not node.is_checked:
        return value
    target, found = node.type.underlying, node.operand.type.underlying
    if isinstance(target, BitsType) and isinstance(found, BitsType):
        width = number(reads.size(out, target.written))
        if width is not None and width == number(reads.size(out, found.width)):
            return value
    forms = f"{form_of(out, found, loose=True)}, {form_of(out, target, as_written=True)}"
    constraints = target.constraints if isinstance(target, IntegerType) else None
    if not (constraints and len(constraints) <= _MOST_RANGES_IN_LINE and out.options.optimise):
        return f"convert({value}, {forms}, {out.at(node.span)})"

    ranges = [[reads.size(out, end) for end in ends(constraint)] for constraint in constraints]
    least, greatest = reads.bounds(out, node.operand, value)
    first, again = out.once(value)
    tests: list[str] = []
    for low, high in ranges:
        subject = again if tests else first
        known_low, known_high = number(low), number(high)
        above = "" if known_low is not None and known_low <= least else f"{low} <= "
        below = "" if known_high is not None and greatest <= known_high else f" <= {high}"
        if not above and not below:
            return value
        tests.append(f"{subject} == {low}" if low == high else f"{above}{subject}{below}")
    failure = f"bad_conversion({again}, {forms}, {out.at(node.span)})"
    return f"({again} if {' or '.join(tests)} else {failure})"


def membership(out: Emitter, node: typed.Membership) -> str:
    subject = reads.read(out, node.operand)
    values = constant_patterns(out, node)
    if values is not None and len(values) > 1 and not out.options.tracks_definedness:
        return f"({subject} {'not in' if node.negated else 'in'} {{{', '.join(values)}}})"
    first, again = out.once(subject) if len(node.patterns) > 1 else (subject, subject)
    tests = [_test(out, again if n else first, item) for n, item in enumerate(node.patterns)]
    # Every pattern is evaluated, which shows if one of them fails, or if one has a mark.
    if out.options.tracks_definedness or not all(map(_is_plain, node.patterns)):
        matches = _any_of(tests)
    else:
        matches = f"({' or '.join(tests)})"
    return operators.negation(out, matches) if node.negated else matches


def _any_of(tests: list[str]) -> str:
    half = len(tests) // 2
    return f"({_any_of(tests[:half])} | {_any_of(tests[half:])})" if half else f"({tests[0]})"


def constant_patterns(out: Emitter, node: typed.Membership) -> list[Known] | None:
    """The patterns' values, if each is a single literal."""
    literals = [item for item in node.patterns if isinstance(item, typed.Literal)]
    if len(literals) < len(node.patterns) or not out.options.optimise:
        return None
    return [Known(literal.value) for literal in literals]


def _test(out: Emitter, subject: str, pattern: typed.Expr | typed.Range | typed.Mask) -> str:
    match pattern:
        case typed.Mask():
            return f"{subject} & {pattern.significant:#x} == {pattern.value:#x}"
        case typed.Range(low=None, high=None):
            return f"[{subject}] != []"
        case typed.Range(low=low, high=high):
            first, again = out.once(subject) if low and high else (subject, subject)
            tests = [f"({first} >= {reads.read(out, low)})"] if low else []
            tests += [f"({again} <= {reads.read(out, high)})"] if high else []
            may_stop_early = _is_plain(pattern) and not out.options.tracks_definedness
            return (" and " if may_stop_early else " & ").join(tests)
        case _:
            return f"{subject} == {reads.read(out, pattern)}"


def _is_plain(pattern: typed.Expr | typed.Range | typed.Mask | None) -> bool:
    if isinstance(pattern, typed.Range):
        return _is_plain(pattern.low) and _is_plain(pattern.high)
    if isinstance(pattern, typed.Unary):
        return _is_plain(pattern.operand)
    return pattern is None or isinstance(pattern, typed.Literal | typed.Variable | typed.Mask)
