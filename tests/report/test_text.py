"""How a specification's text is highlighted, linked, and kept as text."""

import csv
import html
import re

import pytest
from hypothesis import given
from hypothesis import strategies as st
from pygments.token import Comment, Keyword, Name, Number, Operator, String

from aslkit_tools.highlight import AslLexer
from aslkit_tools.report import listing, matrix, prose
from aslkit_tools.report.symbols import Symbols
from tests.project.building import OURS, load

PIECES = [
    "/*",
    "*/",
    "//",
    '"',
    "'",
    "\\",
    "\n",
    "\r",
    "\x0c",
    " ",
    "func",
    "F",
    "0x",
    "1.",
    "<b>&",
]
SOURCES = st.lists(st.sampled_from(PIECES) | st.characters()).map("".join)


@pytest.mark.parametrize(
    ("text", "lexeme", "kind"),
    [
        ("impdef func Add{N}()", "Add", Name.Function),
        ("type Word of bits(8)", "Word", Name.Class),
        ("type Word of bits(8)", "bits", Keyword.Type),
        ("iffy DIV 2", "iffy", Name),
        ("iffy DIV 2", "DIV", Operator.Word),
        ("x IN {'1x (01)'}", "'1x (01)'", Number.Bin),
        ("{0..15}", "0", Number.Integer),
        ("1_0.5 + 0xF_f", "1_0.5", Number.Float),
        ("1_0.5 + 0xF_f", "0xF_f", Number.Hex),
        (r'print "a\"//b"; // c', r'"a\"//b"', String),
        ("a /* b\nc */ d */", "/* b\nc */", Comment.Multiline),
        ("a /* unfinished", "/* unfinished", Comment.Multiline),
    ],
)
def test_tokens(text, lexeme, kind):
    assert (kind, lexeme) in list(AslLexer(ensurenl=False).get_tokens(text))


@given(SOURCES)
def test_a_listing_is_its_text_line_for_line(text):
    lines = re.findall("<code>(.*)</code>", listing.numbered(text, lambda name: "#", {}))
    plain = [html.unescape(re.sub("<[^>]*>", "", line)) for line in lines]
    assert plain == text.replace("\r\n", "\n").removesuffix("\n").split("\n")
    assert all(line.count("<span") == line.count("</span") for line in lines)
    assert "".join(lexeme for _, _, lexeme in AslLexer().get_tokens_unprocessed(text)) == text


@pytest.mark.parametrize(
    ("text", "links"),
    [
        ("x = size + F(size) :: size;", 3),
        ("assert size == 1; {0..size}", 2),
        ("tile.size", 0),
        ("Tile { size = 1 }", 0),
        ("type Tile of record { size: integer };", 0),
        ('"size" // size', 0),
    ],
)
def test_a_global_is_a_link_and_a_field_is_not(text, links):
    assert listing.highlighted(text, {"size": "#"}.get).count("<a ") == links


def test_every_global_declaration_has_a_place(tmp_path):
    text = "/*\nfunc Old()\n*/\npure func F()\nbegin\n  let local = 1;\nend;\nfunc G()\nfunc G(x)\n"
    symbols = Symbols(load(tmp_path, OURS | {"asl/a.asl": text}).units)
    assert [(it.name, it.line) for it in symbols.all] == [("F", 4), ("G", 8), ("G", 9)]
    assert list(symbols.shared) == ["G"]


@pytest.mark.parametrize(
    ("markdown", "expected"),
    [
        ("<!-- x -->\n# Title\n## Part {#ID}", "<h3>Part</h3>"),
        ("a <!-- x --><b>", "<p>a &lt;b&gt;</p>"),
        ("[a](b.md#part) [c](lost.md)", '<p><a href="B">a</a> <a>c</a></p>'),
        ("[a](https://a.invalid)", '<p><a href="https://a.invalid" rel="noreferrer">a</a></p>'),
        ("![a](https://a.invalid)", "<p>[image: a]</p>"),
        (
            "```asl\nend\n```",
            '<pre><code class="language-asl"><span class="k">end</span>\n</code></pre>',
        ),
    ],
)
def test_markdown(markdown, expected):
    renderer = prose.Markdown({"docs/b.md": "B"}.get, {}.get)
    assert renderer.render(markdown, "docs/a.md").strip() == expected


def test_the_same_words_lead_where_each_page_says():
    renderer = prose.Markdown({"x/b.md": "X", "y/b.md": "Y"}.get, {}.get)
    for folder in "xy":
        page = renderer.render("[a]\n\n*b* & c\n\n[a]: b.md", f"{folder}/a.md")
        assert page == f'<p><a href="{folder.upper()}">a</a></p>\n<p><em>b</em> &amp; c</p>\n'


def test_a_clause_is_plain_text_with_links():
    text = "a*b*c MUST\nNOT be `<x>`:\n- [[A-1]]\n- [[A-2]]\n\nEnd."
    assert prose.clause(text, {"A-1": "one"}.get) == (
        "a*b*c <strong>MUST NOT</strong> be <code>&lt;x&gt;</code>:\n"
        '- <a href="one">A-1</a>\n- [[A-2]]\n\nEnd.'
    )


@given(st.lists(st.text(' \t\r\n\x00\ufeff=+-@\uff1d;,"a'), min_size=1))
def test_no_cell_is_a_formula_whatever_separates_cells(cells):
    line = matrix.csv_line(cells)
    assert len(next(csv.reader([line]))) == len(cells)
    for separator in ",;\t":
        for cell in next(csv.reader([line], delimiter=separator)):
            assert not cell.lstrip().startswith(tuple("=+-@\uff1d"))


def test_ordinary_cells_are_unchanged():
    cells = ["A-1", 'a = "b", c; d + 1', "é", ""]
    assert next(csv.reader([matrix.csv_line(cells)])) == cells
