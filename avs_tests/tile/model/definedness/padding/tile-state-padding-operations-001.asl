// PTO-TEST: {"id":"PTO-AVS-TILE-PADDING-OPERATIONS-001","source":"asl/tile/model/definedness/padding.asl","requirements":["PTO-TILE-PADDING-001"],"kind":"state-transition","summary":"Five operations pad the whole shape, and TMOV does not","pass_condition":"with Max the border is 65504; with Null it is undefined","related_sources":[]}

func Prepare()
begin
    let d = 7;
    TileAllocate(d, TileDataType_FP16, TileLayout_RowMajor, 2, 2);
    TileFill(d, 9);
    TileSetValidRegion(d, 1, 1);
end;

func Check(expected: string)
begin
    let d = 7;
    TileSetValidRegion(d, 2, 2);
    assert TileText(d) == expected;
end;

func main() => integer
begin
    let (d, x) = (7, 15);
    TileAllocate(x, TileDataType_FP16, TileLayout_RowMajor, 1, 1);
    TileFill(x, 0);
    let tensor = TileDenseTensor(TileDataType_FP16, 0, 1, 1);
    _TileAttributes.padding = TilePadding_Max;

    Prepare(); TADD(d, x, x);           Check("[[0, 65504], [65504, 65504]]");
    Prepare(); TMUL(d, x, x);           Check("[[0, 65504], [65504, 65504]]");
    Prepare(); TEXP(d, x);              Check("[[1, 65504], [65504, 65504]]");
    Prepare(); TCVT(d, x);              Check("[[0, 65504], [65504, 65504]]");
    Prepare(); TLOAD(d, tensor, 0, 0);  Check("[[0, 65504], [65504, 65504]]");
    Prepare(); TMOV(d, x);              Check("[[0, ?], [?, ?]]");

    _TileAttributes.padding = TilePadding_Null;
    Prepare(); TADD(d, x, x);           Check("[[0, ?], [?, ?]]");
    Prepare(); TLOAD(d, tensor, 0, 0);  Check("[[0, ?], [?, ?]]");
    return 0;
end;
