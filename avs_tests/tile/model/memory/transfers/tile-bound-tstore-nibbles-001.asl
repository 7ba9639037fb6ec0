// PTO-TEST: {"id":"PTO-AVS-TILE-TSTORE-NIBBLES-001","source":"asl/tile/model/memory/transfers.asl","requirements":["PTO-TILE-TSTORE-001"],"kind":"boundary","summary":"TSTORE keeps the other half of a byte","pass_condition":"two elements at column 1 straddle two bytes","related_sources":[]}

func main() => integer
begin
    let x = 15;
    _TileMemory[[0]] = 0xAA[7:0];
    _TileMemory[[1]] = 0xBB[7:0];
    let tensor = TileDenseTensor(TileDataType_S4X2, 0, 1, 4);
    TileAllocateShared(x, TileDataType_S4X2, 1, 2);
    TileWriteRow(x, 0, (3, -1));

    TSTORE(tensor, 0, 1, x);

    assert UInt(_TileMemory[[0]]) == 0x3A && UInt(_TileMemory[[1]]) == 0xBF;
    return 0;
end;
