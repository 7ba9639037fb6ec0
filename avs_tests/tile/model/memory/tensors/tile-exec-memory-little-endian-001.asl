// PTO-TEST: {"id":"PTO-AVS-TILE-MEMORY-LITTLE-ENDIAN-001","source":"asl/tile/model/memory/tensors.asl","requirements":["PTO-TILE-MEMORY-001"],"kind":"execution","summary":"Elements are little-endian, and memory starts as zeros","pass_condition":"a 32-bit element fills four bytes, low byte first","related_sources":[]}

func main() => integer
begin
    let tensor = TileDenseTensor(TileDataType_U32, 16, 2, 3);
    assert TileTensorRead(tensor, 1, 1) == 0;

    TileTensorWrite(tensor, 1, 1, 0x1122_3344);

    assert UInt(_TileMemory[[31]]) == 0 && UInt(_TileMemory[[32]]) == 0x44;
    assert UInt(_TileMemory[[33]]) == 0x33 && UInt(_TileMemory[[34]]) == 0x22;
    assert UInt(_TileMemory[[35]]) == 0x11 && UInt(_TileMemory[[36]]) == 0;
    assert TileTensorRead(tensor, 1, 1) == 0x1122_3344;
    assert TileTensorRead(TileDenseTensor(TileDataType_U64, 32, 1, 1), 0, 0) == 0x1122_3344;
    return 0;
end;
