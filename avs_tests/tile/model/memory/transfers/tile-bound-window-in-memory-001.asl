// PTO-TEST: {"id":"PTO-AVS-TILE-WINDOW-IN-MEMORY-001","source":"asl/tile/model/memory/transfers.asl","requirements":["PTO-TILE-WINDOW-001"],"kind":"boundary","summary":"Each corner of a window lies within memory","pass_condition":"a window may touch the first and last bytes, but no one corner may pass them","related_sources":[]}

func CheckAt(base: integer, row_stride: integer, column_stride: integer, cause: TileFaultCause)
begin
    let d = 7;
    var tensor = TileDenseTensor(TileDataType_U16, base, 2, 2);
    tensor.row_stride = row_stride;
    tensor.column_stride = column_stride;
    TLOAD(d, tensor, 0, 0);
    assert _TileFault.cause == cause;
end;

func main() => integer
begin
    let d = 7;
    TileAllocate(d, TileDataType_U16, TileLayout_RowMajor, 2, 2);
    let last = TILE_MEMORY_BYTES - 2;
    CheckAt(0, 2, 1, TileFault_None);
    CheckAt(last, -2, -1, TileFault_None);
    CheckAt(-2, 2, 1, TileFault_Address);
    CheckAt(last + 2, -2, -1, TileFault_Address);
    CheckAt(0, 2, -1, TileFault_Address);
    CheckAt(0, -1, 2, TileFault_Address);
    CheckAt(last - 4, 2, 1, TileFault_Address);
    return 0;
end;
