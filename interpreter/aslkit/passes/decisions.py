"""Decision trees: a long chain of tests against constants and masks becomes nested switches.

The chain is an `if` with many arms, or a ladder of `if ... then ... return; end;` as generated
decoders have. Each switch looks at the bits that all its arms test, and leaves the rest to them.
"""

from __future__ import annotations

from collections.abc import Hashable, Sequence
from functools import reduce
from itertools import groupby
from typing import Any, NamedTuple

from aslkit.ir import nodes as ir
from aslkit.ir.types import STRING, Enum, Int
from aslkit.passes.folding import Builder

_FEWEST_ARMS = 5
_EVERY_BIT = -1


class _Test(NamedTuple):
    """`subject AND mask` is one of `values`. `open` has the bits that no switch has decided."""

    subject: ir.Expr
    mask: int
    values: tuple[Any, ...]
    open: int

    def keys(self, bits: int) -> list[Any]:
        return [value if bits == _EVERY_BIT else value & bits for value in self.values]


class _Rule(NamedTuple):
    arm: ir.Arm
    tests: dict[Hashable, _Test]
    """By variable, those with which the condition starts."""
    guards: list[ir.Expr]


def with_switches(block: ir.Block) -> ir.Block:
    if ir.If not in map(type, block):
        return block
    result: list[ir.Statement] = []
    for are_rungs, group in groupby(block, _is_rung):
        nodes = list(group)
        if are_rungs and len(nodes) >= _FEWEST_ARMS:
            arms = [node.arms[0] for node in nodes if isinstance(node, ir.If)]
            nodes = [ir.If(nodes[0].span, tuple(arms), ())]
        for node in nodes:
            if isinstance(node, ir.If) and len(node.arms) >= _FEWEST_ARMS:
                is_steady = ir.effect(tuple([a.condition for a in node.arms])) < ir.Effect.WRITES
                result += _tree([_rule(arm, is_steady) for arm in node.arms], node.otherwise)
            else:
                result.append(node)
    return tuple(result)


def _is_rung(node: ir.Statement) -> bool:
    is_plain_if = isinstance(node, ir.If) and len(node.arms) == 1 and not node.otherwise
    return is_plain_if and not ir.continues(node.arms[0].body)  # type: ignore[union-attr]


def _tree(rules: Sequence[_Rule], otherwise: ir.Block) -> ir.Block:
    """What follows arms that never go on needs no `else`, which keeps a long ladder flat."""
    result: list[ir.Statement] = []
    start = passed = 0
    while start < len(rules):
        variable, bits, end = _widest_switch(rules, start)
        if end - start < _FEWEST_ARMS:
            start += 1
            continue
        if not any(ir.continues(rule.arm.body) for rule in rules[passed:end]):
            result += _chain(rules[passed:start], ())
            result.append(_switch(rules[start:end], variable, bits, ()))
            passed = start = end
            continue
        is_final = all(_is_decided(rule, variable, bits) for rule in rules[start:end])
        if is_final or (end == len(rules) and len(list(ir.statements_in(otherwise))) <= 2):
            switch = _switch(rules[start:end], variable, bits, _tree(rules[end:], otherwise))
            return *result, *_chain(rules[passed:start], (switch,))
        start = end
    return *result, *_chain(rules[passed:], otherwise)


def _widest_switch(rules: Sequence[_Rule], start: int) -> tuple[Hashable, int, int]:
    """The variable and the bits that the most rules from `start` on test, and where those end."""
    best: tuple[Hashable, int, int] = None, 0, start
    for variable in rules[start].tests:
        bits, end = _EVERY_BIT, start
        while end < len(rules) and (test := rules[end].tests.get(variable)) and bits & test.open:
            bits, end = bits & test.open, end + 1
        best = max(best, (variable, bits, end), key=lambda choice: choice[2])
    return best


def _switch(
    rules: Sequence[_Rule], variable: Hashable, bits: int, otherwise: ir.Block
) -> ir.Switch:
    candidates: dict[Any, list[int]] = {}
    for position, rule in enumerate(rules):
        for key in dict.fromkeys(rule.tests[variable].keys(bits)):
            earlier = candidates.setdefault(key, [])
            if not (earlier and _is_decided(rules[earlier[-1]], variable, bits)):
                earlier.append(position)
    alike: dict[tuple[int, ...], list[Any]] = {}
    for key, positions in candidates.items():
        alike.setdefault(tuple(positions), []).append(key)
    cases = []
    for group, keys in alike.items():
        narrowed = [_knowing(rules[position], variable, bits) for position in group]
        cases.append(ir.Case(narrowed[0].arm.span, tuple(keys), _tree(narrowed, otherwise)))
    subject = _masked(rules[0].tests[variable].subject, bits)
    return ir.Switch(rules[0].arm.span, subject, tuple(cases), otherwise)


def _is_decided(rule: _Rule, variable: Hashable, bits: int) -> bool:
    return not rule.guards and not _knowing(rule, variable, bits).tests


def _knowing(rule: _Rule, variable: Hashable, bits: int) -> _Rule:
    """The rule, where those bits are known to match."""
    tests = dict(rule.tests)
    test = tests.pop(variable)
    is_whole = test.mask == bits or (len(test.values) == 1 and test.open == bits)
    if not is_whole:
        tests[variable] = test._replace(open=test.open & ~bits)
    return rule._replace(tests=tests)


def _chain(rules: Sequence[_Rule], otherwise: ir.Block) -> ir.Block:
    out, arms = Builder(), []
    for arm, tests, guards in rules:
        parts = [*[_spelled(test) for test in tests.values()], *guards]
        if not parts:
            otherwise = arm.body
            break
        arms.append(ir.Arm(arm.span, reduce(out.both, parts), arm.body))
    return (ir.If(arms[0].span, tuple(arms), otherwise),) if arms else otherwise


def _spelled(test: _Test) -> ir.Expr:
    type_ = test.subject.type
    values = [ir.integer(v) if isinstance(v, int) else ir.Const(type_, v) for v in test.values]
    name = "eq" if len(values) == 1 else "among"
    return Builder().op(name, _masked(test.subject, test.mask), *values)


def _masked(subject: ir.Expr, bits: int) -> ir.Expr:
    return subject if bits == _EVERY_BIT else Builder().op("and", subject, bits)


def _rule(arm: ir.Arm, globals_are_steady: bool) -> _Rule:
    conjuncts, rest = [], arm.condition
    while isinstance(rest, ir.Conditional) and rest.if_false is ir.FALSE:
        conjuncts.append(rest.if_true)
        rest = rest.condition
    conjuncts.append(rest)
    tests: dict[Hashable, _Test] = {}
    while conjuncts and (test := _test(conjuncts[-1])):
        is_global = isinstance(test.subject, ir.Global)
        variable = test.subject.name if isinstance(test.subject, ir.Global) else test.subject
        if variable in tests or (is_global and not globals_are_steady):
            break
        tests[variable] = test
        conjuncts.pop()
    return _Rule(arm, tests, conjuncts[::-1])


def _test(node: ir.Expr) -> _Test | None:
    if not (isinstance(node, ir.Op) and node.name in ("eq", "among")):
        return None
    subject, *others = node.operands
    values: list[Any] = [each.value for each in others if isinstance(each, ir.Const)]
    mask = _EVERY_BIT
    match subject:
        case ir.Op(name="and", operands=(inner, ir.Const(value=int(bits)))) if bits > 0:
            subject, mask = inner, bits
    is_variable = isinstance(subject, ir.Local | ir.Global)
    can_switch = isinstance(subject.type, Int | Enum) or subject.type is STRING
    if len(values) < len(others) or not (is_variable and can_switch):
        return None
    if mask != _EVERY_BIT and any(value & ~mask for value in values):
        return None
    return _Test(subject, mask, tuple(values), mask)
