func GemmPtoSelect(target: TileTarget)
begin
    _TileTarget = target;
    GemmPtoSet(TileConversion_None, TileActivation_None, FALSE);
end;

func GemmPtoSet(conversion: TileConversion, activation: TileActivation, saturate: boolean)
begin
    _TileAttributes.rounding = TileRounding_RNE;
    _TileAttributes.saturate = saturate;
    _TileCube.conversion = conversion;
    _TileCube.activation = activation;
end;

readonly func GemmPtoFault() => TileFaultCause
begin
    return _TileFault.cause;
end;

readonly func GemmPtoCapacity() => integer
begin
    return TILE_CAPACITY;
end;

// The images of these two are in the order of rows.
func GemmPtoWrite(tile: TileIndex, data_type: TileDataType, layout: TileLayout, rows: integer,
                  columns: integer, image: integer)
begin
    TileAllocate(tile, data_type, layout, rows, columns);
    if TileFaulted() then return; end;
    let format = TileFormat(data_type);
    let width = columns * NumWidth(format);
    for row = 0 to rows - 1 do
        let codes = GemmPart(image, row, width);
        for column = 0 to columns - 1 do
            TileDefine(tile, row, column, NumLane(codes, column, format)[63:0]);
        end;
    end;
end;

readonly func GemmPtoRead(tile: TileIndex, rows: integer, columns: integer) => integer
begin
    var image: integer = 0;
    for index = 0 to rows * columns - 1 do
        let code = TileReadBits(tile, index DIVRM columns, index MOD columns);
        image = NumWithLane(image, index, NumFormat_U32, code);
    end;
    return image;
end;
