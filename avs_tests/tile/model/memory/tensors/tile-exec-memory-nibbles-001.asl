// PTO-TEST: {"id":"PTO-AVS-TILE-MEMORY-NIBBLES-001","source":"asl/tile/model/memory/tensors.asl","requirements":["PTO-TILE-MEMORY-001"],"kind":"execution","summary":"The even element is the low nibble, and a dense row starts a byte","pass_condition":"three columns take two bytes a row","related_sources":[]}

func main() => integer
begin
    let tensor = TileDenseTensor(TileDataType_U4X2, 4, 2, 3);
    TileTensorWrite(tensor, 0, 1, 0x9);
    TileTensorWrite(tensor, 0, 0, 0x1);
    TileTensorWrite(tensor, 1, 0, 0x7);

    assert UInt(_TileMemory[[4]]) == 0x91 && UInt(_TileMemory[[5]]) == 0;
    assert UInt(_TileMemory[[6]]) == 0x07;
    assert TileTensorRead(tensor, 0, 0) == 0x1 && TileTensorRead(tensor, 0, 1) == 0x9;
    assert TileDenseTensor(TileDataType_U4X2, 0, 2, 4).row_stride == 4;
    return 0;
end;
