"""One matrix product, described once and run on the bundled model or on pto-spec."""

import re

import attrs

from aslkit_tools.tiles.kernels.upstream import CONVERSION_MODES
from tests.model.oracles import FORMATS

ROUNDINGS = ("Default", "RNE", "RTZ", "RDN", "RUP", "RNA", "RTO", "RHB")
"""In the order of upstream's codes."""

A, A_SCALES, B, B_SCALES, C, BIAS, D, C_SCALE, WORDS, SLOPES, EARLIER, ROWS, GROUPS = range(1, 14)
CUBE_LAYOUTS = {A: "CUBE_M16", B: "CUBE_N8", C: "CUBE_M16", D: "CUBE_M16"}


def format_of(data_type):
    return FORMATS[data_type.replace("HiF4", "E1M2").removesuffix("X2")]


def is_integer(data_type):
    return data_type[0] in "SU"


def width_of(data_type):
    return (
        int(re.search(r"\d+", data_type)[0]) if is_integer(data_type) else format_of(data_type).bits
    )


def sum_type_of(data_type):
    return f"{data_type[0]}32" if is_integer(data_type) else "FP32"


@attrs.frozen
class Matrix:
    data_type: str
    codes: list[list[int]]

    @property
    def shape(self):
        return len(self.codes), len(self.codes[0])

    def transposed(self):
        return Matrix(self.data_type, [list(column) for column in zip(*self.codes, strict=True)])

    def elements(self):
        return [(r, c, code) for r, row in enumerate(self.codes) for c, code in enumerate(row)]


@attrs.frozen(kw_only=True)
class Product:
    mnemonic: str
    inputs: dict[int, Matrix]
    """By tile. B's scales have a row for each group of k."""
    output_type: str
    rounding: str = "Default"
    saturate: bool = False
    conversion: str = "None"
    activation: str = "None"
    row_maxima: bool = False
    group_columns: int = 0
    absolute_maxima: bool = False

    @property
    def operands(self):
        factors = [A, A_SCALES, B, B_SCALES] if "MX" in self.mnemonic else [A, B]
        return [D, *[C] * ("ACC" in self.mnemonic), *factors, *[BIAS] * ("BIAS" in self.mnemonic)]

    @property
    def outputs(self):
        """The type and shape of each, by tile."""
        m, n = self.inputs[A].shape[0], self.inputs[B].shape[1]
        sum_type = sum_type_of(self.inputs[A].data_type)
        outputs = {D: (self.output_type, m, n)}
        if self.row_maxima:
            outputs[ROWS] = (sum_type, m, 1)
        if self.group_columns:
            outputs[GROUPS] = (sum_type, m, -(-n // self.group_columns))
        return outputs


class OurCube:
    def __init__(self, machine):
        self.call = machine.call

    def run(self, product, shared=(), transposed=()):
        """The codes of each output. `shared` and `transposed` may name A and B."""
        for tile, matrix in product.inputs.items():
            factor = {A_SCALES: A, B_SCALES: B}.get(tile, tile)
            if factor in transposed or (tile == B_SCALES and B not in shared):
                matrix = matrix.transposed()
            self.write(tile, matrix, None if factor in shared else self._layout(tile))
        for tile, (data_type, rows, columns) in product.outputs.items():
            self._allocate(tile, data_type, self._layout(tile), rows, columns)
        self._set_attributes(product, transposed)
        self.call(product.mnemonic, *product.operands)
        assert self.call("FaultCause") == "TileFault_None"
        return {tile: self.read(tile, *shape) for tile, (_, *shape) in product.outputs.items()}

    def convert(self, matrix, data_type, rounding, saturate):
        self.write(A, matrix)
        self._allocate(D, data_type, "RowMajor", *matrix.shape)
        cube = self.call("DefaultCube")
        self.call("SetAttributes", f"TileRounding_{rounding}", bool(saturate), cube)
        self.call("TCVT", D, A)
        return self.read(D, *matrix.shape)

    def write(self, tile, matrix, layout="RowMajor"):
        self._allocate(tile, matrix.data_type, layout, *matrix.shape)
        for row, column, code in matrix.elements():
            self.call("TileWriteBits", tile, row, column, code)

    def read(self, tile, rows, columns):
        return [
            [self.call("TileReadBits", tile, r, c) for c in range(columns)] for r in range(rows)
        ]

    def _set_attributes(self, product, transposed):
        cube = self.call("DefaultCube") | {
            "transpose_left": A in transposed,
            "transpose_right": B in transposed,
            "c_scale": {"present": C_SCALE in product.inputs, "tile": C_SCALE},
            "conversion": f"TileConversion_{product.conversion}",
            "conversion_words": WORDS,
            "activation": f"TileActivation_{product.activation}",
            "slope_words": SLOPES,
            "row_maxima": {"present": product.row_maxima, "tile": ROWS},
            "earlier_row_maxima": {"present": EARLIER in product.inputs, "tile": EARLIER},
            "group_maxima": {"present": product.group_columns > 0, "tile": GROUPS},
            "group_columns": product.group_columns,
            "absolute_maxima": product.absolute_maxima,
        }
        self.call("SetAttributes", f"TileRounding_{product.rounding}", product.saturate, cube)

    def _allocate(self, tile, data_type, layout, rows, columns):
        label = f"TileDataType_{data_type}"
        if layout is None:
            self.call("TileAllocateShared", tile, label, rows, columns)
        else:
            self.call("TileAllocate", tile, label, f"TileLayout_{layout}", rows, columns)

    @staticmethod
    def _layout(tile):
        if tile in (A_SCALES, B_SCALES, C_SCALE):
            return "CUBE_M32"
        return CUBE_LAYOUTS.get(tile, "RowMajor")


class UpstreamCube:
    def __init__(self, machine):
        self.call = machine.call

    def run(self, product):
        name, inputs = product.mnemonic, product.inputs
        function = 16 * ("TGEMV" in name) + 4 * ("MX" in name) + 2 * ("ACC" in name)
        types = [f"TileDataType_{inputs[tile].data_type}" for tile in (A, B)]
        rounding = ROUNDINGS.index(product.rounding)
        self.call("BeginProduct", function + ("BIAS" in name), *types, rounding, product.saturate)
        for tile, matrix in inputs.items():
            self.write(tile, matrix, CUBE_LAYOUTS.get(tile))
        for tile, (data_type, rows, columns) in product.outputs.items():
            self.allocate(tile, data_type, rows, columns, CUBE_LAYOUTS.get(tile))
        self._set_post_processing(product)
        self.call(name, *product.operands)
        return {tile: self.read(tile, *output) for tile, output in product.outputs.items()}

    def write(self, tile, matrix, cube_layout=None):
        self.allocate(tile, matrix.data_type, *matrix.shape, cube_layout)
        sign = 1 << (width_of(matrix.data_type) - 1) if matrix.data_type[0] == "S" else 0
        for row, column, code in matrix.elements():
            # Upstream's own profile needs the sign extended through the word.
            self.call("WriteTileElement", tile, row, column, ((code ^ sign) - sign) % 2**64)

    def read(self, tile, data_type, rows, columns):
        size = 2 ** width_of(data_type)
        return [
            [self.call("ReadTileElement", tile, r, c) % size for c in range(columns)]
            for r in range(rows)
        ]

    def allocate(self, tile, data_type, rows, columns, cube_layout=None):
        label = f"TileDataType_{data_type}"
        if cube_layout:
            place = f"TileLayout_{cube_layout}", "TileLocation_Matrix"
            assert self.call("ConfigureCubeTile", tile, 8192, rows, columns, label, *place)
        else:
            place = "TileLayout_RowMajor", "TileLocation_Any"
            capacity = 16 * 32 * width_of(data_type) // 8
            self.call("ConfigureTile", tile, capacity, 16, 32, rows, columns, label, *place)

    def _set_post_processing(self, product):
        inputs = product.inputs
        kind = product.conversion, sum_type_of(inputs[A].data_type)
        self.call(
            "SetBundleFixedPointAttributeState",
            0 if product.conversion == "None" else CONVERSION_MODES[kind][product.output_type],
            {"None": 0, "ReLU": 1, "LeakyReLU": 3}[product.activation],
            (0, 8, 16).index(product.group_columns),
            product.row_maxima,
            product.group_columns > 0,
            EARLIER in inputs,
            product.absolute_maxima and len(product.outputs) > 1,
        )
        sources = [t for t in (*product.operands[1:], EARLIER, WORDS, SLOPES) if t in inputs]
        for position, tile in enumerate(sources):
            self.call("BindSource", position, tile)
        for position, tile in enumerate(product.outputs):
            self.call("BindDestination", position, tile)
