// PTO-TEST: {"id":"PTO-AVS-TILE-TSTORE-WINDOW-001","source":"asl/tile/model/memory/transfers.asl","requirements":["PTO-TILE-TSTORE-001"],"kind":"execution","summary":"TSTORE writes its window and nothing else","pass_condition":"only bytes 7, 8, 12 and 13 of a ramp change","related_sources":[]}

func main() => integer
begin
    let x = 15;
    for address = 0 to 15 do _TileMemory[[address]] = address[7:0]; end;
    let tensor = TileDenseTensor(TileDataType_U8, 0, 3, 5);
    TileAllocate(x, TileDataType_U8, TileLayout_CUBE_M16, 2, 2);
    TileWriteRow(x, 0, (70, 80));
    TileWriteRow(x, 1, (120, 130));

    TSTORE(tensor, 1, 2, x);

    for address = 0 to 15 do
        let expected = if address IN {7, 8, 12, 13} then 10 * address else address;
        assert UInt(_TileMemory[[address]]) == expected;
    end;
    return 0;
end;
