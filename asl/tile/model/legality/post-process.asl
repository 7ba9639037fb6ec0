// PTO-UNIT: {"id":"PTO-TILE-MODEL-LEGALITY-POST-PROCESS","surface":"tile","classification":["model","legality","post-process"],"depends_on":["PTO-TILE-MODEL-DEFINEDNESS-ELEMENTS","PTO-TILE-MODEL-LEGALITY-MATRIX-OPERANDS","PTO-TILE-MODEL-NUMERIC-DATA-TYPES","PTO-TILE-MODEL-SHAPE-LAYOUTS","PTO-TILE-MODEL-STATE-ALLOCATION","PTO-TILE-MODEL-STATE-ATTRIBUTES","PTO-TILE-MODEL-STATE-FAULTS","PTO-TILE-MODEL-STATE-REGISTERS"]}
//
// Which conversions, activations and maxima a matrix product can end with.

// NDF-BEGIN: PTO-CUBE-CONVERSION-TYPES-001
// ndf: kind=contract level=L1 layer=tile status=accepted
// The sum's type and that of a converted D MUST be one of these pairs
// (TileFault_Conversion):
// - Cast: FP32 to FP16 or BF16;
// - Scale: FP32 to FP32, FP16, BF16, HiF8, E4M3 or S8, and S32 to FP16, BF16, S16,
//   S8 or S4X2;
// - Shift: S32 to S16, and only with no activation.
// NDF-END: PTO-CUBE-CONVERSION-TYPES-001

func TileRequireOutputType(destination: TileIndex, sum_type: TileDataType)
begin
    let output_type = _Tiles[[destination]].descriptor.data_type;
    let conversion = _TileCube.conversion;
    let cause =
        if conversion == TileConversion_None then TileFault_MatrixSumType else TileFault_Conversion;
    TileRequire(TileCanConvertSums(conversion, sum_type, output_type), cause, destination);
    if conversion == TileConversion_Shift then
        TileRequire(_TileCube.activation == TileActivation_None, TileFault_Conversion, destination);
    end;
end;

pure func TileCanConvertSums(conversion: TileConversion, sum_type: TileDataType,
                             output_type: TileDataType) => boolean
begin
    let from_float = sum_type == TileDataType_FP32;
    let from_signed = sum_type == TileDataType_S32;
    case conversion of
        when TileConversion_None => return output_type == sum_type;
        when TileConversion_Cast =>
            return from_float && output_type IN {TileDataType_FP16, TileDataType_BF16};
        when TileConversion_Shift => return from_signed && output_type == TileDataType_S16;
        when TileConversion_Scale =>
            case output_type of
                when TileDataType_FP16, TileDataType_BF16, TileDataType_S8 =>
                    return from_float || from_signed;
                when TileDataType_FP32, TileDataType_HiF8, TileDataType_E4M3 => return from_float;
                when TileDataType_S16, TileDataType_S4X2 => return from_signed;
                otherwise => return FALSE;
            end;
    end;
end;

// NDF-BEGIN: PTO-CUBE-PARAMETER-WORDS-001
// ndf: kind=contract level=L1 layer=tile status=accepted
// Scale, Shift and LeakyReLU each take a Local RowMajor tile of words: 1 x N, or
// 1 x 1 to give every column the same. Its type MUST be U64, and each word MUST
// be zero outside these fields (TileFault_Parameter):
// - Scale: a positive normal FP19 in bits 31:13 and, for an integer output of W
//   bits, a signed offset of W + 1 bits from bit 37 up;
// - Shift: one less than the distance, in bits 35:32;
// - LeakyReLU: an FP19 that is positive and normal, or +0, in bits 18:0.
// FP19 is the top 19 bits of FP32.
// NDF-END: PTO-CUBE-PARAMETER-WORDS-001

func TileRequireParameters(destination: TileIndex)
begin
    let d = _Tiles[[destination]].descriptor;
    if _TileCube.conversion IN {TileConversion_Scale, TileConversion_Shift} then
        let words = _TileCube.conversion_words;
        TileRequireWords(words, d.valid_columns);
        if TileFaulted() then return; end;
        for n = 0 to d.valid_columns - 1 do
            let word = TileColumnWord(words, n);
            TileRequire(TileIsConversionWord(word, _TileCube.conversion, d.data_type),
                        TileFault_Parameter, words);
        end;
    end;
    if _TileCube.activation == TileActivation_LeakyReLU then
        let words = _TileCube.slope_words;
        TileRequireWords(words, d.valid_columns);
        if TileFaulted() then return; end;
        for n = 0 to d.valid_columns - 1 do
            let word = TileColumnWord(words, n);
            TileRequire(IsZero(word) || (IsZero(word[63:19]) && TileIsPositiveNormal(word[18:0])),
                        TileFault_Parameter, words);
        end;
    end;
end;

func TileRequireWords(words: TileIndex, columns: integer)
begin
    let descriptor = _Tiles[[words]].descriptor;
    TileRequireLocal(words);
    TileRequire(descriptor.data_type == TileDataType_U64, TileFault_Parameter, words);
    TileRequireForm(words, TileLayout_RowMajor, 1,
                    if descriptor.valid_columns == 1 then 1 else columns);
    TileRequireDefined(words);
end;

readonly func TileColumnWord(words: TileIndex, column: integer) => bits(64)
begin
    let one_for_all = _Tiles[[words]].descriptor.valid_columns == 1;
    return TileReadBits(words, 0, if one_for_all then 0 else column)[63:0];
end;

pure func TileIsConversionWord(word: bits(64), conversion: TileConversion,
                               output_type: TileDataType) => boolean
begin
    if conversion == TileConversion_Shift then return IsZero(word[63:36, 31:0]); end;
    let offset_width = if TileIsInteger(output_type) then TileElementWidth(output_type) + 1 else 0;
    return IsZero(word[36:32, 12:0]) && (UInt(word[63:37]) >> offset_width) == 0
        && TileIsPositiveNormal(word[31:13]);
end;

pure func TileIsPositiveNormal(fp19: bits(19)) => boolean
begin
    // The sign and the exponent together.
    return UInt(fp19[18:10]) IN {1..254};
end;

// NDF-BEGIN: PTO-CUBE-MAXIMA-OPERANDS-001
// ndf: kind=contract level=L1 layer=tile status=accepted
// The maxima MUST be Local and RowMajor: M x 1 for the row maxima and the earlier
// ones, and M x ceil(N / g) for groups of g columns. Earlier row maxima MUST come
// with row maxima, g MUST be 8 or a multiple of 16 from 16 to 128, and the two
// outputs MUST be different tiles (TileFault_Maxima).
// NDF-END: PTO-CUBE-MAXIMA-OPERANDS-001

func TileRequireMaxima(destination: TileIndex, sum_type: TileDataType)
begin
    let d = _Tiles[[destination]].descriptor;
    let (rows, earlier) = (_TileCube.row_maxima, _TileCube.earlier_row_maxima);
    let (groups, size) = (_TileCube.group_maxima, _TileCube.group_columns);
    if rows.present then
        TileRequireSums(rows.tile, sum_type, TileLayout_RowMajor, d.valid_rows, 1);
    end;
    if earlier.present then
        TileRequire(rows.present, TileFault_Maxima, earlier.tile);
        TileRequireSums(earlier.tile, sum_type, TileLayout_RowMajor, d.valid_rows, 1);
        TileRequireDefined(earlier.tile);
    end;
    if groups.present then
        TileRequire(size IN {8, 16, 32, 48, 64, 80, 96, 112, 128}, TileFault_Maxima, groups.tile);
        TileRequire(!rows.present || rows.tile != groups.tile, TileFault_Maxima, groups.tile);
        if TileFaulted() then return; end;
        TileRequireSums(groups.tile, sum_type, TileLayout_RowMajor, d.valid_rows,
                        AlignUpSize(d.valid_columns, size) DIVRM size);
    end;
end;
