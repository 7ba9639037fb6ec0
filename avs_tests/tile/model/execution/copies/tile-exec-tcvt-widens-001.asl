// PTO-TEST: {"id":"PTO-AVS-TILE-TCVT-WIDENS-001","source":"asl/tile/model/execution/copies.asl","requirements":["PTO-TILE-TCVT-001","PTO-TILE-CONTROLS-001"],"kind":"execution","summary":"TCVT widens exactly, and may change the layout","pass_condition":"every value is kept in CUBE_M16","related_sources":[]}

func main() => integer
begin
    let (d, x) = (7, 15);
    TileAllocate(x, TileDataType_E4M3, TileLayout_RowMajor, 2, 2);
    TileWriteInteger(x, 0, 0, 448);
    TileWriteReal(x, 0, 1, -0.625);
    TileWriteValue(x, 1, 0, NumZero(TRUE));
    TileWriteValue(x, 1, 1, NumNaN());
    TileAllocate(d, TileDataType_FP32, TileLayout_CUBE_M16, 2, 2);

    TCVT(d, x);
    assert TileText(d) == "[[448, -0.625], [-0, nan]]";
    return 0;
end;
