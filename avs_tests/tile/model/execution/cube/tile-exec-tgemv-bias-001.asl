// PTO-TEST: {"id":"PTO-AVS-TILE-TGEMV-BIAS-001","source":"asl/tile/model/execution/cube.asl","requirements":["PTO-CUBE-TGEMV-001"],"kind":"execution","summary":"TGEMV_BIAS adds a bias to the product","pass_condition":"D is A x B + bias","related_sources":[]}

func main() => integer
begin
    let (a, b, bias, d) = (1, 2, 3, 4);
    TileAllocate(a, TileDataType_S8, TileLayout_CUBE_M16, 1, 3);
    TileWriteRow(a, 0, (2, -3, 5));
    TileAllocate(b, TileDataType_S8, TileLayout_CUBE_N8, 3, 4);
    TileWriteRow(b, 0, (1, 2, 3, 4));
    TileWriteRow(b, 1, (5, 6, 7, 8));
    TileWriteRow(b, 2, (-9, 10, -11, 12));
    TileAllocate(bias, TileDataType_S32, TileLayout_RowMajor, 1, 4);
    TileWriteRow(bias, 0, (100, 200, 300, -400));
    TileAllocate(d, TileDataType_S32, TileLayout_CUBE_M16, 1, 4);

    TGEMV_BIAS(d, a, b, bias);

    assert _TileFault.cause == TileFault_None;
    assert TileText(d) == "[[42, 236, 230, -356]]";
    return 0;
end;
