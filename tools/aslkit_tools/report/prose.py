"""A specification's prose as HTML: its Markdown files, and its clauses.

Raw HTML is shown as text, images are not loaded, and a link leads only to the web or to a page of
this site.
"""

from __future__ import annotations

import posixpath
import re
from collections.abc import Sequence
from functools import lru_cache
from html import escape
from typing import Any
from urllib.parse import unquote

from markdown_it import MarkdownIt
from markdown_it.renderer import RendererHTML
from markdown_it.rules_core import StateCore
from markdown_it.token import Token
from markupsafe import Markup

from aslkit_tools.project.clauses import CITATION
from aslkit_tools.report import listing
from aslkit_tools.report.listing import Lookup

_WEB_ADDRESS = re.compile(r"https?://", re.IGNORECASE)
_COMMENT = re.compile(r"<!--.*?(?:-->|\Z)", re.DOTALL)
_HEADING_ID = re.compile(r" \{#[^{}\s]+\}$")
_CLAUSE_PART = re.compile(
    rf"{CITATION}|`(?P<code>[^`\n]+)`"
    r"|\b(?P<keyword>(?:MUST|SHALL|SHOULD)(?:\s+NOT)?|MAY)\b"
)
_WRAPPING = re.compile(r"(?<!\n)\n(?![\s|]|[-*] |\d+[.)] )")
"""A line break that starts no paragraph, list item, table row or indented line."""
_PLAIN = MarkdownIt("commonmark", {"html": False})
_PAGE_HEADINGS = 2
"""The levels that the page's own headings take."""


def clause(text: str, address_of_id: Lookup) -> Markup:
    """A clause is plain text, in which `*` and `_` mean themselves."""
    text, pieces, done = _WRAPPING.sub(" ", text), [], 0
    for part in _CLAUSE_PART.finditer(text):
        pieces += [escape(text[done : part.start()]), _clause_part(part, address_of_id)]
        done = part.end()
    return Markup("".join([*pieces, escape(text[done:])]))


def _clause_part(part: re.Match[str], address_of_id: Lookup) -> str:
    if part["keyword"]:
        return f"<strong>{part['keyword']}</strong>"
    if part["code"]:
        return f"<code>{escape(part['code'])}</code>"
    if part["id"] and (address := address_of_id(part["id"])):
        return f'<a href="{escape(address)}">{escape(part["id"])}</a>'
    return escape(part[0])


class Markdown:
    def __init__(self, address_of_path: Lookup, address_of_name: Lookup) -> None:
        self._address_of_path = address_of_path
        self._address_of_name = address_of_name
        # HTML is parsed so that its comments can be dropped. `_Renderer` escapes the rest.
        self._parser = MarkdownIt("commonmark", renderer_cls=_Renderer).enable("table")
        self._parser.core.ruler.at("inline", _parse_inlines)
        self._parser.options["highlight"] = self._highlight

    def render(self, text: str, path: str) -> Markup:
        """The file's own title is left out, since the page has one."""
        blocks = [block for block in self._parser.parse(text) if not _is_comment(block)]
        if blocks and blocks[0].tag == "h1":
            del blocks[:3]
        for block, before in zip(blocks, [None, *blocks], strict=False):
            if block.type in ("heading_open", "heading_close"):
                block.tag = f"h{min(max(int(block.tag[1]), 2) - 1 + _PAGE_HEADINGS, 6)}"
            elif alignment := block.attrs.pop("style", None):
                block.attrs["class"] = str(alignment).removeprefix("text-align:")
            elif block.children:
                self._adapt_inline(block.children, path)
                if before and before.type == "heading_open":
                    block.children[-1].content = _HEADING_ID.sub("", block.children[-1].content)
        return Markup(self._parser.renderer.render(blocks, self._parser.options, {}))

    def _adapt_inline(self, tokens: list[Token], path: str) -> None:
        for token in tokens:
            if token.type == "link_open":
                token.attrs = self._link_attributes(str(token.attrs["href"]), path)

    def _link_attributes(self, written: str, path: str) -> dict[str, Any]:
        if _WEB_ADDRESS.match(written):
            return {"href": written, "rel": "noreferrer"}
        relative = unquote(written.partition("#")[0])
        target = posixpath.normpath(posixpath.join(posixpath.dirname(path), relative))
        address = self._address_of_path(target)
        return {"href": address} if address else {}

    def _highlight(self, code: str, language: str, _: str) -> str:
        return listing.highlighted(code, self._address_of_name) if language == "asl" else ""


def _parse_inlines(state: StateCore) -> None:
    """Generated pages repeat their cells and headings, and only a link depends on its page."""
    for token in state.tokens:
        if token.type != "inline":
            continue
        if "[" in token.content or "<" in token.content:
            token.children = state.md.inline.parse(token.content, state.md, state.env, [])
        else:
            token.children = [Token("finished", "", 0, content=_without_links(token.content))]


@lru_cache(maxsize=8192)
def _without_links(markdown: str) -> str:
    return str(_PLAIN.renderInline(markdown))


def _is_comment(block: Token) -> bool:
    return block.type == "html_block" and not _COMMENT.sub("", block.content).strip()


class _Renderer(RendererHTML):
    def finished(self, tokens: Sequence[Token], idx: int, options: Any, env: Any) -> str:
        return tokens[idx].content

    def html_block(self, tokens: Sequence[Token], idx: int, options: Any, env: Any) -> str:
        return f"<pre>{escape(_COMMENT.sub('', tokens[idx].content))}</pre>\n"

    def html_inline(self, tokens: Sequence[Token], idx: int, options: Any, env: Any) -> str:
        return escape(_COMMENT.sub("", tokens[idx].content))

    def image(self, tokens: Sequence[Token], idx: int, options: Any, env: Any) -> str:
        return escape(f"[image: {tokens[idx].content or tokens[idx].attrs['src']}]")
