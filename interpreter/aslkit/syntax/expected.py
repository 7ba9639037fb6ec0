"""Words a syntax error: what was found, and what could have come next."""

from __future__ import annotations

from typing import Any

from aslkit.diagnostics import Code, Note, did_you_mean
from aslkit.fault import Fault
from aslkit.syntax.lexer import END, KEYWORDS, UNPARSED, Token
from aslkit.syntax.tables import PRIORITIES

_LITERALS = {"INTEGER_LITERAL", "REAL_LITERAL", "STRING_LITERAL", "BITS_LITERAL", "TRUE", "FALSE"}
_EXPRESSION_STARTS = {"NAME", "(", "-", "!", "NOT", "if", "ARBITRARY", "MASK_LITERAL", *_LITERALS}

# A phrase, a token that shows the phrase to be possible, and the tokens that it stands for.
_PHRASES: list[tuple[str, str, set[str]]] = [
    ("a declaration", "config", {"accessor", "constant", "func", "impdef", "implementation", "let",
                                 "noreturn", "pragma", "pure", "readonly", "type", "var"}),
    ("a statement", "assert", {"NAME", "(", "-", "__debug__", "case", "for", "if", "let", "pass",
                               "pragma", "print", "println", "repeat", "return", "throw", "try",
                               "unreachable", "var", "while", UNPARSED}),
    ("a pattern", "<=", {">=", *_EXPRESSION_STARTS}),
    ("an expression", "ARBITRARY", _EXPRESSION_STARTS),
    ("a type", "boolean", {"NAME", "(", "array", "bit", "bits", "integer", "real", "string"}),
    ("an operator", "DIV", {*PRIORITIES, "(", "{"} - {"else"}),
]  # fmt: skip
_WORDS = {"NAME": "a name", END: "the end of the text"}
_DEPRECATED = {"*:"}

# What was found, a token that was expected instead, and the advice.
_ADVICE = [
    ("elsif", "else", "in an expression, write `else if`"),
    ("constant", "assert", "there are no local constants: write `let`"),
    ("=", "==", "to compare, write `==`"),
    ("-", "NAME", "a declaration must declare a name; `- = value;` discards a value"),
    (";", "{", "a type without fields is written with `{-}`"),
    ("]]", "]", "`]]` is one token: put a space after the bracket that ends the slice"),
    ("func", "end", "an `end;` is missing above; `else if` takes two, where `elsif` takes one"),
    *[(word, "assert", "a local is declared as `var name: type`") for word in ("integer", "bits")],
]


def unexpected_token(
    states: list[dict[str, Any]],
    accepting: dict[str, Any],
    token: Token,
    previous: object,
    previous_end: int,
) -> Fault:
    """`previous` is the text of the last token, unless that is already part of a node."""
    kind, text, start, end = token
    kinds = {k for k in states[-1] if not _is_nonterminal(k) and can_follow(states, accepting, k)}
    if states[-1] is accepting:
        kinds.add(END)
    found = _WORDS[END] if kind == END else f"`{text[:40]}`"
    notes = [Note(advice) for wrong, right, advice in _ADVICE if kind == wrong and right in kinds]
    if kind == "NAME":
        notes += did_you_mean(text, kinds & KEYWORDS)
    elif kind in KEYWORDS and "NAME" in kinds and not kinds & KEYWORDS:
        notes.append(Note(f"`{text}` is a keyword, so it cannot be a name"))
    if not notes and isinstance(previous, str) and len(states) > 1 and "NAME" in states[-2]:
        # A misspelt keyword passes for a name, and the error shows only at the next token.
        misspelt = previous.isidentifier() and previous not in KEYWORDS
        notes += did_you_mean(previous, states[-2].keys() & KEYWORDS) if misspelt else ()
    span = (max(previous_end - 1, 0), previous_end) if kind == END else (start, end)
    return Fault(Code.BE_PE, span, f"expected {_describe(kinds)}, found {found}", *notes)


def _is_nonterminal(symbol: str) -> bool:
    return symbol[0] == "<" and symbol[1:2].isalpha()


def can_follow(states: list[dict[str, Any]], accepting: dict[str, Any], kind: str) -> bool:
    """LALR rows list too many tokens, so try the reductions that this one would cause."""
    states = states.copy()
    while type(action := states[-1].get(kind)) is tuple:
        symbol, length, *_ = action
        states[-length:] = [states[-length - 1][symbol]]
    return action is not None or (kind == END and states[-1] is accepting)


def _describe(kinds: set[str]) -> str:
    phrases = []
    remaining = kinds - _DEPRECATED
    for phrase, witness, covered in _PHRASES:
        if witness in remaining and (phrase != "a pattern" or "MASK_LITERAL" in remaining):
            phrases.append(phrase)
            remaining -= {witness, *covered}
    *others, last = sorted(_WORDS.get(kind, f"`{kind}`") for kind in remaining) + phrases
    return f"{', '.join(others)} or {last}" if others else last
