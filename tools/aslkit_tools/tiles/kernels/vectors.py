"""Element-wise operations, reductions and expansions. A destination always comes first."""

# ruff: noqa: N802

from __future__ import annotations

from numbers import Real
from operator import index

import numpy as np

from aslkit_tools.errors import TileError
from aslkit_tools.numerics.formats import FORMATS, NumberFormat
from aslkit_tools.tiles.description import label_named
from aslkit_tools.tiles.kernels import model
from aslkit_tools.tiles.kernels.core import Tile, core_of, execute

_COMPARISONS = [f"TileComparison_{name}" for name in ("EQ", "NE", "LT", "LE", "GT", "GE")]


class _Family:
    """An operation that differs from others only in its name."""

    def __init__(self, name: str) -> None:
        self.__name__ = name

    def __repr__(self) -> str:
        return f"<operation {self.__name__}>"


class _Unary(_Family):
    def __call__(self, destination: Tile, source: Tile, *, padding: str | None = None) -> None:
        execute(self.__name__, {"destination": destination, "source": source}, padding=padding)


class _Binary(_Family):
    def __call__(
        self, destination: Tile, left: Tile, right: Tile, *, padding: str | None = None
    ) -> None:
        tiles = {"destination": destination, "left": left, "right": right}
        execute(self.__name__, tiles, padding=padding)


class _WithScalar(_Family):
    def __call__(
        self, destination: Tile, source: Tile, scalar: float, *, padding: str | None = None
    ) -> None:
        tiles, name = {"destination": destination, "source": source}, self.__name__
        execute(name, tiles, _scalar(name, scalar, "source", source), padding=padding)


class _Broadcast(_Family):
    def __call__(self, destination: Tile, vector: Tile, *, padding: str | None = None) -> None:
        execute(self.__name__, {"destination": destination, "vector": vector}, padding=padding)


class _Expansion(_Family):
    def __call__(
        self, destination: Tile, source: Tile, vector: Tile, *, padding: str | None = None
    ) -> None:
        tiles = {"destination": destination, "source": source, "vector": vector}
        execute(self.__name__, tiles, padding=padding)


TADD = _Binary("TADD")
TSUB = _Binary("TSUB")
TMUL = _Binary("TMUL")
TDIV = _Binary("TDIV")
TMAX = _Binary("TMAX")
TMIN = _Binary("TMIN")

TADDS = _WithScalar("TADDS")
TSUBS = _WithScalar("TSUBS")
TMULS = _WithScalar("TMULS")
TDIVS = _WithScalar("TDIVS")
TMAXS = _WithScalar("TMAXS")
TMINS = _WithScalar("TMINS")

TABS = _Unary("TABS")
TEXP = _Unary("TEXP")
TLOG = _Unary("TLOG")
TRECIP = _Unary("TRECIP")
TSQRT = _Unary("TSQRT")
TRSQRT = _Unary("TRSQRT")
TROWSUM = _Unary("TROWSUM")
TROWMAX = _Unary("TROWMAX")
TROWMIN = _Unary("TROWMIN")
TCOLSUM = _Unary("TCOLSUM")
TCOLMAX = _Unary("TCOLMAX")
TCOLMIN = _Unary("TCOLMIN")

TROWEXPAND = _Broadcast("TROWEXPAND")
TCOLEXPAND = _Broadcast("TCOLEXPAND")

TROWEXPANDADD = _Expansion("TROWEXPANDADD")
TROWEXPANDSUB = _Expansion("TROWEXPANDSUB")
TROWEXPANDMUL = _Expansion("TROWEXPANDMUL")
TROWEXPANDDIV = _Expansion("TROWEXPANDDIV")
TROWEXPANDMAX = _Expansion("TROWEXPANDMAX")
TROWEXPANDMIN = _Expansion("TROWEXPANDMIN")
TCOLEXPANDADD = _Expansion("TCOLEXPANDADD")
TCOLEXPANDSUB = _Expansion("TCOLEXPANDSUB")
TCOLEXPANDMUL = _Expansion("TCOLEXPANDMUL")
TCOLEXPANDDIV = _Expansion("TCOLEXPANDDIV")
TCOLEXPANDMAX = _Expansion("TCOLEXPANDMAX")
TCOLEXPANDMIN = _Expansion("TCOLEXPANDMIN")


def TEXPANDS(destination: Tile, scalar: float, *, padding: str | None = None) -> None:
    """Give every element the scalar."""
    values = _scalar("TEXPANDS", scalar, "destination", destination)
    execute("TEXPANDS", {"destination": destination}, values, padding=padding)


def TTRI(destination: Tile, upper: bool = False, diagonal: int = 0) -> None:
    """Ones where column - row is at most the diagonal, or if `upper` at least; zeros elsewhere."""
    execute("TTRI", {"destination": destination}, {"upper": upper, "diagonal": index(diagonal)})


def TCMP(
    destination: Tile, left: Tile, right: Tile, comparison: str, *, padding: str | None = None
) -> None:
    """Fill a Predicate. The comparison is EQ, NE, LT, LE, GT or GE."""
    tiles = {"destination": destination, "left": left, "right": right}
    execute("TCMP", tiles, _comparison(comparison), padding=padding)


def TCMPS(
    destination: Tile, source: Tile, scalar: float, comparison: str, *, padding: str | None = None
) -> None:
    values = {**_scalar("TCMPS", scalar, "source", source), **_comparison(comparison)}
    execute("TCMPS", {"destination": destination, "source": source}, values, padding=padding)


def TSEL(
    destination: Tile, mask: Tile, if_true: Tile, if_false: Tile, *, padding: str | None = None
) -> None:
    tiles = {"destination": destination, "mask": mask, "if_true": if_true, "if_false": if_false}
    execute("TSEL", tiles, padding=padding)


def TSELS(
    destination: Tile, mask: Tile, if_true: Tile, scalar: float, *, padding: str | None = None
) -> None:
    tiles = {"destination": destination, "mask": mask, "if_true": if_true}
    execute("TSELS", tiles, _scalar("TSELS", scalar, "if_true", if_true), padding=padding)


def TQUANT(
    destination: Tile,
    source: Tile,
    scale: float = 1.0,
    zero_point: int = 0,
    *,
    rounding: str | None = None,
    saturate: bool | None = None,
) -> None:
    """source x scale + zero point, from FP32 to S8 or U8."""
    tiles, values = {"destination": destination, "source": source}, _affine(scale, zero_point)
    execute("TQUANT", tiles, values, rounding=rounding, saturate=saturate)


def TDEQUANT(
    destination: Tile,
    source: Tile,
    scale: float = 1.0,
    zero_point: int = 0,
    *,
    rounding: str | None = None,
) -> None:
    """(source - zero point) x scale, from S8 or U8 to FP32."""
    tiles, values = {"destination": destination, "source": source}, _affine(scale, zero_point)
    execute("TDEQUANT", tiles, values, rounding=rounding)


def _scalar(name: str, number: float, role: str, tile: Tile) -> model.Operands:
    core_of(name, {role: tile})
    return {"scalar": _code(number, model.description().data_types[tile._data_type])}


def _affine(scale: float, zero_point: int) -> model.Operands:
    return {"scale": _code(scale, FORMATS["FP32"]), "zero_point": index(zero_point)}


def _comparison(name: str) -> model.Operands:
    return {"comparison": label_named(name, _COMPARISONS, "comparison")}


def _code(number: float, format: NumberFormat) -> int:
    """Rounded to nearest, as a compiler rounds a literal."""
    if not isinstance(number, Real | np.generic):
        raise TypeError(f"a scalar is a number, not {type(number).__name__}")
    try:
        return int(format.encode(np.array([number]))[0])
    except TileError:
        raise TileError(f"{format.name} cannot hold the scalar {number}") from None
