// PTO-TEST: {"id":"PTO-AVS-TILE-TLOAD-BITS-001","source":"asl/tile/model/memory/transfers.asl","requirements":["PTO-TILE-TLOAD-001"],"kind":"execution","summary":"TLOAD does not interpret what it moves","pass_condition":"a signalling NaN keeps its bits","related_sources":[]}

func main() => integer
begin
    let d = 7;
    let tensor = TileDenseTensor(TileDataType_FP32, 8, 1, 2);
    TileTensorWrite(tensor, 0, 0, 0xFF80_0001);
    TileTensorWrite(tensor, 0, 1, 0x3FC0_0000);
    TileAllocate(d, TileDataType_FP32, TileLayout_RowMajor, 1, 2);

    TLOAD(d, tensor, 0, 0);

    assert TileText(d) == "[[nan, 1.5]]";
    assert TileReadBits(d, 0, 0) == 0xFF80_0001;
    return 0;
end;
