// PTO-TEST: {"id":"PTO-AVS-TILE-TSTORE-OVERLAP-001","source":"asl/tile/model/memory/transfers.asl","requirements":["PTO-TILE-TSTORE-001"],"kind":"ordering","summary":"Where rows overlap, the later one wins","pass_condition":"with a row stride of 1, [[1, 2], [3, 4]] leaves 1, 3, 4","related_sources":[]}

func main() => integer
begin
    let x = 15;
    var tensor = TileDenseTensor(TileDataType_U8, 0, 2, 2);
    tensor.row_stride = 1;
    TileAllocate(x, TileDataType_U8, TileLayout_RowMajor, 2, 2);
    TileWriteRow(x, 0, (1, 2));
    TileWriteRow(x, 1, (3, 4));

    TSTORE(tensor, 0, 0, x);

    assert UInt(_TileMemory[[0]]) == 1 && UInt(_TileMemory[[1]]) == 3;
    assert UInt(_TileMemory[[2]]) == 4;
    return 0;
end;
