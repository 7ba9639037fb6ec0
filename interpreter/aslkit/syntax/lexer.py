"""Text to tokens. A keyword or a symbol is its own kind; the other kinds are in capitals."""

from __future__ import annotations

import re
from collections.abc import Iterator

from aslkit.diagnostics import Code, Note
from aslkit.fault import Fault

Token = tuple[str, str, int, int]
"""Kind, text, start and end."""

END = "$END"
UNPARSED = "UNPARSED"
"""Stands for a statement that `recovery` passes over."""

KEYWORDS = frozenset(
    """
    accessor AND ARBITRARY array as assert begin bit bits boolean case catch collection config
    constant DIV DIVRM do downto else elsif end enumeration exception FALSE for func getter if
    impdef implementation IN integer let looplimit MOD noreturn NOT of OR otherwise pass pragma
    print println pure readonly real record recurselimit repeat return setter string then throw
    to TRUE try type unreachable until var when where while XOR
    """.split()  # noqa: SIM905
)
_WORD_KINDS = {word: word for word in KEYWORDS}

_TOKEN = re.compile(
    r"""
    [ \r\n]*+ (?: /(?: /[ -~\r]*+ | \*[ -~\r\n]*?\*/ ) [ \r\n]*+ )*+
    (?: (?P<word>     [A-Za-z]\w* | _(?!_)\w* )
      | (?P<obsolete> --> | <-> )
      | (?P<symbol>   ==> | <=> | [=!<>]= | => | << | >> | && | \|\| | \[\[ | \]\] | \.\. | \+\+
                    | [+*:]: | /(?!\*) | [-;(){},\[\]+=.!<>^*:] )
      | (?P<BITS_LITERAL> '[01\ ]*' )
      | (?P<number>   0x(?:[0-9a-fA-F][0-9a-fA-F_]*[g-zG-Z] | [^0-9a-fA-F])
                    | \d[\d_]*\.(?:\d[\d_]*[A-Za-z] | [^\d.]) )
      | (?P<REAL_LITERAL> \d[\d_]*\.\d[\d_]* )
      | (?P<INTEGER_LITERAL> 0x[0-9a-fA-F][0-9a-fA-F_]* | \d[\d_]* )
      | (?P<MASK_LITERAL> '[01x\ ]* (?:\([01\ ]+\)[01x\ ]*)* ' )
      | (?P<STRING_LITERAL> "(?:[\ !\#-\[\]-~\n]++ | \\[nt"\\])*+" )
      | (?P<reserved> __\w* )
      | (?P<end>      \Z )
      | (?P<stray>    . )
    )
    """,
    re.VERBOSE | re.DOTALL | re.ASCII,
)
_LENIENT_TOKEN = re.compile(
    r"""//[^\n]* | /\*.*?(?:\*/|\Z)
      | (?P<word> [A-Za-z_]\w* )
      | (?P<other> "(?:[^"\\]|\\.)*+" | '[01x()\ ]*' | \d\w* | \.\. | \S )""",
    re.VERBOSE | re.DOTALL | re.ASCII,
)
_LEGAL_COMMENT = re.compile(r"/\*[ -~\r\n]*")
_LEGAL_STRING = re.compile(r'"(?:[ !#-\[\]-~\n]+|\\[nt"\\])*')


def tokens(text: str, start: int, end: int) -> Iterator[Token]:
    """The last token is `END`. Faults have spans in `text`."""
    if text.startswith("\0", start + 1, end):  # UTF-16, whose first character passes for a token.
        raise _fault(text, "other", start + 1, start + 2)
    for found in _TOKEN.finditer(text, start, end):
        group = found.lastgroup
        assert group is not None
        first, last = found.span(group)
        lexeme = text[first:last]
        if group == "symbol":
            yield lexeme, lexeme, first, last
        elif group == "word":
            yield _WORD_KINDS.get(lexeme, "NAME"), lexeme, first, last
        elif group.isupper():
            yield group, lexeme, first, last
        elif group == "end":
            yield END, "", first, last
            return
        elif lexeme in ("__debug__", "__DEBUG__"):
            yield "__debug__", lexeme, first, last
        else:
            raise _fault(text, group, first, last)


def lenient_tokens(text: str, start: int = 0) -> Iterator[Token]:
    """For any text. Names and keywords are as in `tokens`, and all else is its own kind."""
    for found in _LENIENT_TOKEN.finditer(text, start):
        if group := found.lastgroup:
            kind = _WORD_KINDS.get(found[0], "NAME") if group == "word" else found[0]
            yield kind, found[0], *found.span()


def words(text: str) -> set[str]:
    """Whatever could be a name, even in a comment: one that is left open hides declarations."""
    return set(re.findall(r"[A-Za-z_]\w*", text, re.ASCII))


def _fault(text: str, group: str, start: int, end: int) -> Fault:
    span, lexeme = (start, end), text[start:end]
    if group == "reserved":
        return Fault(Code.BE_RI, span, f"`{lexeme}` is reserved: no name may start with `__`")
    if group == "obsolete":
        advice = Note(f"did you mean `{lexeme.replace('-', '=')}`?")
        return Fault(Code.BE_PE, span, f"`{lexeme}` is not an operator of ASL1", advice)
    if group == "number":
        return Fault(Code.BE_LE, span, f"`{lexeme.strip()}` is not a number")
    if lexeme == "'":
        return Fault(Code.BE_LE, span, "expected 0, 1, x or spaces between single quotes")
    if legal := _LEGAL_COMMENT.match(text, start) or _LEGAL_STRING.match(text, start):
        what = "string" if lexeme == '"' else "comment"
        if legal.end() == len(text):
            return Fault(Code.BE_LE, span, f"this {what} is never closed")
        if text[legal.end()] == "\r":
            return Fault(Code.BE_LE, span, "this string runs into a carriage return")
        if text[legal.end()] == "\\":
            span = (legal.end(), legal.end() + 2)
            return Fault(Code.BE_LE, span, r"expected one of the escapes \n, \t, \" and \\")
        start = legal.end()
    return Fault(Code.BE_LE, (start, start + 1), _describe_illegal(text[start]))


def _describe_illegal(character: str) -> str:
    if character == "\t":
        return "ASL allows no tab character, even in a comment or a string: use spaces"
    if character == "\ufeff":
        return "the file has a byte-order mark: save it as ASCII, or as UTF-8 without one"
    if character in "\0\ufffd":
        return "the file is not ASCII or UTF-8 text"
    if not " " <= character <= "~":
        return f"ASL allows only printable ASCII, even in a comment: found U+{ord(character):04X}"
    return f"`{character}` has no meaning in ASL1"
