func GemmPtoSelect(target: TileTarget)
begin
    _TileTarget = target;
end;

readonly func GemmPtoFault() => TileFaultCause
begin
    return _TileFault.cause;
end;

readonly func GemmPtoCapacity() => integer
begin
    return TILE_CAPACITY;
end;

// A tile to fill. Its image is in the order of rows, and it is absent if it has none.
type GemmPtoTile of record {
    data_type: TileDataType,
    rows: integer,
    columns: integer,
    image: integer
};

// One product. The addend is C, or else the bias.
func GemmPtoMultiply(a: GemmPtoTile, a_scales: GemmPtoTile, b: GemmPtoTile, b_scales: GemmPtoTile,
                     addend: GemmPtoTile, is_bias: boolean, activation: TileActivation,
                     output_type: TileDataType) => integer
begin
    let (d, c, left, left_scale, right, right_scale) = (0, 1, 2, 3, 4, 5);
    GemmPtoWrite(left, TileLayout_CUBE_M16, a);
    GemmPtoWrite(left_scale, TileLayout_CUBE_M32, a_scales);
    GemmPtoWrite(right, TileLayout_CUBE_N8, b);
    GemmPtoWrite(right_scale, TileLayout_CUBE_M32, b_scales);
    GemmPtoWrite(c, if is_bias then TileLayout_RowMajor else TileLayout_CUBE_M16, addend);
    TileAllocate(d, output_type, TileLayout_CUBE_M16, a.rows, b.columns);

    TileResetAttributes();
    _TileCube.activation = activation;
    if output_type != addend.data_type then _TileCube.conversion = TileConversion_Cast; end;
    if a_scales.rows + b_scales.rows == 0 then
        if is_bias then TMATMUL_BIAS(d, left, right, c); else TMATMUL_ACC(d, c, left, right); end;
    elsif is_bias then
        TMATMUL_MX_BIAS(d, left, left_scale, right, right_scale, c);
    else
        TMATMUL_MX_ACC(d, c, left, left_scale, right, right_scale);
    end;
    return if TileFaulted() then GEMM_REFUSED else GemmPtoRead(d);
end;

// As the other engines' epilogue does, it rounds to nearest and saturates only integers.
func GemmPtoConvert(tile: TileIndex, data_type: TileDataType, source: TileIndex, given: GemmPtoTile)
begin
    GemmPtoWrite(source, TileLayout_RowMajor, given);
    TileAllocate(tile, data_type, TileLayout_RowMajor, given.rows, given.columns);
    _TileAttributes.rounding = TileRounding_RNE;
    _TileAttributes.saturate = TileIsInteger(data_type);
    TCVT(tile, source);
end;

func GemmPtoWrite(tile: TileIndex, layout: TileLayout, given: GemmPtoTile)
begin
    TileAllocate(tile, given.data_type, layout, given.rows, given.columns);
    if TileFaulted() then return; end;
    let format = TileFormat(given.data_type);
    for row = 0 to given.rows - 1 do
        let codes = GemmPart(given.image, row, given.columns * NumWidth(format));
        for column = 0 to given.columns - 1 do
            TileDefine(tile, row, column, NumLane(codes, column, format)[63:0]);
        end;
    end;
end;

// Each element takes 32 bits.
readonly func GemmPtoRead(tile: TileIndex) => integer
begin
    let descriptor = _Tiles[[tile]].descriptor;
    let columns = descriptor.valid_columns;
    var image: integer = 0;
    for index = 0 to descriptor.valid_rows * columns - 1 do
        let code = TileReadBits(tile, index DIVRM columns, index MOD columns);
        image = NumWithLane(image, index, NumFormat_U32, code);
    end;
    return image;
end;
