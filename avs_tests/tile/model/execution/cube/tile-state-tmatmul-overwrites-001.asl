// PTO-TEST: {"id":"PTO-AVS-TILE-TMATMUL-OVERWRITES-001","source":"asl/tile/model/execution/cube.asl","requirements":["PTO-CUBE-TMATMUL-001","PTO-CUBE-TMATMUL-BIAS-001","PTO-TILE-SOURCE-READ-001"],"kind":"state-transition","summary":"The plain and bias forms ignore what D held","pass_condition":"old contents of D do not reach the result, and the sources are unchanged","related_sources":["asl/tile/model/execution/matrices.asl"]}

func main() => integer
begin
    let (a, b, bias, d) = (1, 2, 3, 4);
    TileAllocate(a, TileDataType_S8, TileLayout_CUBE_M16, 1, 3);
    TileFill(a, 1);
    TileAllocate(b, TileDataType_S8, TileLayout_CUBE_N8, 3, 2);
    TileFill(b, 1);
    TileAllocate(bias, TileDataType_S32, TileLayout_RowMajor, 1, 2);
    TileFill(bias, 100);
    TileAllocate(d, TileDataType_S32, TileLayout_CUBE_M16, 1, 2);
    TileFill(d, 777);

    TMATMUL(d, a, b);
    assert TileText(d) == "[[3, 3]]";

    TMATMUL_BIAS(d, a, b, bias);
    assert TileText(d) == "[[103, 103]]";

    assert TileText(a) == "[[1, 1, 1]]";
    assert TileText(b) == "[[1, 1], [1, 1], [1, 1]]";
    assert TileText(bias) == "[[100, 100]]";
    return 0;
end;
