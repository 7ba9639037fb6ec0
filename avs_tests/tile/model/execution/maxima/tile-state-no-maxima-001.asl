// PTO-TEST: {"id":"PTO-AVS-TILE-NO-MAXIMA-001","source":"asl/tile/model/execution/maxima.asl","requirements":["PTO-CUBE-MAXIMA-001"],"kind":"state-transition","summary":"A product writes no maxima unless it is asked to","pass_condition":"tile 0, which an absent option names, keeps its value though it could hold them","related_sources":["asl/tile/model/execution/cube.asl"]}

func main() => integer
begin
    let (bystander, a, b, d) = (0, 1, 2, 3);
    TileAllocate(bystander, TileDataType_S32, TileLayout_RowMajor, 1, 1);
    TileFill(bystander, -7);
    TileAllocate(a, TileDataType_S8, TileLayout_CUBE_M16, 1, 1);
    TileFill(a, 2);
    TileAllocate(b, TileDataType_S8, TileLayout_CUBE_N8, 1, 2);
    TileWriteRow(b, 0, (3, 5));
    TileAllocate(d, TileDataType_S32, TileLayout_CUBE_M16, 1, 2);

    TMATMUL(d, a, b);

    assert TileText(d) == "[[6, 10]]";
    assert TileText(bystander) == "[[-7]]";
    return 0;
end;
