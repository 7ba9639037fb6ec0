"""Coverage in the formats that editors and CI services read. A count is a number of tests."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import groupby
from pathlib import Path, PurePosixPath
from xml.etree.ElementTree import Element, SubElement

from aslkit import __version__
from aslkit.inspection import printable
from aslkit_tools.coverage.figures import File, Line, Ratio, Subprogram
from aslkit_tools.results.junit import serialised


def to_lcov(files: Sequence[File]) -> str:
    """Paths are relative to the specification's root."""
    return "".join(f"{line}\n" for file in files if file.subprograms for line in _record(file))


def to_cobertura(files: Sequence[File], root: Path, timestamp: float) -> str:
    files = sorted((file for file in files if file.subprograms), key=_folder)
    lines, branches = _ratios(line for file in files for line in file.lines.values())
    top = Element("coverage", _rates(lines, branches), version=f"aslkit {__version__}")
    top.set("timestamp", str(int(timestamp * 1000)))
    for noun, ratio in (("lines", lines), ("branches", branches)):
        top.attrib |= {f"{noun}-covered": str(ratio.covered), f"{noun}-valid": str(ratio.total)}
    SubElement(SubElement(top, "sources"), "source").text = str(root)
    packages = SubElement(top, "packages")
    for folder, group in groupby(files, _folder):
        members = list(group)
        rates = _rates(*_ratios(line for file in members for line in file.lines.values()))
        package = SubElement(packages, "package", rates, name=folder)
        SubElement(package, "classes").extend(map(_class, members))
    return serialised(top)


def _record(file: File) -> Iterator[str]:
    lines, named = file.lines, list(_uniquely_named(file.subprograms))
    reached, branches = _ratios(lines.values())
    yield from ("TN:", f"SF:{printable(file.unit.path)}")
    yield from (f"FN:{each.line},{name}" for name, each in named)
    yield from (f"FNDA:{each.tests},{name}" for name, each in named)
    yield from (f"FNF:{file.figures.functions.total}", f"FNH:{file.figures.functions.covered}")
    for number, line in lines.items():
        for block, ways in enumerate(line.decisions):
            for way, tests in enumerate(ways):
                yield f"BRDA:{number},{block},{way},{tests if line.tests else '-'}"
    yield from (f"BRF:{branches.total}", f"BRH:{branches.covered}")
    yield from (f"DA:{number},{line.tests}" for number, line in lines.items())
    yield from (f"LF:{reached.total}", f"LH:{reached.covered}", "end_of_record")


def _class(file: File) -> Element:
    rates = _rates(*_ratios(file.lines.values()))
    element = Element("class", rates, name=file.unit.id, filename=file.unit.path)
    methods = SubElement(element, "methods")
    for name, each in _uniquely_named(file.subprograms):
        rates = _rates(*_ratios(each.lines.values()))
        SubElement(methods, "method", rates, name=name, signature="").append(_lines(each.lines))
    element.append(_lines(file.lines))
    return element


def _lines(lines: Mapping[int, Line]) -> Element:
    listed = Element("lines")
    for number, line in sorted(lines.items()):
        element = SubElement(listed, "line", number=str(number), hits=str(line.tests))
        element.set("branch", "true" if line.branches else "false")
        if line.branches:
            _, (taken, total) = _ratios([line])
            element.set("condition-coverage", f"{100 * taken // total}% ({taken}/{total})")
    return listed


def _uniquely_named(subprograms: Iterable[Subprogram]) -> Iterator[tuple[str, Subprogram]]:
    """Readers would take overloads, or a getter and its setter, for one function."""
    seen: Counter[str] = Counter()
    for each in subprograms:
        seen[each.name] += 1
        yield (each.name if seen[each.name] == 1 else f"{each.name}#{seen[each.name]}"), each


def _ratios(lines: Iterable[Line]) -> tuple[Ratio, Ratio]:
    listed = list(lines)
    reached = [line.tests > 0 for line in listed]
    taken = [tests > 0 for line in listed for tests in line.branches]
    return Ratio(sum(reached), len(reached)), Ratio(sum(taken), len(taken))


def _rates(lines: Ratio, branches: Ratio) -> dict[str, str]:
    return {
        "line-rate": f"{lines.fraction:.4f}",
        "branch-rate": f"{branches.fraction:.4f}",
        "complexity": "0",
    }


def _folder(file: File) -> str:
    return ".".join(PurePosixPath(file.unit.path).parent.parts)
