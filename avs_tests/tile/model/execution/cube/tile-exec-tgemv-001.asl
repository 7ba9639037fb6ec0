// PTO-TEST: {"id":"PTO-AVS-TILE-TGEMV-001","source":"asl/tile/model/execution/cube.asl","requirements":["PTO-CUBE-TGEMV-001"],"kind":"execution","summary":"TGEMV multiplies a row vector by a matrix","pass_condition":"D is the 1 x 4 product","related_sources":[]}

func main() => integer
begin
    let (a, b, d) = (1, 2, 3);
    TileAllocate(a, TileDataType_S8, TileLayout_CUBE_M16, 1, 3);
    TileWriteRow(a, 0, (2, -3, 5));
    TileAllocate(b, TileDataType_S8, TileLayout_CUBE_N8, 3, 4);
    TileWriteRow(b, 0, (1, 2, 3, 4));
    TileWriteRow(b, 1, (5, 6, 7, 8));
    TileWriteRow(b, 2, (-9, 10, -11, 12));
    TileAllocate(d, TileDataType_S32, TileLayout_CUBE_M16, 1, 4);

    TGEMV(d, a, b);

    assert _TileFault.cause == TileFault_None;
    assert TileText(d) == "[[-58, 36, -70, 44]]";
    return 0;
end;
