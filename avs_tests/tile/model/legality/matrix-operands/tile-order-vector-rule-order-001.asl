// PTO-TEST: {"id":"PTO-AVS-TILE-VECTOR-RULE-ORDER-001","source":"asl/tile/model/legality/matrix-operands.asl","requirements":["PTO-CUBE-VECTOR-001"],"kind":"ordering","summary":"The vector rule comes straight after the allocation of A","pass_condition":"an unallocated A is reported as such, and two rows are reported before a wrong type","related_sources":["asl/tile/model/execution/cube.asl"]}

func main() => integer
begin
    let (a, b, d) = (1, 2, 3);

    TGEMV(d, a, b);
    assert _TileFault.cause == TileFault_Unallocated;
    assert _TileFault.tile == a;

    TileAllocate(a, TileDataType_S32, TileLayout_RowMajor, 2, 2);
    TGEMV(d, a, b);
    assert _TileFault.cause == TileFault_NotVector;
    assert _TileFault.tile == a;
    return 0;
end;
