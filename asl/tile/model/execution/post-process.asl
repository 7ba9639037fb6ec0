// PTO-UNIT: {"id":"PTO-TILE-MODEL-EXECUTION-POST-PROCESS","surface":"tile","classification":["model","execution","post-process"],"depends_on":["NUM-CODES","NUM-CONTROLS","NUM-EXACT","NUM-FORMATS","NUM-ROUNDING","NUM-VALUES","PTO-TILE-MODEL-EXECUTION-MATRICES","PTO-TILE-MODEL-LEGALITY-POST-PROCESS","PTO-TILE-MODEL-NUMERIC-DATA-TYPES","PTO-TILE-MODEL-STATE-ATTRIBUTES"]}
//
// What happens to finished sums on their way to D: activation, then conversion.

readonly func TilePostProcess(sums: TileMatrix, output_type: TileDataType) => TileMatrix
begin
    if _TileCube.conversion == TileConversion_None
       && _TileCube.activation == TileActivation_None then
        return sums;
    end;
    var output = sums;
    output.data_type = output_type;
    let control = TileOutputControl(sums.data_type, output_type);
    for m = 0 to sums.rows - 1 do
        for n = 0 to sums.columns - 1 do
            let sum = TileEntry(sums, m, n);
            output.elements[[m * sums.columns + n]] =
                if _TileCube.conversion == TileConversion_Shift then TileShiftSum(sum, n)
                else if TileIsInteger(output_type)
                then TileIntegerOutput(TileActivate(sum, n), n, output_type, control)
                else TileFloatingOutput(TileActivate(sum, n), TileFormat(output_type), control);
        end;
    end;
    return output;
end;

// NDF-BEGIN: PTO-CUBE-ACTIVATION-001
// ndf: kind=executable level=L3 layer=tile status=accepted
// A sum MUST be multiplied, exactly, by its column's scale, or by 1 if the
// conversion is not Scale. For a sum with a minus sign, LeakyReLU MUST use the
// column's slope instead of the scale, not as well. ReLU, or a slope of zero, MUST
// turn such a sum into +0, even if it is infinite.
// NDF-END: PTO-CUBE-ACTIVATION-001

readonly func TileActivate(sum: NumValue, column: integer) => NumValue
begin
    if sum.negative && _TileCube.activation == TileActivation_ReLU then
        return NumZero(FALSE);
    elsif sum.negative && _TileCube.activation == TileActivation_LeakyReLU then
        let slope = TileFP19(TileColumnWord(_TileCube.slope_words, column)[18:0]);
        return if NumIsZero(slope) then slope else NumProduct(sum, slope);
    elsif _TileCube.conversion == TileConversion_Scale then
        return NumProduct(sum, TileFP19(TileColumnWord(_TileCube.conversion_words, column)[31:13]));
    else
        return sum;
    end;
end;

pure func TileFP19(fp19: bits(19)) => NumValue
begin
    return NumDecode(UInt(fp19) << 13, NumFormat_FP32);
end;

// NDF-BEGIN: PTO-CUBE-OUTPUT-ROUNDING-001
// ndf: kind=contract level=L1 layer=tile status=accepted
// The output MUST be a conversion under [[PTO-TILE-CONTROLS-001]], except that FP32
// sums MUST go to FP16, BF16 and E4M3 with RNE, and to HiF8 with RHB.
// NDF-END: PTO-CUBE-OUTPUT-ROUNDING-001

readonly func TileOutputControl(sum_type: TileDataType, output_type: TileDataType) => NumControl
begin
    var control = TileConversionControl();
    if output_type == TileDataType_HiF8 then
        control.rounding = NumRounding_TiesUp;
    elsif sum_type == TileDataType_FP32
          && output_type IN {TileDataType_FP16, TileDataType_BF16, TileDataType_E4M3} then
        control.rounding = NumRounding_TiesToEven;
    end;
    return control;
end;

// NDF-BEGIN: PTO-CUBE-FLOATING-OUTPUT-001
// ndf: kind=executable level=L3 layer=tile status=accepted
// A floating output MUST be rounded once, as in [[NUM-ROUND-001]] but for three
// things. Overflow MUST act as an infinity does, in every mode. In the 8-bit types,
// any magnitude above the largest MUST overflow, even one that would round down to
// it; and a value that is rounded to zero MUST lose its sign.
// NDF-END: PTO-CUBE-FLOATING-OUTPUT-001

pure func TileFloatingOutput(value: NumValue, format: NumFormat, control: NumControl) => NumValue
begin
    // The sum may have overflowed on an earlier step, which is not in question here.
    var exact = value;
    exact.flags = NumNoFlags;
    let rounded = NumRound(exact, format, control);
    var overflows = (rounded.flags AND NumOverflow) != NumNoFlags;
    if NumWidth(format) == 8 then
        if NumIsZero(rounded) && !NumIsZero(exact) then return NumZero(FALSE); end;
        overflows = NumCompare(NumAbsolute(exact), NumLargest(format)) == NumOrder_Greater;
    end;
    return if overflows then NumRound(NumInfinity(exact.negative), format, control) else rounded;
end;

// NDF-BEGIN: PTO-CUBE-INTEGER-OUTPUT-001
// ndf: kind=executable level=L3 layer=tile status=accepted
// For Scale to an integer of W bits, a finite value MUST be rounded, clamped to a
// signed W + 1 bits whatever the saturation attribute, and added to its column's
// offset. Every integer output MUST then follow [[NUM-ROUND-INTEGER-001]].
// NDF-END: PTO-CUBE-INTEGER-OUTPUT-001

readonly func TileIntegerOutput(value: NumValue, column: integer, output_type: TileDataType,
                                control: NumControl) => NumValue
begin
    var shifted = value;
    if _TileCube.conversion == TileConversion_Scale && value.kind == NumKind_Finite then
        let width = TileElementWidth(output_type);
        let word = UInt(TileColumnWord(_TileCube.conversion_words, column));
        let whole = NumToInteger(NumRoundToUnit(value, 0, control.rounding));
        let clamped = Max(-(2 ^ width), Min(whole, 2 ^ width - 1));
        shifted = NumFromInteger(clamped + SInt(word[37 +: width + 1]));
    end;
    return NumRound(shifted, TileFormat(output_type), control);
end;

// NDF-BEGIN: PTO-CUBE-SHIFT-OUTPUT-001
// ndf: kind=executable level=L3 layer=tile status=accepted
// Shift MUST divide a sum by 2 to the power of its column's distance, round down
// and clamp to S16, whatever the attributes say.
// NDF-END: PTO-CUBE-SHIFT-OUTPUT-001

readonly func TileShiftSum(sum: NumValue, column: integer) => NumValue
begin
    let distance = UInt(TileColumnWord(_TileCube.conversion_words, column)[35:32]) + 1;
    var control = NumIEEE(NumRounding_Down);
    control.saturate = TRUE;
    return NumRound(NumScale(sum, -distance), NumFormat_S16, control);
end;
