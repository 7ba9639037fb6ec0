// PTO-TEST: {"id":"PTO-AVS-TILE-VALID-CODES-001","source":"asl/tile/model/execution/elementwise.asl","requirements":["PTO-TILE-VALID-CODES-001"],"kind":"fault","summary":"The low bits of TF32 and HF32 must be zero, except for the four arithmetic operations","pass_condition":"bit 12 is refused in TF32 but not in HF32","related_sources":[]}

func main() => integer
begin
    let (x, y, h) = (2, 5, 8);
    TileAllocate(x, TileDataType_TF32, TileLayout_RowMajor, 2, 2);
    TileWriteRow(x, 0, (1, 2));
    TileWriteInteger(x, 1, 0, 3);
    TileWriteBits(x, 1, 1, 0x3F801000);
    TileAllocate(y, TileDataType_TF32, TileLayout_RowMajor, 2, 2);
    TileWriteRow(y, 0, (1, 1));
    TileWriteRow(y, 1, (1, 1));
    TileAllocate(h, TileDataType_HF32, TileLayout_RowMajor, 1, 1);
    TileWriteBits(h, 0, 0, 0x3F801000);

    TMAX(y, y, x);
    assert _TileFault.cause == TileFault_Encoding && _TileFault.tile == x;
    TADDS(y, y, 0x3F800001);
    assert _TileFault.cause == TileFault_Encoding && _TileFault.tile == y;
    TSUB(y, y, x);
    assert TileText(y) == "[[0, -1], [-2, 0]]";
    TMULS(h, h, 0);
    assert TileText(h) == "[[0]]";
    TMULS(h, h, 0x800);
    assert _TileFault.cause == TileFault_Encoding && _TileFault.tile == h;
    return 0;
end;
