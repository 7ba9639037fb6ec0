// PTO-TEST: {"id":"PTO-AVS-TILE-SCALAR-OPERANDS-001","source":"asl/tile/model/execution/elementwise.asl","requirements":["PTO-TILE-SCALAR-FORMS-001","PTO-TILE-ELEMENTWISE-OPERANDS-001"],"kind":"fault","summary":"A scalar form checks its source and then D","pass_condition":"an undefined source, and a D of another type","related_sources":[]}

func main() => integer
begin
    let (x, d) = (2, 5);
    TileAllocate(x, TileDataType_S16, TileLayout_RowMajor, 1, 2);
    TileAllocate(d, TileDataType_U16, TileLayout_RowMajor, 1, 2);

    TADDS(d, x, 1);
    assert _TileFault.cause == TileFault_Undefined && _TileFault.tile == x;
    TileFill(x, 3);
    TADDS(d, x, 1);
    assert _TileFault.cause == TileFault_TypeMismatch && _TileFault.tile == d;
    TADDS(x, x, -5);
    assert TileText(x) == "[[-2, -2]]";
    return 0;
end;
