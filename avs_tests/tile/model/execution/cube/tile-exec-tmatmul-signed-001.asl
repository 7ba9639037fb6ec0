// PTO-TEST: {"id":"PTO-AVS-TILE-TMATMUL-SIGNED-001","source":"asl/tile/model/execution/cube.asl","requirements":["PTO-CUBE-TMATMUL-001","PTO-CUBE-ARITHMETIC-HOOKS-001"],"kind":"execution","summary":"Signed inputs are sign-extended","pass_condition":"products of S8 extremes are exact in S32","related_sources":[]}

func main() => integer
begin
    let (a, b, d) = (1, 2, 3);
    TileAllocate(a, TileDataType_S8, TileLayout_CUBE_M16, 2, 2);
    TileWriteRow(a, 0, (-128, 127));
    TileWriteRow(a, 1, (-1, 0));
    TileAllocate(b, TileDataType_S8, TileLayout_CUBE_N8, 2, 3);
    TileWriteRow(b, 0, (-128, 127, 1));
    TileWriteRow(b, 1, (127, -128, -1));
    TileAllocate(d, TileDataType_S32, TileLayout_CUBE_M16, 2, 3);

    TMATMUL(d, a, b);

    assert _TileFault.cause == TileFault_None;
    assert TileText(d) == "[[32513, -32512, -255], [128, -127, -1]]";
    return 0;
end;
