// PTO-TEST: {"id":"PTO-AVS-TILE-TMATMUL-FP16-001","source":"asl/tile/model/execution/cube.asl","requirements":["PTO-CUBE-TMATMUL-001","PTO-CUBE-OPERAND-TYPES-001"],"kind":"execution","summary":"FP16 factors give FP32 sums","pass_condition":"[[1.5, -2], [0.25, 4]] x [[2, 0.5], [3, -1]] is exact","related_sources":[]}

func main() => integer
begin
    let (a, b, d) = (1, 3, 7);
    TileAllocate(a, TileDataType_FP16, TileLayout_CUBE_M16, 2, 2);
    TileWriteReal(a, 0, 0, 1.5);
    TileWriteInteger(a, 0, 1, -2);
    TileWriteReal(a, 1, 0, 0.25);
    TileWriteInteger(a, 1, 1, 4);
    TileAllocate(b, TileDataType_FP16, TileLayout_CUBE_N8, 2, 2);
    TileWriteInteger(b, 0, 0, 2);
    TileWriteReal(b, 0, 1, 0.5);
    TileWriteRow(b, 1, (3, -1));
    TileAllocate(d, TileDataType_FP32, TileLayout_CUBE_M16, 2, 2);

    TMATMUL(d, a, b);

    assert TileText(d) == "[[-3, 2.75], [12.5, -3.875]]";
    return 0;
end;
