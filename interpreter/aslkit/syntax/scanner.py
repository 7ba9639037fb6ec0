"""Cuts a file into pieces that parse on their own, far faster than it could be parsed.

`func`, `accessor` and `type` occur only at the top level, so each starts a piece. Other
declarations stay with the piece before them: telling a global `var` from a local one takes the
parser.
"""

import re
from itertools import pairwise

_GAP = r"(?>\s+|//[^\n]*\n|/\*.*?\*/)+"
_LANDMARK = re.compile(
    r"""(?=[/"aftinpr])(?://[^\n]*|/\*.*?(?:\*/|\Z)|"(?:[^"\\]+|\\.)*"?|\b(?P<start>"""
    rf"(?:(?:pure|readonly|noreturn){_GAP})?(?:(?:impdef|implementation){_GAP})?"
    r"(?:func|accessor|type)\b))",
    re.DOTALL | re.ASCII,
)


def pieces(text: str) -> list[tuple[int, int]]:
    """The start and end of each piece. Together they cover the whole text."""
    starts = [found.start() for found in _LANDMARK.finditer(text) if found.lastgroup]
    return [(start, end) for start, end in pairwise([0, *starts, len(text)]) if start < end]
