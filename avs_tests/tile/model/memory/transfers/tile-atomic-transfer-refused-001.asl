// PTO-TEST: {"id":"PTO-AVS-TILE-TRANSFER-REFUSED-001","source":"asl/tile/model/memory/transfers.asl","requirements":["PTO-TILE-FAULT-ATOMIC-001","PTO-TILE-TSTORE-001","PTO-TILE-WINDOW-001"],"kind":"atomicity","summary":"A refused transfer moves nothing","pass_condition":"neither a last undefined element nor a last bad address lets the first move","related_sources":[]}

func main() => integer
begin
    let x = 15;
    TileAllocate(x, TileDataType_U8, TileLayout_RowMajor, 1, 2);
    TileFill(x, 7);
    let at_end = TileDenseTensor(TileDataType_U8, TILE_MEMORY_BYTES - 1, 1, 2);
    TSTORE(at_end, 0, 0, x);
    assert _TileFault.cause == TileFault_Address;
    assert IsZero(_TileMemory[[TILE_MEMORY_BYTES - 1]]);
    TLOAD(x, at_end, 0, 0);
    assert _TileFault.cause == TileFault_Address;
    assert TileText(x) == "[[7, 7]]";

    TileUndefine(x, 0, 1);
    TSTORE(TileDenseTensor(TileDataType_U8, 0, 1, 2), 0, 0, x);
    assert _TileFault.cause == TileFault_Undefined;
    assert IsZero(_TileMemory[[0]]);
    return 0;
end;
