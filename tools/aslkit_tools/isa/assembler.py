"""Assembles a program. The first pass gives each line its address, and the second its bytes."""

from __future__ import annotations

import codecs
import re
import struct
import warnings
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import partial
from typing import NamedTuple

import attrs

from aslkit import AslError, Diagnostic, Source
from aslkit.inspection import Location
from aslkit_tools.isa.encodings import Field, Form
from aslkit_tools.isa.expressions import SYMBOL, Value, evaluate
from aslkit_tools.isa.notation import Notation, unknown
from aslkit_tools.project.problems import BYTE_ORDER_MARK, is_legible

INTEGER_BYTES = {".byte": 1, ".half": 2, ".word": 4, ".dword": 8}
MOST_BYTES = 1 << 28
"""Of a whole program."""

_FLOAT_FORMATS = {".float": "<f", ".double": "<d"}
_OTHER_DIRECTIVES = (".ascii", ".asciz", ".zero", ".balign", ".org", ".equ")
_STRING = r'"(?:[^"\\]|\\.)*"'
_CODE = re.compile(rf"(?:{_STRING}|(?!//|(?<!\S)#).)*")
"""All before a comment. The `#` of `t#1` starts none."""
_LABEL = re.compile(rf"\s*({SYMBOL})\s*:", re.ASCII)
_FIELD = re.compile(r"(?:^|[\s,]+)([^\s,=]+)\s*=")
_MOST_ERRORS = 20


class AssemblyError(AslError):
    """The program is at fault."""


@attrs.frozen
class Assembled:
    segments: Sequence[tuple[int, bytes]]
    """Each with its address, lowest first. No two touch."""
    labels: Mapping[str, int]
    constants: Mapping[str, int]
    entry: int
    """`_start`, or else the first instruction."""


def assemble(source: Source, notation: Notation) -> Assembled:
    """Raises `AssemblyError`, with every faulty line of the first pass that has any."""
    assembler = _Assembler(notation)
    text = source.text.lstrip(BYTE_ORDER_MARK)
    if is_legible(source.name, text, assembler.errors):
        for number, line in enumerate(text.replace("\r\n", "\n").split("\n"), 1):
            indent, end = len(line) - len(line.lstrip()), len(line.rstrip())
            assembler.read(Location(source.name, number, indent + 1, number, end + 1, line))
    return assembler.finished()


class _Line(NamedTuple):
    location: Location
    address: int


class _Piece(NamedTuple):
    line: _Line
    size: int
    make: Callable[[], bytes]


@attrs.define
class _Assembler:
    notation: Notation
    errors: list[Diagnostic] = attrs.Factory(list)
    address: int = 0
    size: int = 0
    first_instruction: int | None = None
    pieces: list[_Piece] = attrs.Factory(list)
    labels: dict[str, int] = attrs.Factory(dict)
    equations: dict[str, tuple[_Line, str]] = attrs.Factory(dict)
    solutions: dict[str, Value | None] = attrs.Factory(dict)
    """None while it is being worked out."""

    # ---- The first pass ----

    def read(self, location: Location) -> None:
        line, code = _Line(location, self.address), next(_CODE.finditer(location.text))[0]
        with self._blaming(line):
            while label := _LABEL.match(code):
                self.labels[self._new(label[1])] = self.address
                code = code[label.end() :]
            name, operands, *_ = *code.strip().split(maxsplit=1), "", ""
            if name.startswith("."):
                self._directive(line, name.lower(), operands)
            elif name:
                self._instruction(line, name, operands)

    def _directive(self, line: _Line, name: str, operands: str) -> None:
        items = [item.strip() for item in operands.split(",")]
        match name:
            case _ if size := INTEGER_BYTES.get(name):
                for item in items:
                    here = line._replace(address=self.address)
                    self._add(here, size, partial(self._integer, here, item, size))
            case _ if name in _FLOAT_FORMATS:
                data = b"".join(_float(item, name) for item in items)
                self._add(line, len(data), lambda: data)
            case ".ascii" | ".asciz":
                data = _string(operands) + b"\0" * (name == ".asciz")
                self._add(line, len(data), lambda: data)
            case ".zero":
                size = self._natural(line, operands)
                self._add(line, size, partial(bytes, size))
            case ".balign":
                size = -self.address % max(self._natural(line, operands), 1)
                self._add(line, size, partial(bytes, size))
            case ".org":
                self.address = self._natural(line, operands)
            case ".equ":
                if len(items) != 2 or not re.fullmatch(SYMBOL, items[0], re.ASCII):
                    raise ValueError("expected `.equ NAME, VALUE`")
                self.equations[self._new(items[0])] = line, items[1]
            case _:
                known = (*INTEGER_BYTES, *_FLOAT_FORMATS, *_OTHER_DIRECTIVES)
                raise ValueError(f"there is no `{name}`; the directives are {', '.join(known)}")

    def _instruction(self, line: _Line, name: str, operands: str) -> None:
        words, *parts = _FIELD.split(operands)
        given = {f.lower(): text.strip() for f, text in zip(parts[::2], parts[1::2], strict=True)}
        if 2 * len(given) != len(parts):
            raise ValueError("a field is given twice")
        forms = self.notation.forms(name, words.replace(",", " ").split(), parts[::2])
        if len({form.length for form in forms}) > 1:
            raise self._ambiguity(forms)
        if self.first_instruction is None:
            self.first_instruction = self.address
        self._add(line, forms[0].length // 8, partial(self._encoded, line, forms, given))

    def _add(self, line: _Line, size: int, make: Callable[[], bytes]) -> None:
        if self.size + size > MOST_BYTES:
            raise ValueError(f"the program would be larger than {MOST_BYTES:,} bytes")
        if self.address + size > 1 << 64:
            raise ValueError("this would lie beyond the last address")
        if size:
            self.pieces.append(_Piece(line, size, make))
        self.address += size
        self.size += size

    def _new(self, name: str) -> str:
        if name == "." or name in self.labels or name in self.equations:
            raise ValueError(f"`{name}` is already defined")
        return name

    # ---- The second pass ----

    def finished(self) -> Assembled:
        self._stop_at_errors()
        constants = {}
        for name, (line, _) in self.equations.items():
            with self._blaming(line):
                constants[name] = self._symbol(line, name).number
        self._stop_at_errors()
        segments: list[tuple[int, bytearray]] = []
        end, previous = -1, 0
        for line, size, make in sorted(self.pieces, key=lambda piece: piece.line.address):
            if line.address > end:
                segments.append((line.address, bytearray()))
            with self._blaming(line):
                if line.address < end:
                    raise ValueError(f"line {previous} has already filled {line.address:#x}")
                end, previous = line.address + size, line.location.line
                segments[-1][1].extend(make())
        self._stop_at_errors()
        first = segments[0][0] if segments else 0
        entry = first if self.first_instruction is None else self.first_instruction
        filled = [(address, bytes(data)) for address, data in segments]
        return Assembled(filled, self.labels, constants, self.labels.get("_start", entry))

    def _encoded(self, line: _Line, forms: Sequence[Form], given: Mapping[str, str]) -> bytes:
        choices: dict[int, Form] = {}
        refusals = []
        for form in forms:
            fields = [field for field in form.fields if field.name.lower() in given]
            try:
                values = {f.name: self._field(line, form, f, given[f.name.lower()]) for f in fields}
                choices.setdefault(form.encode(values).bits, form)
            except ValueError as refusal:
                refusals.append(refusal)
        if not choices:
            raise refusals[0]
        if len(choices) > 1:
            raise self._ambiguity(list(choices.values()))
        [(bits, form)] = choices.items()
        return bits.to_bytes(form.length // 8, "little")

    def _ambiguity(self, forms: Sequence[Form]) -> ValueError:
        spellings = (
            " ".join([self.notation.spelling(form), *(f"{field.name}=" for field in form.fields)])
            for form in forms
        )
        return ValueError(f"this is ambiguous: write `{'` or `'.join(spellings)}`")

    def _field(self, line: _Line, form: Form, field: Field, text: str) -> int:
        names = self.notation.values.get(field.name, {})
        if text.lower() in names:
            return names[text.lower()]
        number, addresses = evaluate(text, partial(self._symbol, line, also=names))
        if addresses == 1 and (distance := self.notation.distance(form, field)):
            number = distance.value(line.address, number)
        least = -(1 << field.width - 1) if field.is_signed else 0
        most = least + (1 << field.width) - 1
        if not least <= number <= most:
            raise ValueError(f"{field.name} holds {least} to {most}, and this is {number}")
        return number

    def _integer(self, line: _Line, text: str, size: int) -> bytes:
        number = evaluate(text, partial(self._symbol, line)).number
        if not -(1 << 8 * size - 1) <= number < 1 << 8 * size:
            raise ValueError(f"{number} does not fit in {8 * size} bits")
        return number.to_bytes(size, "little", signed=number < 0)

    # ---- Both ----

    def _natural(self, line: _Line, text: str) -> int:
        what = "symbol above this line"
        number = evaluate(text, partial(self._symbol, line, what=what)).number
        if not 0 <= number < 1 << 64:
            raise ValueError(f"expected 0 to 2^64 - 1, and this is {number}")
        return number

    def _symbol(
        self, line: _Line, name: str, also: Mapping[str, int] = {}, what: str = "symbol"
    ) -> Value:
        if name == "." or name in self.labels:
            return Value(self.labels.get(name, line.address), addresses=1)
        if name not in self.equations:
            what = "symbol or value of this field" if also else what
            raise unknown(what, name, [*self.labels, *self.equations, *also])
        if name not in self.solutions:
            self.solutions[name] = None
            own_line, text = self.equations[name]
            try:
                self.solutions[name] = evaluate(text, partial(self._symbol, own_line, what=what))
            except (ValueError, RecursionError):
                del self.solutions[name]
                raise
        if (value := self.solutions[name]) is None:
            raise ValueError(f"`{name}` is defined by itself")
        return value

    @contextmanager
    def _blaming(self, line: _Line) -> Iterator[None]:
        try:
            yield
        except (ValueError, RecursionError) as error:
            message = str(error) if isinstance(error, ValueError) else "this is nested too deeply"
            self.errors.append(Diagnostic("bad-assembly", message, line.location))
            if len(self.errors) == _MOST_ERRORS:
                self._stop_at_errors()

    def _stop_at_errors(self) -> None:
        if self.errors:
            raise AssemblyError(self.errors)


def _float(text: str, directive: str) -> bytes:
    try:
        return struct.pack(_FLOAT_FORMATS[directive], float(text))
    except (ValueError, OverflowError):
        raise ValueError(f"`{text}` is not a number that `{directive}` can hold") from None


def _string(text: str) -> bytes:
    """As UTF-8, with C's escapes."""
    if not re.fullmatch(_STRING, text):
        raise ValueError("expected one string, in double quotes")
    try:
        with warnings.catch_warnings(action="error"):
            return codecs.decode(text[1:-1].encode(), "unicode_escape").encode("latin-1")
    except (UnicodeError, Warning):
        raise ValueError("this string has a bad escape") from None
