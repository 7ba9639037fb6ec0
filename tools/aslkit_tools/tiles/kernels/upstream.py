"""Kernels on pto-spec. An operation goes through that model's own dispatch of tile instructions.

The host stands in for the bundle around it: it chooses each tile's size, and sets the attributes.
"""

from __future__ import annotations

from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Any

from aslkit import Machine, Program, Source, inspection
from aslkit_tools.errors import TileError
from aslkit_tools.run_options import REPLAY_SECONDS
from aslkit_tools.tiles.description import Description, blaming, label_named
from aslkit_tools.tiles.kernels.model import Attributes, Model, Operands

if TYPE_CHECKING:
    from aslkit_tools.tiles.kernels.core import Tile
    from aslkit_tools.tiles.kernels.tensors import GlobalTensor

PROFILE = "aslkit:pto-ieee"

_DISPATCH = "ExecuteTileInstructionWithoutTimeWithAcceptedApplicabilityRules"
_RULES = {"A2": "A2A3MxRejection", "A3": "A2A3MxRejection", "A5": "None"}
_FIELDS = {
    "destination": "destination0",
    "scalar": "scalar0",
    "scale": "scalar0",
    "zero_point": "scalar1",
    "top": "natural0",
    "left": "natural1",
    "comparison": "comparison",
    "upper": "flag0",
    "diagonal": "diagonal",
}
"""Where an operand of each role goes, unless it is a source tile."""

_CODES = {
    "padding": {"Null": 3, "Zero": 0, "Max": 1, "Min": 2},
    "rounding": {
        "Default": 0,
        "RNE": 1,
        "RTZ": 2,
        "RDN": 3,
        "RUP": 4,
        "RNA": 5,
        "RTO": 6,
        "RHB": 7,
    },
    "activation": {"None": 0, "ReLU": 1, "LeakyReLU": 3},
}
"""The first of each is the default."""
CONVERSION_MODES = {
    ("Cast", "FP32"): {"FP16": 1, "BF16": 16},
    ("Shift", "S32"): {"S16": 12},
    ("Scale", "S32"): {"S8": 2, "FP16": 4, "S4X2": 18, "S16": 20, "BF16": 39},
    ("Scale", "FP32"): {"S8": 23, "HiF8": 28, "FP16": 33, "BF16": 36, "E4M3": 37, "FP32": 38},
}
"""By the types of the sums and of D: the modes that take a word for each column, or none."""
_GROUP_COLUMNS = (0, 8, 16, 32, 48, 64, 80, 96, 112, 128)

_LEAST_BYTES = 128
_LEAST_ELEMENTS = 2 * _LEAST_BYTES
"""Operands must have equal shapes whatever their types, so even 4-bit elements fill a tile."""


class Upstream(Model):
    def __init__(self, program: Program, description: Description, target: str) -> None:
        self.machine = Machine(program.extend([Source.read(Path(__file__).with_suffix(".asl"))]))
        self.description = description
        self._rules = f"NumericApplicabilityRules_{_RULES[label_named(target, _RULES, 'target')]}"
        self._encoding_of = cache(lambda n: self._call("KernelEncodingOf", f"TileOperation_{n}"))
        self._no_operands = self._call("DefaultTileInstructionOperands")
        self._call("ResetProfileState")

    @staticmethod
    def configured(config: Mapping[str, str | int]) -> Mapping[str, str | int]:
        """The largest tile must be able to pass through memory."""
        return {"PTO_MODEL_MEMORY_BYTES": 65536, **config}

    def allocate(self, tile: Tile, register: int) -> None:
        if tile.shared:
            raise TileError("a kernel on pto-spec cannot use Shared tiles, which need bundles")
        record = self._record(tile, register, *tile.shape)
        self._require(f"TASSIGN of {tile!r}", "KernelFits", record)
        with blaming(f"allocate {tile!r} on pto-spec"):
            self._call("KernelAllocate", record)

    def set_valid(self, tile: Tile, rows: int, columns: int) -> None:
        if not (1 <= rows <= tile.shape[0] and 1 <= columns <= tile.shape[1]):
            raise TileError(f"{tile!r} cannot have a valid region of {rows} x {columns}")
        if (rows, columns) != tile.valid_shape:
            self._call("KernelSetValidRegion", self._record(tile, tile._register, rows, columns))

    def transfer(self, name: str, tile: Tile, tensor: GlobalTensor, attributes: Attributes) -> None:
        # The instruction is given only an address, so it could not refuse these.
        if tensor.data_type != tile.data_type or tile.data_type == "Predicate":
            raise TileError(f"{name} cannot move between {tile.data_type} and {tensor.data_type}")
        if any(needed > size for needed, size in zip(tile.valid_shape, tensor.shape, strict=True)):
            raise TileError(f"the valid region of this {name} is larger than its tensor")
        stride = self._call("TileDenseRowStrideBytes", tile.valid_shape[1], tile._data_type)
        self._begin(attributes)
        # Only a bundle moves a cube tile, and it calls these functions itself.
        if not tile.layout.startswith("CUBE"):
            role = "destination0" if name == "TLOAD" else "source0"
            with blaming(f"run {name} on pto-spec"):
                self._dispatch(name, {role: tile._register, "scalar0": stride})
        elif name == "TLOAD":
            self._call(name, tile._register, 0, stride)
        else:
            self._require(name, "KernelCanStoreCube", tile._register)
            self._call(name, 0, stride, tile._register)

    def run(self, name: str, operands: Operands, attributes: Attributes) -> None:
        fields = {"numeric_control": self._begin(attributes)}
        sources = (f"source{number}" for number in range(len(operands)))
        for role, operand in operands.items():
            if role != "destination" and (hasattr(operand, "_register") or "_scale" in role):
                fields[next(sources)] = getattr(operand, "_register", operand)
            else:
                fields[_FIELDS[role]] = getattr(operand, "_register", operand)
        if "zero_point" in operands:
            fields["scalar1"] %= 2**64
        if name == "TCVT":
            self._call("KernelNameLayouts", fields["destination0"], fields["source0"])
        with blaming(f"run {name} on pto-spec"):
            if name.startswith(("TMATMUL", "TGEMV")):
                self._begin_product(name, operands, attributes)
            self._dispatch(name, fields)

    def _begin(self, attributes: Attributes) -> Any:
        codes = (_code(key, attributes) for key in ("padding", "rounding"))
        return self._call("KernelBegin", *codes, attributes.get("saturate", False))

    def _begin_product(self, name: str, operands: Operands, attributes: Attributes) -> None:
        for key in ("transpose_left", "transpose_right", "c_scale"):
            if attributes.get(key):
                raise TileError(f"a kernel on pto-spec cannot use `{key}`")
        destination = operands["destination"]
        left = operands.get("left") or operands["vector"]
        right = operands.get("right") or operands["matrix"]
        self._call(
            "KernelBeginProduct", self._encoding_of(name)[1], left._register, right._register
        )

        sum_type = self._call("TileMatrixAccumulatorDataType", left._data_type)
        group = attributes.get("group_columns", 0) if "group_maxima" in attributes else 0
        maxima = [key in attributes for key in ("row_maxima", "group_maxima", "earlier_row_maxima")]
        fields = (
            _conversion_mode(attributes, sum_type.removeprefix("TileDataType_"), destination),
            _code("activation", attributes),
            _GROUP_COLUMNS.index(group) if group in _GROUP_COLUMNS else 0b1111,
            *maxima,
            attributes.get("absolute_maxima", False) and any(maxima),
        )
        self._require(name, "BundleFPATRFieldsLegal", *fields)
        self._call("SetBundleFixedPointAttributeState", *fields)

        def is_read(role: str) -> bool:
            factor = operands[role.removesuffix("_scale")]
            return "_scale" not in role or self._call("KernelNeedsScales", factor._data_type)

        def given(*keys: str) -> list[Tile]:
            return [attributes[key] for key in keys if key in attributes]

        terms = [tile for role, tile in list(operands.items())[1:] if is_read(role)]
        parameters = given("earlier_row_maxima", "conversion_words", "slope_words")
        for position, tile in enumerate([*terms, *parameters]):
            self._call("KernelBindSource", position, tile._register)
        for position, tile in enumerate([destination, *given("row_maxima", "group_maxima")]):
            self._call("KernelBindDestination", position, tile._register)
        self._require(name, "KernelCanPostProcess", len(terms), destination._register, sum_type)

    def _dispatch(self, name: str, fields: Mapping[str, Any]) -> None:
        arguments = self._rules, *self._encoding_of(name), {**self._no_operands, **fields}
        try:
            status, _ = self._call(_DISPATCH, *arguments)
        except ValueError as error:
            raise TileError(f"pto-spec has no encoding for this {name}: {error}") from None
        if status != "TileExecution_Executed":
            raise self._refusal(name, self._call("KernelFault"), _DISPATCH, arguments)

    def _require(self, what: str, rule: str, *arguments: Any) -> None:
        if not self._call(rule, *arguments):
            raise self._refusal(what, None, rule, arguments)

    def _refusal(
        self, what: str, fault: str | None, function: str, arguments: tuple[Any, ...]
    ) -> TileError:
        original = inspection.session(self.machine).engine

        def rerun(engine: inspection.Engine) -> None:
            engine.restore(original.state())
            inspection.foreign.call(engine, function, (), arguments)

        chain = inspection.explain_result(original, rerun, REPLAY_SECONDS)
        lines = [
            f"pto-spec refuses {what}{f': {fault}' if fault else ''}",
            *(f"{each.location.file}:{each.location.line}: {each.claim}" for each in chain[::-1]),
            *(f"where {it.expression} is {it.value}" for last in chain[:1] for it in last.operands),
        ]
        return TileError("\n  ".join(lines), fault)

    def _record(self, tile: Tile, register: int, rows: int, columns: int) -> dict[str, Any]:
        """A `KernelTile` of the least size that the model has for the tile's whole shape."""
        if not all(1 <= size <= 32768 for size in tile.shape):
            raise TileError(f"pto-spec has no tile of the shape of {tile!r}")
        is_predicate = tile.data_type == "Predicate"
        data_type = "TileDataType_U8" if is_predicate else tile._data_type
        height, width = map(_power_of_two, tile.shape)
        if tile.layout in ("ZN", "NZ"):
            height = max(height, 16)
            width = max(width, self._call("TileFractalInnerElements", data_type))
        height = max(height, _LEAST_ELEMENTS // width)
        size = height * width * self._call("TileElementBits", data_type) // 8
        if tile.layout.startswith("CUBE"):
            size = self._call("TileCubeRequiredBytes", tile._layout, *tile.shape, data_type)
        return {
            "index": register,
            "is_predicate": is_predicate,
            "data_type": data_type,
            "layout": tile._layout,
            "bytes": min(max(_power_of_two(size), _LEAST_BYTES), 2**18),
            "rows": height,
            "columns": width,
            "valid_rows": rows,
            "valid_columns": columns,
        }

    def _call(self, name: str, *arguments: Any) -> Any:
        return self.machine.call(name, *arguments)


def _code(key: str, attributes: Attributes) -> int:
    codes = _CODES[key]
    name = str(attributes.get(key, next(iter(codes)))).rpartition("_")[2]
    return codes[label_named(name, codes, f"choice of {key}")]


def _conversion_mode(attributes: Attributes, sum_type: str, destination: Tile) -> int:
    name = str(attributes.get("conversion", "None")).rpartition("_")[2]
    kind = label_named(name, ("None", "Cast", "Scale", "Shift"), "choice of conversion")
    modes = CONVERSION_MODES.get((kind, sum_type), {})
    if kind != "None" and destination.data_type not in modes:
        raise TileError(f"pto-spec has no {kind} from {sum_type} to {destination.data_type}")
    return modes.get(destination.data_type, 0)


def _power_of_two(least: int) -> int:
    return 1 << (least - 1).bit_length()
