// PTO-TEST: {"id":"PTO-AVS-TILE-TMATMUL-LONG-NIBBLES-001","source":"asl/tile/model/execution/cube.asl","requirements":["PTO-CUBE-TMATMUL-001","PTO-TILE-LAYOUT-CUBE-001"],"kind":"execution","summary":"A 4-bit product whose K spans several cells of A and of B","pass_condition":"the corners and a position-weighted checksum of the 3 x 9 result match NumPy","related_sources":["asl/tile/model/shape/layouts.asl"]}

// step * np.arange(rows * columns).reshape(rows, columns) % 13
func WritePattern(tile: TileIndex, step: integer)
begin
    let descriptor = _Tiles[[tile]].descriptor;
    for row = 0 to descriptor.valid_rows - 1 do
        for column = 0 to descriptor.valid_columns - 1 do
            let index = row * descriptor.valid_columns + column;
            TileWriteInteger(tile, row, column, (step * index) MOD 13);
        end;
    end;
end;

func main() => integer
begin
    let (a, b, d) = (1, 2, 3);
    TileAllocate(a, TileDataType_U4X2, TileLayout_CUBE_M16, 3, 37);
    WritePattern(a, 7);
    TileAllocate(b, TileDataType_U4X2, TileLayout_CUBE_N8, 37, 9);
    WritePattern(b, 11);
    TileAllocate(d, TileDataType_U32, TileLayout_CUBE_M16, 3, 9);

    TMATMUL(d, a, b);

    assert _TileFault.cause == TileFault_None;
    assert TileReadInteger(d, 0, 0) == 1410;
    assert TileReadInteger(d, 0, 8) == 1308;
    assert TileReadInteger(d, 2, 0) == 1089;
    assert TileReadInteger(d, 2, 8) == 1248;

    // (D.ravel() * np.arange(1, D.size + 1)).sum()
    var checksum: integer = 0;
    for m = 0 to 2 do
        for n = 0 to 8 do
            checksum = checksum + TileReadInteger(d, m, n) * (m * 9 + n + 1);
        end;
    end;
    assert checksum == 496185;
    return 0;
end;
