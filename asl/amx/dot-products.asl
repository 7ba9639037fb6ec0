// PTO-UNIT: {"id":"AMX-DOT-PRODUCTS","surface":"amx","classification":["dot-products"],"depends_on":["AMX-FAULTS","AMX-FEATURES","AMX-TILES","ENGINE-FACTORS","NUM-CODES","NUM-CONTROLS","NUM-FORMATS","NUM-OPERATIONS","NUM-VALUES"]}
//
// C += A x B on three tiles, where M is the rows of C, N its dwords in a row, and
// K the elements in a row of A.

// NDF-BEGIN: AMX-DOT-OPERANDS-001
// ndf: kind=executable level=L3 layer=amx status=accepted
// A dot product MUST raise #UD unless its three tiles are different and valid, each
// colsb is a multiple of 4, C has the rows of A and the colsb of B, and A has a
// dword in a row for each row of B. It MUST ignore start_row, and clear it.
// NDF-END: AMX-DOT-OPERANDS-001

func AmxBeginProduct(feature: AmxFeature, c: AmxTileNumber, a: AmxTileNumber, b: AmxTileNumber)
begin
    let distinct = c != a && c != b && a != b;
    let dwords = AmxHoldsDwords(c) && AmxHoldsDwords(a) && AmxHoldsDwords(b);
    let conformable = AmxShapeOf(c).rows == AmxShapeOf(a).rows
                   && AmxShapeOf(c).colsb == AmxShapeOf(b).colsb
                   && AmxShapeOf(a).colsb == 4 * AmxShapeOf(b).rows;
    AmxBeginWithData(feature, distinct && dwords && conformable);
    if !AmxFaulted() then _AmxConfig.start_row = 0; end;
end;

// NDF-BEGIN: AMX-DOT-LAYOUT-001
// ndf: kind=contract level=L1 layer=amx status=accepted
// Row m of a tile MUST hold row m of A or C. B MUST be in VNNI order: with e
// elements in a dword, B(k, n) is element k MOD e of dword n in row k DIVRM e.
// Afterwards C MUST be zero beyond its rows and its colsb.
// NDF-END: AMX-DOT-LAYOUT-001

readonly func AmxFactors(a: AmxTileNumber, a_format: NumFormat, b: AmxTileNumber,
                         b_format: NumFormat) => (EngineFactor, EngineFactor)
begin
    let per_dword = 32 DIVRM NumWidth(a_format);
    let depth = per_dword * AmxShapeOf(b).rows;
    var left = EngineNewFactor(a_format, AmxShapeOf(a).rows, depth);
    var right = EngineNewFactor(b_format, AmxShapeOf(b).colsb DIVRM 4, depth);
    for k = 0 to depth - 1 do
        for m = 0 to left.lines - 1 do
            left.codes[[m]][[k]] = NumLane(UInt(_AmxTiles[[a]][[m]]), k, a_format);
        end;
        let b_row = UInt(_AmxTiles[[b]][[k DIVRM per_dword]]);
        for n = 0 to right.lines - 1 do
            right.codes[[n]][[k]] = NumLane(b_row, n * per_dword + (k MOD per_dword), b_format);
        end;
    end;
    return (left, right);
end;

// NDF-BEGIN: AMX-INT8-001
// ndf: kind=executable level=L3 layer=amx status=accepted
// TDPBSSD, TDPBSUD, TDPBUSD and TDPBUUD MUST add to C[m, n] the product of the bytes
// A(m, k) and B(k, n) for every k, modulo 2^32. The first of the two letters says
// whether A is signed or unsigned, and the second B.
// NDF-END: AMX-INT8-001

func TDPBSSD(c: AmxTileNumber, a: AmxTileNumber, b: AmxTileNumber)
begin
    AmxIntegerProduct(c, a, NumFormat_S8, b, NumFormat_S8);
end;

func TDPBSUD(c: AmxTileNumber, a: AmxTileNumber, b: AmxTileNumber)
begin
    AmxIntegerProduct(c, a, NumFormat_S8, b, NumFormat_U8);
end;

func TDPBUSD(c: AmxTileNumber, a: AmxTileNumber, b: AmxTileNumber)
begin
    AmxIntegerProduct(c, a, NumFormat_U8, b, NumFormat_S8);
end;

func TDPBUUD(c: AmxTileNumber, a: AmxTileNumber, b: AmxTileNumber)
begin
    AmxIntegerProduct(c, a, NumFormat_U8, b, NumFormat_U8);
end;

func AmxIntegerProduct(c: AmxTileNumber, a: AmxTileNumber, a_format: NumFormat,
                       b: AmxTileNumber, b_format: NumFormat)
begin
    AmxBeginProduct(AmxFeature_INT8, c, a, b);
    if AmxFaulted() then return; end;

    let (left, right) = AmxFactors(a, a_format, b, b_format);
    let (rows, columns) = (EngineIntegersOf(left), EngineIntegersOf(right));
    var d: AmxTile;
    for m = 0 to left.lines - 1 do
        for n = 0 to right.lines - 1 do
            let dot = EngineDot(rows[[m]], columns[[n]], 0, left.depth);
            d[[m]][32 * n +: 32] = _AmxTiles[[c]][[m]][32 * n +: 32] + dot;
        end;
    end;
    _AmxTiles[[c]] = d;
end;

// NDF-BEGIN: AMX-FLOAT-ORDER-001
// ndf: kind=executable level=L3 layer=amx status=accepted
// For each element of C, TDPBF16PS and TDPFP16PS MUST form two FP32 sums from +0: one
// of the products for even k and one for odd k, each by fused multiply-adds in
// ascending order. They MUST add the two sums, and then add that to C.
// NDF-END: AMX-FLOAT-ORDER-001

func TDPBF16PS(c: AmxTileNumber, a: AmxTileNumber, b: AmxTileNumber)
begin
    AmxFloatingProduct(AmxFeature_BF16, NumFormat_BF16, c, a, b);
end;

func TDPFP16PS(c: AmxTileNumber, a: AmxTileNumber, b: AmxTileNumber)
begin
    AmxFloatingProduct(AmxFeature_FP16, NumFormat_FP16, c, a, b);
end;

func AmxFloatingProduct(feature: AmxFeature, format: NumFormat, c: AmxTileNumber,
                        a: AmxTileNumber, b: AmxTileNumber)
begin
    AmxBeginProduct(feature, c, a, b);
    if AmxFaulted() then return; end;

    let control = AmxControl();
    // An FP16 subnormal is a normal number once it is widened to FP32.
    let reading = if format == NumFormat_FP16 then NumIEEE() else control;
    let (left, right) = AmxFactors(a, format, b, format);
    let (rows, columns) = (EngineValuesOf(left, reading), EngineValuesOf(right, reading));
    var d: AmxTile;
    for m = 0 to left.lines - 1 do
        for n = 0 to right.lines - 1 do
            let dot = AmxFloatingDot(rows[[m]], columns[[n]], left.depth, control);
            let c_mn = NumOperand(UInt(_AmxTiles[[c]][[m]][32 * n +: 32]), NumFormat_FP32, control);
            d[[m]][32 * n +: 32] = NumPack(AmxAdd(c_mn, dot, control), NumFormat_FP32)[31:0];
        end;
    end;
    _AmxTiles[[c]] = d;
end;

func AmxFloatingDot(a: EngineValues, b: EngineValues, depth: integer,
                    control: NumControl) => NumValue
begin
    var (even, odd) = (NumZero(FALSE), NumZero(FALSE));
    for pair = 0 to (depth DIVRM 2) - 1 do
        even = AmxMultiplyAdd(a[[2 * pair]], b[[2 * pair]], even, control);
        odd = AmxMultiplyAdd(a[[2 * pair + 1]], b[[2 * pair + 1]], odd, control);
    end;
    return AmxAdd(even, odd, control);
end;

// NDF-BEGIN: AMX-FLOAT-ROUNDING-001
// ndf: kind=executable level=L3 layer=amx status=accepted
// Each multiply-add and each addition MUST round once, to nearest even, and flush a
// tiny result to zero. Subnormal elements of C and of BF16 factors MUST count as zero;
// those of FP16 factors MUST keep their value. No source says whether tininess is
// judged before or after rounding: AmxTininessHook decides, and by default after.
// NDF-END: AMX-FLOAT-ROUNDING-001

func AmxControl() => NumControl
begin
    var control = NumIEEE();
    control.flush_inputs = TRUE;
    control.tiny = AmxTininessHook();
    return control;
end;

impdef func AmxTininessHook() => NumTinyRule
begin
    return NumTiny_FlushAfterRounding;
end;

func AmxMultiplyAdd(left: NumValue, right: NumValue, addend: NumValue,
                    control: NumControl) => NumValue
begin
    let sum = NumMultiplyAdd(left, right, addend, NumFormat_FP32, control);
    return if sum.kind == NumKind_NaN then AmxNaNHook(left, right, addend) else sum;
end;

func AmxAdd(left: NumValue, right: NumValue, control: NumControl) => NumValue
begin
    return AmxMultiplyAdd(left, NumFromInteger(1), right, control);
end;

// NDF-BEGIN: AMX-NAN-001
// ndf: kind=executable level=L3 layer=amx status=accepted
// No source says which NaN a step gives: AmxNaNHook decides. By default it MUST be
// the first NaN among A, B and the running sum, or of an addition's two operands,
// made quiet; and FFC00000 if no operand is a NaN.
// NDF-END: AMX-NAN-001

impdef func AmxNaNHook(left: NumValue, right: NumValue, addend: NumValue) => NumValue
begin
    if NumIsNaN(left) then return left; end;
    if NumIsNaN(right) then return right; end;
    return if NumIsNaN(addend) then addend else NumNegate(NumNaN());
end;
