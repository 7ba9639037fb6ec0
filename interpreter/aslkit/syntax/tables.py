"""Has Lark turn the grammar into LALR(1) tables, as plain data that the cache can hold.

Lark objects never leave this module, and with a warm cache Lark is not even imported.
"""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING, Any

from aslkit.cache import Cache

if TYPE_CHECKING:
    from lark.grammar import Rule

STARTS = ("declaration", "header", "block", "expr")

PRIORITIES = {
    token: priority
    for priority, level in enumerate(
        [
            ["else"],
            ["||", "&&", "==>", "<=>", "as"],
            ["==", "!="],
            ["<", "<=", ">", ">="],
            ["+", "-", "OR", "XOR", "AND", "::", "++"],
            ["*", "/", "DIV", "DIVRM", "MOD", "<<", ">>"],
            ["^"],
            ["unary"],
            ["IN"],
            [".", "[", "[["],
        ]
    )
    for token in level
}
"""Loosest first. Equals group to the left, and the builder rejects the chains that ASL forbids."""

Row = dict[str, int]
"""For each token kind and `<nonterminal>`: the state to go to, or `~rule` to reduce by."""

Production = tuple[str, int, str | None, tuple[int, ...]]
"""`<nonterminal>`, length, builder method, and where its arguments are on the value stack."""

Tables = tuple[list[Row], list[Production], dict[str, int]]
"""Rows, productions, and the first state of each of `STARTS`."""

ABSENT = 0
"""The bottom of the value stack holds None, which stands for an optional part left out."""


def load_tables(cache: Cache) -> Tables:
    tables: Tables | None = cache.get("grammar", "")
    if tables is None:
        tables = _build_tables()
        cache.put("grammar", "", tables)
    return tables


def _build_tables() -> Tables:
    from lark import Lark
    from lark.parsers.lalr_analysis import Shift

    grammar = Path(__file__).with_name("asl.lark").read_text(encoding="ascii")
    # With `debug`, a state is the set of its items, which the priorities need.
    lark = Lark(grammar, parser="lalr", lexer="basic", start=list(STARTS), debug=True)
    table: Any = lark.parse_interactive("", STARTS[0]).parser_state.parse_conf.parse_table

    names = {rule.origin.name: f"<{rule.origin.name}>" for rule in lark.rules}
    names |= {terminal.name: terminal.pattern.value for terminal in lark.terminals}
    states = {state: number for number, state in enumerate(table.states)}
    rules = {rule: number for number, rule in enumerate(lark.rules)}

    rows = []
    for state, actions in table.states.items():
        row = {
            str(names.get(symbol, symbol)): states[target] if action is Shift else ~rules[target]
            for symbol, (action, target) in actions.items()
        }
        for item in state:
            if item.is_satisfied and (own := _priority(item.rule, names)) is not None:
                # Lark settles every conflict by shifting; reduce unless the token binds tighter.
                looser = [token for token in row if PRIORITIES.get(token, own + 1) <= own]
                row |= dict.fromkeys(looser, ~rules[item.rule])
        rows.append(row)

    productions = [_production(rule) for rule in lark.rules]
    return rows, productions, {start: states[table.start_states[start]] for start in STARTS}


def _priority(rule: Rule, names: dict[str, str]) -> int | None:
    match rule.alias:
        case "binary":
            return PRIORITIES[names[rule.expansion[1].name]]
        case "unary":
            return PRIORITIES["unary"]
        case "conditional":
            return PRIORITIES["else"]
        case _:
            return None


def _production(rule: Rule) -> Production:
    length = len(rule.expansion)
    symbols = enumerate(rule.expansion, start=-length)
    arguments = []
    for is_absent in rule.options.empty_indices or [False] * length:
        if is_absent:
            arguments.append(ABSENT)
            continue
        position, symbol = next(symbols)
        if rule.options.keep_all_tokens or not getattr(symbol, "filter_out", False):
            arguments.append(position)
    return f"<{rule.origin.name}>", length, rule.alias and str(rule.alias), tuple(arguments)
