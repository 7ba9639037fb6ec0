"""Orders declarations, gives each its cache key, and has each checked: TypingRule.TypeCheckAST.

A key covers a declaration's text and what each name in it refers to. A call refers only to
signatures, so editing a body changes no caller's key, unless the checker may run that body.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence

from aslkit import limits
from aslkit.build import graph
from aslkit.build.context import Context, digest
from aslkit.build.layer import Layer, Member, Tables
from aslkit.build.outline import Declared, Mentions, refusal
from aslkit.build.overriding import override
from aslkit.diagnostics import Code, Diagnostic, Note, StaticError

_EVALUATED_WHILE_CHECKING = frozenset({"constant", "config", "type"})

Node = tuple[bool, str]
"""Whether it is a value, and its name. All the overloads of a name are one node."""


def link(context: Context, parent: Layer | None, declared: Sequence[Declared]) -> Layer:
    """Raises `StaticError` with every error that does not merely follow from another."""
    layer, errors = link_despite_errors(context, parent, declared)
    if errors:
        raise refusal(errors)
    return layer


def link_despite_errors(
    context: Context, parent: Layer | None, declared: Sequence[Declared], lost: Iterable[str] = ()
) -> tuple[Layer, list[Diagnostic]]:
    """With errors, the layer can only say what names mean. Syntax errors come first."""
    linker = _Linker(context, parent, [d for d in declared if d.summary.kind != "error"])
    unparsed = [d.summary for d in declared if d.summary.kind == "error"]
    linker.layer.lost.update(lost, *[summary.mentions.values for summary in unparsed])
    errors = linker.link()
    return linker.layer, [summary.error for summary in unparsed if summary.error] + errors


class _Linker:
    def __init__(self, context: Context, parent: Layer | None, declared: Sequence[Declared]):
        overridden = override(declared, context.dialect.overriding)
        self.declared = overridden.kept + overridden.discarded
        self.first_discarded = len(overridden.kept)
        self.warnings = overridden.warnings
        self.rejected = overridden.rejected
        self.errors: list[Diagnostic] = []
        self.redeclared: set[int] = set()

        sources = list({id(d.source): d.source for d in declared}.values())
        self.source_numbers = {id(source): number for number, source in enumerate(sources)}
        self.tables = Tables()
        self.layer = Layer(context, parent, sources, self.tables)
        self.chain = [layer.tables for layer in self.layer.chain()]
        self.salt = f"{context.dialect.eac1} {self.layer.is_library}"

    def link(self) -> list[Diagnostic]:
        self._declare_names()
        self.errors += [
            e for d, e in self.rejected.items() if d.summary.name not in self.layer.lost
        ]
        self.layer.lost.update(d.summary.name for d in self.rejected)
        roots = [node for number in range(self.first_discarded) if (node := self._node(number))]
        try:
            components = graph.components(roots, self._successors)
        except RecursionError:
            message = f"a chain of declarations exceeds aslkit's limit of {limits.CALL_DEPTH:,}"
            return [Diagnostic(Code.TE_LIM, message)]
        for component in components:
            self._link_component(component)
        for number, declared in enumerate(self.declared):
            if number >= self.first_discarded or declared.summary.kind == "pragma":
                self._assign_key(number, "unlisted")
                self._check(number)

        self.tables.warnings = [w.to_json() for w in self._in_source_order(self.warnings)]
        return self._in_source_order(self.errors)

    # ---- Names and their graph ----

    def _declare_names(self) -> None:
        tables = self.tables
        for number in range(len(self.declared)):
            tables.members.append(self._member(number, "", ()))
            mentions = self.declared[number].summary.mentions
            tables.mentioned_values.update(mentions.values, mentions.bound)
            tables.mentioned_subprograms.update(mentions.subprograms)

        overloads = defaultdict(list)
        places = {}
        for number in sorted(range(self.first_discarded), key=self._source_position):
            declared = self.declared[number]
            if declared.summary.kind == "subprogram":
                overloads[declared.summary.name].append(number)
            for name, span in declared.value_names:
                if name not in places:
                    places[name], tables.values[name] = (declared, span), number
                    continue
                note = Note("the first declaration is here", Declared.locate(*places[name]))
                message = f"`{name}` is already declared"
                self.errors.append(Diagnostic(Code.TE_IAD, message, declared.locate(span), (note,)))
                self.redeclared.update((number, tables.values[name]))
                self.layer.lost.update(label for label, _ in declared.summary.labels)
        tables.overloads = dict(overloads)
        if self.redeclared:  # Nothing says which of the two a use means.
            self.layer.environment.abandon(self.redeclared)

    def _node(self, number: int) -> Node | None:
        summary = self.declared[number].summary
        return None if summary.kind == "pragma" else (summary.kind != "subprogram", summary.name)

    def _members(self, node: Node) -> list[int]:
        is_value, name = node
        return [self.tables.values[name]] if is_value else self.tables.overloads[name]

    def _successors(self, node: Node) -> Iterator[Node]:
        """Subprograms first, each kind by name, as ASLRef has it. A label stands for its type."""
        tables = self.tables
        mentions = [self.declared[number].summary.mentions for number in self._members(node)]
        for name in sorted({n for m in mentions for n in m.subprograms if n in tables.overloads}):
            yield False, name
        for name in sorted({n for m in mentions for n in m.values if n in tables.values}):
            yield True, self.declared[tables.values[name]].summary.name

    # ---- Keys ----

    def _link_component(self, component: list[Node]) -> None:
        numbers = [number for node in component for number in self._members(node)]
        values = [name for is_value, name in component if is_value]
        if values and len(component) == 1:
            key = self._assign_key(numbers[0], "value")
            for declared_name, _ in self.declared[numbers[0]].value_names:
                self.tables.value_keys[declared_name] = key
            self._check(numbers[0])
        elif values:
            self._reject_cycle(Code.TE_BD, numbers, "only subprograms can depend on each other")
        else:
            self._link_subprograms([name for _, name in component], numbers)

    def _link_subprograms(self, names: list[str], numbers: list[int]) -> None:
        tables = self.tables
        summaries = [self.declared[number].summary for number in numbers]
        for summary in summaries:
            for callee in summary.header_mentions.subprograms:
                if callee in names and not self._lookup("signature_keys", callee):
                    self._reject_cycle(Code.TE_UI, numbers, f"a signature calls `{callee}`")
                    return

        for name in names:
            overloads = [self.declared[number].summary for number in tables.overloads[name]]
            headers = [self._meaning(s.header_digest, s.header_mentions, True) for s in overloads]
            tables.signature_keys[name] = digest(self._lookup("signature_keys", name), *headers)
        body_key = digest(*sorted(self._meaning(s.digest, s.mentions, True) for s in summaries))
        for name in names:
            tables.body_keys[name] = digest(tables.signature_keys[name], body_key)

        for name in names:
            # Each overload is compared with those before it, so its place among them counts.
            for place, number in enumerate(tables.overloads[name]):
                self._assign_key(number, f"{place} {tables.signature_keys[name]}")
        if all([self._check(number) for number in numbers]):
            self._note_recursion(numbers)

    def _assign_key(self, number: int, role: str) -> str:
        summary, tables = self.declared[number].summary, self.tables
        mentions = summary.mentions
        runs_callees = summary.kind in _EVALUATED_WHILE_CHECKING or mentions.has_bitfields
        role = "redeclared" if number in self.redeclared else role
        key = digest(role, self._meaning(summary.digest, mentions, runs_callees))
        own = {*mentions.values, *mentions.bound} & tables.values.keys()
        hidden = tuple(sorted(name for name in own if name not in tables.value_keys))
        tables.is_order_sensitive |= bool(hidden)
        tables.members[number] = self._member(number, key, hidden)
        return key

    def _meaning(self, text_digest: str, mentions: Mentions, runs_callees: bool) -> str:
        values = [self._lookup("value_keys", name) for name in mentions.values + mentions.bound]
        table = "body_keys" if runs_callees else "signature_keys"
        callees = [self._lookup(table, name) for name in mentions.subprograms]
        return digest(self.salt, text_digest, *values, *callees)

    def _lookup(self, table: str, name: str) -> str:
        for tables in self.chain:
            if key := getattr(tables, table).get(name):
                return str(key)
        return ""

    def _member(self, number: int, key: str, hidden: tuple[str, ...]) -> tuple[object, ...]:
        source, start, s = self.declared[number]
        place = self.source_numbers[id(source)], start, s.length, s.header_length, s.member
        return tuple(Member(*place, s.kind, s.name, s.name_span, key, hidden))

    # ---- Checking ----

    def _check(self, number: int) -> bool:
        declared, tables = self.declared[number], self.tables
        self.layer.context.checkpoint()
        if len(self.errors) > limits.REPORTED_ERRORS or number in self.redeclared:
            return False
        try:
            facts = self.layer.facts(number)
        except StaticError as error:
            self.errors = list(dict.fromkeys([*self.errors, *error.diagnostics]))
            return False
        for code, span, message in facts.warnings:
            warning = Diagnostic(code, message, declared.locate(span), severity="warning")
            self.warnings.append(warning)
        if facts.symbol and number < self.first_discarded:
            tables.symbols[facts.symbol] = number
            if declared.summary.kind != "subprogram":
                tables.initialisers.append(declared.summary.name)
            if facts.is_entry_point:
                tables.entry_point = facts.symbol
        tables.is_order_sensitive |= facts.is_impure
        return True

    def _reject_cycle(self, code: Code, numbers: list[int], reason: str) -> None:
        first, *others = [self.declared[n] for n in sorted(numbers, key=self._source_position)]
        notes = [Note(f"`{d.summary.name}` is in the cycle", d.locate()) for d in others[:8]]
        message = f"`{first.summary.name}` depends on itself: {reason}"
        self.errors.append(Diagnostic(code, message, first.locate(), tuple(notes)))
        self.layer.environment.abandon(numbers)

    def _note_recursion(self, numbers: list[int]) -> None:
        ordered = sorted(numbers, key=self._source_position)
        if not (cycles := self._cycles(ordered)):
            return
        self.tables.recursive.update(*cycles)
        unlimited = [n for n in ordered if not self.declared[n].summary.has_recursion_limit]
        for first, *_ in self._cycles(unlimited):
            declared = self.declared[self.tables.symbols[first]]
            message = f"`{declared.summary.name}` is recursive, and has no `recurselimit`"
            warning = Diagnostic(Code.W_RECURSION, message, declared.locate(), severity="warning")
            self.warnings.append(warning)

    def _cycles(self, numbers: list[int]) -> list[list[str]]:
        calls = {facts.symbol: facts.callees for facts in map(self.layer.facts, numbers)}
        groups = graph.components(calls, lambda symbol: [c for c in calls[symbol] if c in calls])
        return [group for group in groups if len(group) > 1 or group[0] in calls[group[0]]]

    def _source_position(self, number: int) -> tuple[int, int, int]:
        source, start, summary = self.declared[number]
        return self.source_numbers[id(source)], start, summary.member

    def _in_source_order(self, diagnostics: list[Diagnostic]) -> list[Diagnostic]:
        files = {source.name: number for number, source in enumerate(self.layer.sources)}

        def position(diagnostic: Diagnostic) -> tuple[int, int, int]:
            place = diagnostic.location
            return (files.get(place.file, -1), place.line, place.column) if place else (-1, 0, 0)

        return sorted(dict.fromkeys(diagnostics), key=position)
