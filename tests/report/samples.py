"""Specifications to report on, and a reader for the sites made from them."""

import json
from html.parser import HTMLParser
from urllib.parse import urlsplit

import attrs

from aslkit.diagnostics import Diagnostic, Location
from aslkit_tools.cli.main import main
from aslkit_tools.results.runs import FileHash
from aslkit_tools.workers.jobs import Outcome, Status
from tests.project.building import OURS, adr, avs, clause, unit, write
from tests.trace.samples import passing_run, saved

EXECUTABLE = "kind=executable level=L3 layer=core status=accepted"
INTENT = "kind=intent level=L0 layer=core status=accepted"

ADDER = (
    clause("ADD-WRAPS", "A sum MUST wrap, as [[STORE-WIDTH]] implies.", EXECUTABLE)
    + clause("ADD-QUICK", "It SHOULD take one cycle.", INTENT)
    + "func AddWrapping(a: Word, b: Word) => Word\nbegin\n    return a + b;\nend;\n"
)
STORAGE = (
    '// PTO-STATE: {"id": "STATE-TOTAL", "members": ["_Total"]}\n'
    + clause("STORE-WIDTH", "A word MUST have eight bits.", EXECUTABLE)
    + "type Word of bits(8);\nvar _Total: Word;\n"
)


def _test(id, source, *requirements, **header):
    header = {"kind": "execution", "summary": f"Checks {id.lower()}"} | header
    return avs(id, source=source, requirements=requirements, **header)


SMALL = {
    "spec/aslkit.yaml": "version: 1\nname: Toy\nrelease: '1.2'\n",
    "asl/core/adder.asl": unit("ADDER", ADDER, depends_on=["STORAGE"], notes="long " * 60),
    "asl/core/storage.asl": unit("STORAGE", STORAGE),
    "asl/debug/port.asl": unit(
        "PORT", clause("PORT-IDLE", fields=EXECUTABLE), depends_on=["ADDER", "GONE"]
    ),
    "docs/core/adder.md": "# Adder\n\nIt uses [storage](../../asl/core/storage.asl).\n",
    "avs_tests/carry.asl": _test("T-CARRY", "asl/core/adder.asl", "ADD-WRAPS"),
    "avs_tests/sum.asl": _test(
        "T-SUM", "asl/core/adder.asl", "ADD-WRAPS", pass_condition="It is 2"
    ),
    "avs_tests/width.asl": _test("T-WIDTH", "asl/core/storage.asl", "STORE-WIDTH"),
    "spec/decisions/0001.md": adr(
        "ADR-0001",
        "# Sums wrap\n\n## Why\n\nSaturation *costs* gates.\n",
        title="Sums wrap",
        affected_units=["ADDER"],
        affected_ndf=["ADD-WRAPS"],
        legacy_ids=["PD-7"],
    ),
}

MARKUP = "</title></script></pre>\"'><img/src=x/onerror=hacked=1><script>hacked=1</script>{{7*7}}"
HOSTILE_PATH = "asl/a&b #1?%41'/x.asl"
HOSTILE_MARKDOWN = f"""
{MARKUP}

<script>hacked=1</script>

[a](javascript:hacked=1) [b](data:text/html,x) [c](file:///x) [d](//example.invalid/)
[e](../../../x)
![{MARKUP}](https://example.invalid/x.png) <a href="x" onfocus="hacked=1" autofocus>f</a>

```{MARKUP}
{MARKUP}
```

```asl
{MARKUP}
```

| a |
|--:|
| {MARKUP} |
"""
HOSTILE = {
    "spec/aslkit.yaml": json.dumps(
        {
            "version": 1,
            "name": MARKUP,
            "release": MARKUP,
            "waivers": [{"code": "untested-clause", "reason": MARKUP}],
        }
    ),
    HOSTILE_PATH: unit(
        MARKUP,
        clause(MARKUP, f"{MARKUP} `{MARKUP}` [[{MARKUP}]]", f"kind={MARKUP} status={MARKUP}")
        + clause("=1+1", "@SUM(A1);=cmd|x", EXECUTABLE)
        + f'// {MARKUP} \u202e\x1b\nlet s = "{MARKUP}";\n',
        depends_on=[f"{MARKUP}2", "../../up"],
        surface=MARKUP,
        summary=MARKUP + "\ud800",
        classification=[MARKUP],
        **{MARKUP: {MARKUP: [MARKUP, None, {"items": 1}]}},
    ),
    "asl/up.asl": unit("../../up"),
    "docs/up.md": HOSTILE_MARKDOWN,
    "avs_tests/t.asl": _test(
        MARKUP, HOSTILE_PATH, MARKUP, kind=MARKUP, summary=MARKUP, pass_condition=MARKUP
    ),
    "spec/decisions/1.md": adr(
        MARKUP,
        HOSTILE_MARKDOWN,
        title=MARKUP,
        status=MARKUP,
        affected_units=[MARKUP],
        affected_ndf=[MARKUP],
        legacy_ids=[f"{MARKUP}3"],
    ),
}

MANY = OURS | {
    "asl/big.asl": unit("BIG", "".join(clause(f"C-{n}", fields=INTENT) for n in range(230)))
}


def report(folder, files, run=None):
    """The site of a specification. `run` makes results for it, given its root."""
    root, out = write(folder / "spec root", files), folder / "the site"
    results = ["--results", str(saved(folder / "run.json", run(root)))] if run else []
    assert main(["report", "--spec", str(root), "--out", str(out), *results]) == 0
    return out


def first_fails(root, text="the carry was lost"):
    run = passing_run(root)
    first, *others = run.tests
    fault = Diagnostic("DE_DAF", text, Location(first.file.path, 4, text=text))
    failed = attrs.evolve(first, outcome=Outcome(Status.FAILED, (fault,), output=text))
    return attrs.evolve(run, tests=(failed, *others))


def first_is_stale_and_last_missing(root):
    run = passing_run(root)
    stale = attrs.evolve(run.tests[0], file=FileHash(run.tests[0].file.path, "0" * 64))
    return attrs.evolve(run, tests=(stale, *run.tests[1:-1]))


class Page(HTMLParser):
    def __init__(self, path):
        super().__init__()
        self.elements, self.ids, self.addresses, self.text = [], [], [], ""
        self.sections = {}
        self._section = None
        self.feed(path.read_text(encoding="utf-8"))

    def handle_starttag(self, tag, attributes):
        attributes = dict(attributes)
        self.elements.append((tag, attributes))
        self.ids += [attributes["id"]] if "id" in attributes else []
        self.addresses += [attributes[name] for name in ("href", "src") if name in attributes]
        if tag == "section":
            self._section = attributes.get("id")
            self.sections[self._section] = ""

    def handle_data(self, data):
        self.text += data
        if self._section:
            self.sections[self._section] += data


def broken_links(site):
    """Every address that leads to no file or anchor of the site, other than the web's."""
    pages = {path: Page(path) for path in site.resolve().rglob("*.html")}
    files = {path for path in site.resolve().rglob("*") if path.is_file()}
    broken = []
    for path, page in pages.items():
        assert len(page.ids) == len(set(page.ids)), path
        for address in set(page.addresses):
            scheme, host, file, _, anchor = urlsplit(address)
            target = (path.parent / file).resolve() if file else path
            if scheme in ("http", "https"):
                continue
            if (
                scheme
                or host
                or target not in files
                or (anchor and anchor not in pages[target].ids)
            ):
                broken.append((path.name, address))
    return broken
