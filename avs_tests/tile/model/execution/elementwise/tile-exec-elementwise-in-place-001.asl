// PTO-TEST: {"id":"PTO-AVS-TILE-ELEMENTWISE-IN-PLACE-001","source":"asl/tile/model/execution/elementwise.asl","requirements":["PTO-TILE-TADD-001","PTO-TILE-TMUL-001","PTO-TILE-ELEMENTWISE-OPERANDS-001"],"kind":"execution","summary":"D may be both sources","pass_condition":"squaring and then doubling [3, -4] gives [18, 32]","related_sources":[]}

func main() => integer
begin
    let x = 15;
    TileAllocate(x, TileDataType_S32, TileLayout_RowMajor, 1, 2);
    TileWriteRow(x, 0, (3, -4));

    TMUL(x, x, x);
    TADD(x, x, x);

    assert TileText(x) == "[[18, 32]]";
    return 0;
end;
