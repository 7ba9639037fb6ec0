"""What an instruction's header leaves unsaid, or says against itself."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from typing import Any

from aslkit_tools.project import Unit
from aslkit_tools.trace.findings import Finding, FindingCode, about
from aslkit_tools.trace.graph import Graph

_SECTIONS = (
    "encoding_class",
    "canonical_assembly",
    "defaults",
    "legality",
    "state_effects",
    "memory_effects",
    "ordering",
    "exceptions",
    "examples",
)


def check(graph: Graph) -> Iterator[Finding]:
    instructions = [unit for unit in graph.spec.units if unit.mnemonic]
    mnemonics = [unit.mnemonic for unit in instructions]
    required = graph.spec.layout.requires_contracts(graph.spec)
    for unit in instructions:
        gaps = list(_contract_gaps(unit, required))
        for form in forms(unit):
            gaps += _encoding_gaps(form)
        if (original := unit.metadata.get("alias_of")) and original not in mnemonics:
            gaps.append(f"is an alias of {original}, which is no instruction")
        for gap in dict.fromkeys(gaps):
            yield about(unit, FindingCode.INCOMPLETE_CONTRACT, f"{unit.mnemonic} {gap}")


def forms(unit: Unit) -> list[Mapping[str, Any]]:
    """The instruction's encoded forms."""
    return [form for form in unit.catalog if form.get("encoding")]


def _contract_gaps(unit: Unit, required: bool) -> Iterator[str]:
    contract = unit.metadata.get("contract")
    if not isinstance(contract, dict):
        if required or contract is not None:
            yield "has no `contract` object"
        return
    for section in _SECTIONS:
        if not contract.get(section):
            yield f"has no `{section}` in its contract"
    described = [item.get("field") for item in _objects(contract, "operands") if item.get("role")]
    for form in forms(unit):
        for field in _objects(form, "fields"):
            if field.get("name") not in described:
                yield f"has an encoded field {field.get('name')} that no operand describes"


def _encoding_gaps(form: Mapping[str, Any]) -> Iterator[str]:
    for word in _objects(form, "encoding"):
        mask, match = _number(word.get("mask")), _number(word.get("match"))
        if mask is None or match is None:
            yield "has an encoding without a numeric `mask` and `match`"
        elif match & ~mask:
            yield f"can never be decoded: {word['match']} has bits outside the mask {word['mask']}"
    for field in _objects(form, "fields"):
        widths = [_number(piece.get("width")) or 0 for piece in _objects(field, "pieces")]
        # They may be narrower: a scaled immediate's low bits are not encoded.
        if sum(widths) > (_number(field.get("width")) or 0):
            yield f"has a field {field.get('name')} whose pieces are wider than it is"


def _objects(data: Mapping[str, Any], key: str) -> list[Mapping[str, Any]]:
    items = data.get(key)
    return [item for item in items if isinstance(item, dict)] if isinstance(items, list) else []


def _number(value: object) -> int | None:
    try:
        return int(str(value), 0)
    except ValueError:
        return None
