// PTO-TEST: {"id":"PTO-AVS-TILE-TLOAD-STRIDES-001","source":"asl/tile/model/memory/transfers.asl","requirements":["PTO-TILE-TLOAD-001","PTO-TILE-MEMORY-001"],"kind":"execution","summary":"Strides can transpose, repeat or reverse what is loaded","pass_condition":"a Shared tile sees each view","related_sources":[]}

func main() => integer
begin
    let s = 14;
    for address = 0 to 15 do _TileMemory[[address]] = address[7:0]; end;
    var tensor = TileDenseTensor(TileDataType_U8, 4, 2, 3);
    TileAllocateShared(s, TileDataType_U8, 2, 3);

    tensor.row_stride = 1;
    tensor.column_stride = 2;
    TLOAD(s, tensor, 0, 0);
    assert TileText(s) == "[[4, 6, 8], [5, 7, 9]]";

    tensor.row_stride = 0;
    tensor.column_stride = -2;
    TLOAD(s, tensor, 0, 0);
    assert TileText(s) == "[[4, 2, 0], [4, 2, 0]]";
    return 0;
end;
