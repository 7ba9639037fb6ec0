// PTO-TEST: {"id":"PTO-AVS-TILE-TLOAD-WINDOW-001","source":"asl/tile/model/memory/transfers.asl","requirements":["PTO-TILE-TLOAD-001"],"kind":"execution","summary":"TLOAD reads a window of a tensor","pass_condition":"the window at (1, 2) of a 3 x 5 ramp is [[7, 8, 9], [12, 13, 14]]","related_sources":[]}

func main() => integer
begin
    let d = 7;
    for address = 0 to 15 do _TileMemory[[address]] = address[7:0]; end;
    let tensor = TileDenseTensor(TileDataType_U8, 0, 3, 5);
    TileAllocate(d, TileDataType_U8, TileLayout_CUBE_N8, 2, 3);

    TLOAD(d, tensor, 1, 2);

    assert TileText(d) == "[[7, 8, 9], [12, 13, 14]]";
    return 0;
end;
