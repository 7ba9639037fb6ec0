"""Recognises the languages that came before ASL1, in a file that does not parse."""

import re

_COMMENT = re.compile(r"//[^\n]*|/\*.*?\*/", re.DOTALL)
_ASL1 = re.compile(r"\bend\s*;")
_TYPE = r"(?:bits\s*\(.*?\)|bit|boolean|integer|real)"
_SIGNS = {
    "Intel's older dialect of ASL, where `end` takes no `;`": (
        r"^end\s*$",
        r"^(?:getter|setter) +\w+ *(?:[\[(]|=)",
        r"^(?:var|let|constant|config) +\w+ *::",
        r"^record +\w+",
    ),
    "ASL0, the pseudocode of Arm's manuals": (
        rf"^(?:constant +|array +)?{_TYPE} +[A-Za-z_]",
        r"^(?:[A-Z]\w* +|\(.*\) +)?[A-Z][\w.]*\((?:\w+(?:\(\w+\))? +\w.*)?\) *\r?\n +\S",
        r"^enumeration +\w+",
        r"^type +\w+ +is\b",
        r"^__(?:instruction|decode|register|builtin)\b",
    ),
}


def older_dialect(text: str) -> str | None:
    """Neither closes a block with `end;`, so a file that does is ASL1 with a mistake in it."""
    code = _COMMENT.sub("", text)
    for dialect, signs in () if _ASL1.search(code) else _SIGNS.items():
        if re.search("|".join(signs), code, re.MULTILINE):
            return dialect
    return None
