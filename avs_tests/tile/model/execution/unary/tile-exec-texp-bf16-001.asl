// PTO-TEST: {"id":"PTO-AVS-TILE-TEXP-BF16-001","source":"asl/tile/model/execution/unary.asl","requirements":["PTO-TILE-TEXP-001"],"kind":"execution","summary":"TEXP is correctly rounded in BF16","pass_condition":"the bits equal those of MPFR, whatever the rounding attribute","related_sources":[]}

func main() => integer
begin
    let (d, x) = (7, 15);
    TileAllocate(x, TileDataType_BF16, TileLayout_RowMajor, 1, 4);
    TileWriteInteger(x, 0, 0, 1);
    TileWriteReal(x, 0, 1, -2.5);
    TileWriteInteger(x, 0, 2, 0);
    TileWriteInteger(x, 0, 3, 10);
    TileAllocate(d, TileDataType_BF16, TileLayout_RowMajor, 1, 4);
    _TileAttributes.rounding = TileRounding_RUP;

    TEXP(d, x);

    assert TileReadBits(d, 0, 0) == 0x402E;
    assert TileReadBits(d, 0, 1) == 0x3DA8;
    assert TileReadBits(d, 0, 2) == 0x3F80;
    assert TileReadBits(d, 0, 3) == 0x46AC;
    return 0;
end;
