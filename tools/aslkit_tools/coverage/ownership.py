"""Whose code a test ran, and whether its header says so."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Mapping
from functools import cache

from aslkit_tools.coverage.code import Code, Function, Mask
from aslkit_tools.coverage.handlers import Handlers
from aslkit_tools.coverage.names import Names, values_declared, values_mentioned
from aslkit_tools.coverage.reach import Reach
from aslkit_tools.project import Specification, Test, Unit


class Ownership:
    """A clause's code is that of the unit which defines it."""

    def __init__(self, spec: Specification, code: Code, names: Names, reach: Reach) -> None:
        self._code = code
        self._names = names
        self._reach = reach
        self._handlers = Handlers(code, names, spec.units)
        self._linked: dict[str, dict[str, Test]] = defaultdict(dict)
        for clause in spec.clauses:
            self._link(clause.unit, spec.tests_by_clause[clause.id])
        for unit in spec.units:
            self._link(unit.id, spec.tests_by_unit[unit.id] + spec.related_tests_by_unit[unit.id])
        self.code_of = cache(self._code_of)
        self._mentioned_by = cache(lambda function: values_mentioned(names.of_function(function)))

    def linked(self, unit: Unit) -> list[Test]:
        """The tests that name the unit, or one of its clauses."""
        return [test for _, test in sorted(self._linked[unit.id].items())]

    def executes(self, test: Test, unit: Unit) -> bool:
        code = self.code_of(unit)
        if any(self._reach.reached(function, [test.id]) & code[function] for function in code):
            return True
        declared = self._names.by_file[unit.path]
        named = values_mentioned(self._names.of_test(test))
        if self._code.in_file(unit.path):
            return not named.isdisjoint(values_declared([s for s in declared if s.kind != "type"]))
        # Nothing of this unit can run, so to use what it declares is all that a test can do.
        used = named.union(*map(self._mentioned_by, self._reach.taken_by(test.id)))
        return not used.isdisjoint(values_declared(declared))

    def undeclared(self, unit: Unit) -> list[str]:
        """The tests that ran one of the unit's own subprograms, and do not name it."""
        ran = set[str]().union(*map(self._reach.tests_in, self._code.in_file(unit.path)))
        return sorted(ran - self._linked[unit.id].keys())

    def _code_of(self, unit: Unit) -> Mapping[Function, Mask]:
        own = {function: function.whole for function in self._code.in_file(unit.path)}
        return own | self._handlers.of(unit) if unit.mnemonic else own

    def _link(self, unit: str, tests: tuple[Test, ...]) -> None:
        self._linked[unit] |= {test.id: test for test in tests}
