"""Why a tile could not be read, written or used."""

from __future__ import annotations

import re
import textwrap
from typing import TYPE_CHECKING

from aslkit_tools.errors import TileError

if TYPE_CHECKING:
    from aslkit_tools.project import Specification


def refusal(spec: Specification, headline: str, fault: str) -> TileError:
    """Quotes the clause that names the fault."""
    naming = re.compile(rf"\b{re.escape(fault)}\b")
    clause = next((each for each in spec.clauses if naming.search(each.text)), None)
    if clause is None:
        return TileError(f"{headline}: {fault}", fault)
    quotation = textwrap.indent(clause.text.strip(), "    ")
    message = f"{headline}: {fault}\n  {clause.id} ({clause.path}:{clause.line}):\n{quotation}"
    return TileError(message, fault, clause.id)
