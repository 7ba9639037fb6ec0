"""What a name is: its type, width, range or value, or its signature, and the comment above it."""

from __future__ import annotations

import json
import re
from collections.abc import Iterator

from lsprotocol import types as lsp

from aslkit.inspection import (
    BitsType,
    EnumerationType,
    IntegerType,
    NamedType,
    Type,
    Use,
    brief,
    show_size,
    show_type,
    typed,
)
from aslkit_tools.editor import navigation
from aslkit_tools.editor.navigation import Reference
from aslkit_tools.editor.view import View

_MOST_LINES = 30
_MACHINE_READ = re.compile(r"(?:PTO|NDF|DOC)-[A-Z-]+:")


def hover(view: View, name: Reference, use: Use) -> lsp.Hover | None:
    homes = navigation.declarations(view, name)
    meaning, symbol = use.meaning, name.symbol
    type_ = meaning.value.type if isinstance(meaning, typed.Storage) else meaning
    if isinstance(meaning, typed.Storage) and meaning.keyword != "unknown":
        code = _storage(symbol.name, meaning)
    elif symbol.kind == "field" and isinstance(meaning, Type):
        code = f"{symbol.name}: {show_type(meaning)}"
    elif homes and symbol.kind != "local":
        declared, type_ = homes[0].declared, meaning if isinstance(meaning, Type) else None
        length = declared.summary.header_length if symbol.kind == "subprogram" else None
        code = declared.text[:length]
    else:
        return None
    facts = " ".join(_facts(type_)) if isinstance(type_, Type) else ""
    comments = dict.fromkeys(plain(comment_above(home)) for home in homes)
    return lsp.Hover(markdown(fenced(code), facts, *comments), name.file.range(*name.span))


def _storage(name: str, storage: typed.Storage) -> str:
    found = storage.value
    if isinstance(found, typed.Literal):
        value: typed.Scalar | None = found.value
    else:
        is_known = isinstance(found.definition, int)
        value = found.definition if is_known else found.configured  # type: ignore[assignment]
    if isinstance(found.type.underlying, EnumerationType) and value == name:
        return f"{name}: {show_type(found.type)}"
    declaration = f"{storage.keyword} {name}: {show_type(found.type)}"
    return declaration if value is None else f"{declaration} = {_value(value, found.type)}"


def _value(value: typed.Scalar, type_: Type) -> str:
    underlying = type_.underlying
    if isinstance(value, str):
        return value if isinstance(underlying, EnumerationType) else json.dumps(value)
    if type(value) is not int or value.bit_length() > 512:
        return brief(value)
    if isinstance(underlying, BitsType) and isinstance(width := underlying.width, int):
        return f"'{value:0{width}b}'" if 0 < width <= 16 else f"{value:#x}"
    return f"{value}  // {value:#x}" if value > 9 else str(value)


def _facts(type_: Type) -> Iterator[str]:
    underlying = type_.underlying
    if isinstance(type_, NamedType) and isinstance(underlying, BitsType | IntegerType):
        yield f"`{type_.name}` is `{show_type(underlying)}`."
    match underlying:
        case BitsType(width=width):
            yield f"Width: {plain(show_size(width))}."
        case IntegerType(constraints=tuple(constraints)):
            ends = [end for c in constraints for end in (c if isinstance(c, tuple) else (c,))]
            numbers = [end for end in ends if isinstance(end, int)]
            if len(numbers) == len(ends) > 1:
                yield f"Range: {brief(min(numbers))} to {brief(max(numbers))}."


def comment_above(name: Reference) -> str:
    """The `//` lines just above a declaration that starts its line, up to any header."""
    text, declared = name.file.text, name.declared
    is_whole = name.offset == declared.start + declared.summary.name_span[0]
    *above, before = text[: declared.start if is_whole else name.offset].rsplit("\n", _MOST_LINES)
    lines: list[str] = []
    for line in map(str.strip, reversed(above) if before.strip() in ("", "let", "var") else ()):
        if not line.startswith("//") or _MACHINE_READ.match(line[2:].strip()) or "\n" in line:
            break
        lines.insert(0, line[2:].strip())
    return "\n".join(lines)


# ---- Markdown ----


def markdown(*paragraphs: str) -> lsp.MarkupContent:
    return lsp.MarkupContent(lsp.MarkupKind.Markdown, "\n\n".join(filter(None, paragraphs)))


def fenced(code: str) -> str:
    lines = code.splitlines()
    shown = "\n".join(lines if len(lines) <= _MOST_LINES else [*lines[:_MOST_LINES], "..."])
    fence = "`" * max(3, *(len(run) + 1 for run in re.findall("`*", shown)))
    return f"{fence}asl\n{shown}\n{fence}"


def plain(text: str) -> str:
    """Markdown that shows the text as it is: no link, picture or HTML comes of it."""
    return re.sub(r"[\\`*\[\]<>&#|~]|\b_|_\b|^[-+=]", r"\\\g<0>", text, flags=re.MULTILINE)
