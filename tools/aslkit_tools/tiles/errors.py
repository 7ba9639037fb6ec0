"""Why a tile could not be read, written or used."""

from __future__ import annotations

import re
import textwrap
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from aslkit_tools.project import Specification


class TileError(ValueError):
    """If the model refused, `fault` is its label and `clause` the id of the rule broken."""

    def __init__(self, message: str, fault: str | None = None, clause: str | None = None) -> None:
        super().__init__(message)
        self.fault = fault
        self.clause = clause


def refusal(spec: Specification, headline: str, fault: str) -> TileError:
    """Quotes the clause that names the fault."""
    naming = re.compile(rf"\b{re.escape(fault)}\b")
    clause = next((each for each in spec.clauses if naming.search(each.text)), None)
    if clause is None:
        return TileError(f"{headline}: {fault}", fault)
    quotation = textwrap.indent(clause.text.strip(), "    ")
    message = f"{headline}: {fault}\n  {clause.id} ({clause.path}:{clause.line}):\n{quotation}"
    return TileError(message, fault, clause.id)
