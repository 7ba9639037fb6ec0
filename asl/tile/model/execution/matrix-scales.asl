// PTO-UNIT: {"id":"PTO-TILE-MODEL-EXECUTION-MATRIX-SCALES","surface":"tile","classification":["model","execution","matrix-scales"],"depends_on":["NUM-BLOCKS","NUM-CONTROLS","NUM-EXACT","NUM-FORMATS","NUM-ROUNDING","NUM-VALUES","PTO-TILE-MODEL-DEFINEDNESS-ELEMENTS","PTO-TILE-MODEL-EXECUTION-MATRICES","PTO-TILE-MODEL-LEGALITY-MATRIX-OPERANDS","PTO-TILE-MODEL-LEGALITY-TARGETS","PTO-TILE-MODEL-NUMERIC-DATA-TYPES","PTO-TILE-MODEL-SHAPE-LAYOUTS","PTO-TILE-MODEL-STATE-ALLOCATION","PTO-TILE-MODEL-STATE-ATTRIBUTES","PTO-TILE-MODEL-STATE-FAULTS","PTO-TILE-MODEL-STATE-REGISTERS"]}
//
// The factors of a product as its arithmetic sees them: transposed if that is
// asked for, and in the MX forms multiplied by their scales. Also CScale.

type TileSide of enumeration { TileSide_Left, TileSide_Right };

readonly func TileIsTransposed(side: TileSide) => boolean
begin
    return if side == TileSide_Left then _TileCube.transpose_left else _TileCube.transpose_right;
end;

// NDF-BEGIN: PTO-CUBE-SCALE-OPERANDS-001
// ndf: kind=contract level=L1 layer=tile status=accepted
// In an MX form, an FP16 or BF16 factor MUST ignore its scale operand. HiF4X2
// MUST have a U32 scale for each 64 values of k, and any other type an E8M0 scale
// for each 32 (TileFault_ScaleType); the last of these G groups may be short.
// Scales MUST be in their factor's location. Local ones MUST be CUBE_M32, M x G
// for A and N x G for B. Shared ones MUST be M x G for A and G x N for B.
// NDF-END: PTO-CUBE-SCALE-OPERANDS-001

pure func TileNeedsScales(data_type: TileDataType) => boolean
begin
    return !(data_type IN {TileDataType_FP16, TileDataType_BF16});
end;

// Whether a factor's scale tile has a row, rather than a column, for each group.
readonly func TileGroupsRunDown(factor: TileIndex, side: TileSide) => boolean
begin
    return _Tiles[[factor]].shared && (TileIsTransposed(side) != (side == TileSide_Right));
end;

// `lines` is M for A and N for B.
func TileRequireScales(scales: TileIndex, factor: TileIndex, lines: integer, k: integer,
                       side: TileSide)
begin
    let data_type = _Tiles[[factor]].descriptor.data_type;
    if !TileNeedsScales(data_type) then return; end;
    let (scale_type, group_size) =
        if data_type == TileDataType_HiF4X2 then (TileDataType_U32, NumHiF4BlockSize)
        else (TileDataType_E8M0, NumMXBlockSize);
    let groups = AlignUpSize(k, group_size) DIVRM group_size;
    let (rows, columns) =
        if TileGroupsRunDown(factor, side) then (groups, lines) else (lines, groups);
    let shared = _Tiles[[factor]].shared;

    if shared then TileRequireShared(scales); else TileRequireLocal(scales); end;
    TileRequire(_Tiles[[scales]].descriptor.data_type == scale_type, TileFault_ScaleType, scales);
    TileRequireForm(scales, if shared then TileLayout_RowMajor else TileLayout_CUBE_M32,
                    rows, columns);
    TileRequireDefined(scales);
end;

// A, or the transpose of B: either way k runs along each row.
readonly func TileReadFactor(factor: TileIndex, side: TileSide) => TileMatrix
begin
    let stored = TileReadMatrix(factor);
    let k_runs_down = TileIsTransposed(side) != (side == TileSide_Right);
    return if k_runs_down then TileTranspose(stored) else stored;
end;

// NDF-BEGIN: PTO-CUBE-SCALES-001
// ndf: kind=executable level=L3 layer=tile status=accepted
// Each element of a scaled factor MUST stand for its value under
// [[NUM-MX-VALUE-001]] or [[NUM-HIF4-VALUE-001]], with the scale of its own row of
// A or column of B and its own group of k. That value MUST NOT be rounded.
// NDF-END: PTO-CUBE-SCALES-001

readonly func TileReadScaledFactor(factor: TileIndex, scales: TileIndex,
                                   side: TileSide) => TileMatrix
begin
    var matrix = TileReadFactor(factor, side);
    if !TileNeedsScales(matrix.data_type) then return matrix; end;

    let stored = TileReadMatrix(scales);
    let by_line = if TileGroupsRunDown(factor, side) then TileTranspose(stored) else stored;
    for line = 0 to matrix.rows - 1 do
        for k = 0 to matrix.columns - 1 do
            var scale: NumValue;
            if matrix.data_type == TileDataType_HiF4X2 then
                let word = NumToInteger(TileEntry(by_line, line, k DIVRM NumHiF4BlockSize));
                scale = NumHiF4Scale(word[31:0], k MOD NumHiF4BlockSize);
            else
                scale = TileEntry(by_line, line, k DIVRM NumMXBlockSize);
            end;
            let index = line * matrix.columns + k;
            matrix.elements[[index]] = NumProduct(matrix.elements[[index]], scale);
        end;
    end;
    return matrix;
end;

// NDF-BEGIN: PTO-CUBE-CSCALE-OPERAND-001
// ndf: kind=contract level=L1 layer=tile status=accepted
// CScale MUST be given only to TMATMUL_ACC and TMATMUL_MX_ACC, with FP32 sums,
// and its type MUST be U8, which no output can have (TileFault_CScale). It MUST
// be Local, CUBE_M32 and M x 1.
// NDF-END: PTO-CUBE-CSCALE-OPERAND-001

func TileRequireCScale(c_scale: TileIndex, product: TileProduct, sum_type: TileDataType)
begin
    let (m, -, -) = TileProductShape(product);
    let accumulates = product.accumulator.present && !TileIsVectorForm(product.operation);
    TileRequireLocal(c_scale);
    TileRequire(accumulates && sum_type == TileDataType_FP32, TileFault_CScale, c_scale);
    TileRequire(_Tiles[[c_scale]].descriptor.data_type == TileDataType_U8,
                TileFault_CScale, c_scale);
    TileRequireForm(c_scale, TileLayout_CUBE_M32, m, 1);
    TileRequireDefined(c_scale);
end;

// NDF-BEGIN: PTO-CUBE-CSCALE-001
// ndf: kind=executable level=L3 layer=tile status=accepted
// With CScale, each sum in row m MUST start from C[m, n] * 2^-CScale[m, 0],
// rounded to FP32 with RNE whatever the attributes say.
// NDF-END: PTO-CUBE-CSCALE-001

readonly func TileApplyCScale(c: TileMatrix, c_scale: TileIndex) => TileMatrix
begin
    var scaled = c;
    for m = 0 to c.rows - 1 do
        let power = -TileReadInteger(c_scale, m, 0);
        for n = 0 to c.columns - 1 do
            scaled.elements[[m * c.columns + n]] =
                NumRound(NumScale(TileEntry(c, m, n), power), NumFormat_FP32, NumIEEE());
        end;
    end;
    return scaled;
end;
