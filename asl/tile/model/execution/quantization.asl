// PTO-UNIT: {"id":"PTO-TILE-MODEL-EXECUTION-QUANTIZATION","surface":"tile","classification":["model","execution","quantization"],"depends_on":["NUM-CODES","NUM-CONTROLS","NUM-EXACT","NUM-FORMATS","NUM-OPERATIONS","NUM-VALUES","PTO-TILE-MODEL-EXECUTION-ELEMENTWISE","PTO-TILE-MODEL-EXECUTION-MATRICES","PTO-TILE-MODEL-EXECUTION-POST-PROCESS","PTO-TILE-MODEL-LEGALITY-MATCHING","PTO-TILE-MODEL-LEGALITY-TARGETS","PTO-TILE-MODEL-NUMERIC-DATA-TYPES","PTO-TILE-MODEL-STATE-ALLOCATION","PTO-TILE-MODEL-STATE-ATTRIBUTES","PTO-TILE-MODEL-STATE-FAULTS","PTO-TILE-MODEL-STATE-REGISTERS"]}
//
// Between FP32 and bytes, by a scale and a zero point that the whole tile shares.

// NDF-BEGIN: PTO-TILE-QUANTIZATION-OPERANDS-001
// ndf: kind=contract level=L1 layer=tile status=accepted
// One tile of TQUANT or TDEQUANT MUST be FP32, and the other S8 or U8
// (TileFault_QuantizedType), with a valid region of the same size. The scale MUST be the
// FP32 code of a finite number above zero, the zero point a number that the byte's type
// holds, and the saturation attribute off for TDEQUANT (TileFault_Quantization).
// NDF-END: PTO-TILE-QUANTIZATION-OPERANDS-001

func TileRequireQuantization(operation: TileOperation, destination: TileIndex, source: TileIndex,
                             scale: integer, zero_point: integer)
begin
    let quantizes = operation == TileOperation_TQUANT;
    let bytes = if quantizes then destination else source;
    let (data_type, byte_type) =
        (_Tiles[[destination]].descriptor.data_type, _Tiles[[bytes]].descriptor.data_type);
    TileRequireSource(operation, source, source);
    // Each makes what the other takes.
    let inverse = if quantizes then TileOperation_TDEQUANT else TileOperation_TQUANT;
    TileRequireLocal(destination);
    TileRequire(TileOperationTakes(inverse, data_type), TileFault_QuantizedType, destination);
    TileRequireOperand(inverse, destination);
    TileRequireSameRegion(destination, source);

    let factor = NumDecode(scale, NumFormat_FP32);
    TileRequire(factor.kind == NumKind_Finite && !factor.negative && !NumIsZero(factor)
                && TileHolds(NumFromInteger(zero_point), byte_type)
                && (quantizes || !_TileAttributes.saturate), TileFault_Quantization, bytes);
end;

// NDF-BEGIN: PTO-TILE-TQUANT-001
// ndf: kind=executable level=L3 layer=tile status=accepted
// TQUANT MUST round x * scale + zero point once, under the rounding attribute, and clamp it
// if the saturation attribute is on or else wrap it. Whatever that says, an infinity MUST be
// clamped and a NaN become 0.
// NDF-END: PTO-TILE-TQUANT-001

func TQUANT(destination: TileIndex, source: TileIndex, scale: integer, zero_point: integer)
begin
    TileClearFault();
    TileRequireQuantization(TileOperation_TQUANT, destination, source, scale, zero_point);
    if TileFaulted() then return; end;

    let format = TileFormat(_Tiles[[destination]].descriptor.data_type);
    let (factor, zero) = (NumDecode(scale, NumFormat_FP32), NumFromInteger(zero_point));
    var control = TileArithmeticControl();
    control.nan = NumNaN_Zero;
    var d = TileReadMatrix(source);
    for index = 0 to d.rows * d.columns - 1 do
        let x = d.elements[[index]];
        control.saturate = _TileAttributes.saturate || NumIsInfinite(x);
        d.elements[[index]] = NumMultiplyAdd(x, factor, zero, format, control);
    end;
    TileWriteMatrix(destination, d);
end;

// NDF-BEGIN: PTO-TILE-TDEQUANT-001
// ndf: kind=executable level=L3 layer=tile status=accepted
// TDEQUANT MUST round (q - zero point) * scale once to FP32, under the rounding attribute.
// Overflow MUST give an infinity in every mode.
// NDF-END: PTO-TILE-TDEQUANT-001

func TDEQUANT(destination: TileIndex, source: TileIndex, scale: integer, zero_point: integer)
begin
    TileClearFault();
    TileRequireQuantization(TileOperation_TDEQUANT, destination, source, scale, zero_point);
    if TileFaulted() then return; end;

    let (factor, control) = (NumDecode(scale, NumFormat_FP32), TileArithmeticControl());
    var d = TileReadMatrix(source);
    for index = 0 to d.rows * d.columns - 1 do
        let steps = NumFromInteger(NumToInteger(d.elements[[index]]) - zero_point);
        let exact = NumProduct(steps, factor);
        d.elements[[index]] = TileFloatingOutput(exact, NumFormat_FP32, control);
    end;
    TileWriteMatrix(destination, d);
end;
