// PTO-TEST: {"id":"PTO-AVS-TILE-TMATMUL-ROUNDS-EACH-TERM-001","source":"asl/tile/model/execution/cube.asl","requirements":["PTO-CUBE-SUM-ORDER-001","PTO-CUBE-ARITHMETIC-HOOKS-001"],"kind":"ordering","summary":"A floating sum is rounded after each k, in ascending order","pass_condition":"2^24 + 1 + 1 loses both ones, and 1 + 1 + 2^24 keeps them","related_sources":[]}

func main() => integer
begin
    let (a, b, d) = (1, 3, 7);
    TileAllocate(a, TileDataType_FP32, TileLayout_CUBE_M16, 2, 3);
    TileWriteRow(a, 0, (16777216, 1, 1));
    TileWriteRow(a, 1, (1, 1, 16777216));
    TileAllocate(b, TileDataType_FP32, TileLayout_CUBE_N8, 3, 1);
    TileFill(b, 1);
    TileAllocate(d, TileDataType_FP32, TileLayout_CUBE_M16, 2, 1);

    TMATMUL(d, a, b);

    assert TileText(d) == "[[16777216], [16777218]]";
    return 0;
end;
