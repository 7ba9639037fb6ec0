// PTO-TEST: {"id":"PTO-AVS-TILE-TMATMUL-BIAS-001","source":"asl/tile/model/execution/cube.asl","requirements":["PTO-CUBE-TMATMUL-BIAS-001"],"kind":"execution","summary":"The bias is added to every row","pass_condition":"each column of A x B gains its own bias","related_sources":[]}

func main() => integer
begin
    let (a, b, bias, d) = (1, 2, 3, 4);
    TileAllocate(a, TileDataType_S8, TileLayout_CUBE_M16, 2, 3);
    TileWriteRow(a, 0, (1, 2, 3));
    TileWriteRow(a, 1, (4, 5, 6));
    TileAllocate(b, TileDataType_S8, TileLayout_CUBE_N8, 3, 3);
    TileWriteRow(b, 0, (7, 8, -1));
    TileWriteRow(b, 1, (9, 10, 0));
    TileWriteRow(b, 2, (11, 12, 2));
    TileAllocate(bias, TileDataType_S32, TileLayout_RowMajor, 1, 3);
    TileWriteRow(bias, 0, (1000, -2000, 30));
    TileAllocate(d, TileDataType_S32, TileLayout_CUBE_M16, 2, 3);

    TMATMUL_BIAS(d, a, b, bias);

    assert _TileFault.cause == TileFault_None;
    assert TileText(d) == "[[1058, -1936, 35], [1139, -1846, 38]]";
    return 0;
end;
