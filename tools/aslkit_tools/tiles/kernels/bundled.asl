// What kernels need to reach the bundled model's state from Python. It computes nothing.

// A run of bytes is one integer, with the first at its low end.
func KernelWrite(address: integer, count: integer, data: integer)
begin
    for offset = 0 to count - 1 do
        _TileMemory[[address + offset]] = data[8 * offset +: 8];
    end;
end;

readonly func KernelRead(address: integer, count: integer) => integer
begin
    var data: integer = 0;
    for offset = 0 to count - 1 do
        data = data + (UInt(_TileMemory[[address + offset]]) << (8 * offset));
    end;
    return data;
end;

pure func KernelNeedsScales(data_type: TileDataType) => boolean
begin
    return TileNeedsScales(data_type);
end;

func KernelSetAttributes(attributes: TileAttributes, cube: TileCubeAttributes)
begin
    _TileAttributes = attributes;
    _TileCube = cube;
end;

readonly func KernelFault() => TileFault
begin
    return _TileFault;
end;
