"""Seeded edits, and the server's diagnostics in a form that compares with a fresh check's."""

from aslkit import Source
from aslkit.syntax.lexer import lenient_tokens
from tests.editor.client import offset

SNIPPETS = [";", "(", "end;", "if ", "begin", '"', "/*", "é𝛑", "\t", "\f", "\r\n", "func ", " 1 "]
SNIPPETS += ["let Count = 1;", "var next: bit;", "Step();", "while TRUE do pass; end;", "readonly "]


def seeded_edit(chance, text):
    """A start, an end and new text."""
    tokens = list(lenient_tokens(text))
    kind, _, start, end = chance.choice(tokens)
    alike = chance.choice([lexeme for other, lexeme, _, _ in tokens if other == kind])
    line = text.rfind("\n", 0, start) + 1, text.find("\n", end) + 1 or len(text)
    return chance.choice(
        [
            (start, end, ""),
            (start, end, alike),
            (start, end, alike),
            (start, start, chance.choice(SNIPPETS)),
            (line[0], line[0], chance.choice(SNIPPETS)),
            (line[0], line[0], text[slice(*line)]),
            (*line, ""),
        ]
    )


def shown(editor, root):
    for path, found in editor.diagnostics().items():
        name, text = path.as_posix().removeprefix(f"{root.as_posix()}/"), editor.text(path)
        for each in (each for each in found if each["source"] == "aslkit"):
            start = Source(name, text).locate(at := offset(text, each["range"]["start"]), at)
            yield name, start.line, start.column, each["message"].partition("\n")[0]


def comparable(diagnostics):
    return {(d.location.file, d.location.line, d.location.column, d.message) for d in diagnostics}
