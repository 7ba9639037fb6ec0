"""A result as text, and as JSON."""

from __future__ import annotations

import math
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

import numpy as np

from aslkit_tools.gemm.records import Choice, Comparison, Result

_WORST = 5
_MAP_ROWS, _MAP_COLUMNS = 16, 64
_SHADES = {":": 1, "+": 16, "*": 256, "#": math.inf}
"""The most ULPs that each mark stands for."""


def lines(result: Result, tolerances: Mapping[str, float] = {}) -> Iterator[str]:
    comparisons, (computed, total) = _comparisons(result), result.tiles
    if computed < total:
        elements = np.ma.count(result.d)
        yield (
            f"A sample of {computed:,} of the {total:,} tiles of D: {elements:,} of its "
            f"{result.d.size:,} elements, or {100 * elements / result.d.size:.2g}%."
        )
    if not comparisons:
        return
    if tolerances:
        yield f"The check's tolerance: {', '.join(f'{k} {v:g}' for k, v in tolerances.items())}."
    yield ""
    rows = [
        [
            " against ".join(each.names),
            f"{each.mismatches:,} of {each.differs.size:,}",
            f"{each.ulps.max():,.0f}",
            f"{each.ulps.mean():,.2f}",
        ]
        for each in comparisons
    ]
    yield from _table(["", "mismatches", "most ULPs", "mean ULPs"], rows)
    for comparison in [*result.comparisons[:1], *filter(None, [result.check])]:
        if comparison.mismatches:
            yield from _details(comparison)
    if computed == total or (result.check or comparisons[0]).mismatches:
        yield ""
        yield from _choices(result.choices, result.d.size)


def document(results: Sequence[Result], tolerances: Mapping[str, float] = {}) -> dict[str, Any]:
    problems = [
        {
            "description": result.description,
            "shape": list(result.d.shape),
            "notes": list(result.notes),
            "tiles": {"computed": result.tiles[0], "total": result.tiles[1]},
            "share": int(np.ma.count(result.d)) / result.d.size,
            "comparisons": [_comparison_json(each) for each in _comparisons(result)],
            "choices": [_choice_json(each) for each in result.choices],
        }
        for result in results
    ]
    return {
        "format": "aslkit-gemm",
        "version": 1,
        "tolerances": dict(tolerances),
        "problems": problems,
    }


def _comparisons(result: Result) -> list[Comparison]:
    return [*result.comparisons, *filter(None, [result.check])]


def _details(comparison: Comparison) -> Iterator[str]:
    yield f"\nThe worst of {' against '.join(comparison.names)}:"
    rows = [
        [
            f"D{list(index)}",
            *(f"{each[place]:.10g}" for each in comparison.values),
            f"{comparison.ulps[place]:,.0f}",
        ]
        for index, place in comparison._worst(_WORST)
    ]
    yield from _table(["", *comparison.names, "ULPs"], rows)
    if comparison.places is None:
        yield ""
        yield from _heat_map(comparison)


def _heat_map(comparison: Comparison) -> Iterator[str]:
    """A batch is drawn with its entries one below another."""
    heat = np.where(comparison.differs, comparison.ulps, -1).reshape(-1, comparison.ulps.shape[-1])
    tall, wide = math.ceil(len(heat) / _MAP_ROWS), math.ceil(heat.shape[1] / _MAP_COLUMNS)
    yield f"Each mark is the worst of {tall} x {wide}:  . same  : 1 ULP  + 16  * 256  # more"
    for top in range(0, len(heat), tall):
        band = heat[top : top + tall].max(axis=0)
        cells = [band[left : left + wide].max() for left in range(0, len(band), wide)]
        yield f"{top:>6} {''.join(map(_shade, cells))}"


def _shade(ulps: float) -> str:
    return "." if ulps < 0 else next(mark for mark, most in _SHADES.items() if ulps <= most)


def _choices(choices: Sequence[Choice], elements: int) -> Iterator[str]:
    if not choices:
        yield "This product makes no undocumented choice."
        return
    tried = choices[0].tried
    scope = f"all {tried:,}" if tried == elements else f"a sample of {tried:,} of {elements:,}"
    yield f"Undocumented choices, each made another way on {scope} elements:"
    for choice in sorted(choices, key=lambda choice: -choice.changed):
        effect = f"changes {choice.changed:,}" if choice.changed else "changes none"
        if choice.changed and choice.mismatches:
            effect += "; mismatches go from {:,} to {:,}".format(*choice.mismatches)
        yield f"  {choice.hook}: {choice.alternative}: {effect}"


def _table(heading: list[str], rows: list[list[str]]) -> Iterator[str]:
    widths = [max(map(len, column)) for column in zip(heading, *rows, strict=True)]
    for label, *numbers in heading, *rows:
        cells = [cell.rjust(width) for cell, width in zip(numbers, widths[1:], strict=True)]
        yield "  ".join(["", label.ljust(widths[0]), *cells])


def _comparison_json(comparison: Comparison) -> dict[str, Any]:
    return {
        "names": list(comparison.names),
        "mismatches": comparison.mismatches,
        "max_ulps": _number(comparison.ulps.max()),
        "worst": [
            {
                "index": list(index),
                "values": [_number(each[place]) for each in comparison.values],
                "ulps": _number(comparison.ulps[place]),
            }
            for index, place in comparison._worst(_WORST)
        ],
    }


def _choice_json(choice: Choice) -> dict[str, Any]:
    return {
        "hook": choice.hook,
        "alternative": choice.alternative,
        "tried": choice.tried,
        "changed": choice.changed,
        "mismatches": choice.mismatches,
    }


def _number(value: float) -> float | str:
    """JSON has no infinity or NaN."""
    return float(value) if math.isfinite(value) else str(value)
