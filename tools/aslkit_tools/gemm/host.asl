// What the drivers need to reach the models' state from Python. It computes nothing.

func GemmAmxSelect(target: AmxTarget)
begin
    _AmxTarget = target;
end;

readonly func GemmAmxFault() => AmxFault
begin
    return _AmxFault;
end;

func GemmXeSelect(target: XeTarget)
begin
    _XeTarget = target;
end;

func GemmPpuSelect(generation: PpuGeneration)
begin
    _PpuGeneration = generation;
end;

readonly func GemmRefusal() => EngineRefusal
begin
    return _EngineRefusal;
end;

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

// The images of these two are in the order of rows.
func GemmPtoWrite(tile: TileIndex, data_type: TileDataType, layout: TileLayout, rows: integer,
                  columns: integer, image: integer)
begin
    TileAllocate(tile, data_type, layout, rows, columns);
    for index = 0 to rows * columns - 1 do
        let code = NumLane(image, index, TileFormat(data_type));
        TileWriteBits(tile, index DIVRM columns, index MOD columns, code);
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
