// PTO-TEST: {"id":"PTO-AVS-TILE-TMATMUL-FULL-HEIGHT-001","source":"asl/tile/model/execution/cube.asl","requirements":["PTO-CUBE-TMATMUL-001","PTO-TILE-LAYOUT-CUBE-001"],"kind":"execution","summary":"A product that uses all 16 rows of CUBE_M16","pass_condition":"the corners and a position-weighted checksum of the 16 x 10 result match NumPy","related_sources":["asl/tile/model/shape/layouts.asl"]}

// step * np.arange(rows * columns).reshape(rows, columns) % 1009 - 504
func WritePattern(tile: TileIndex, step: integer)
begin
    let descriptor = _Tiles[[tile]].descriptor;
    for row = 0 to descriptor.valid_rows - 1 do
        for column = 0 to descriptor.valid_columns - 1 do
            let index = row * descriptor.valid_columns + column;
            TileWriteInteger(tile, row, column, ((step * index) MOD 1009) - 504);
        end;
    end;
end;

func main() => integer
begin
    let (a, b, d) = (1, 2, 3);
    TileAllocate(a, TileDataType_S16, TileLayout_CUBE_M16, 16, 9);
    WritePattern(a, 7);
    TileAllocate(b, TileDataType_S16, TileLayout_CUBE_N8, 9, 10);
    WritePattern(b, 11);
    TileAllocate(d, TileDataType_S32, TileLayout_CUBE_M16, 16, 10);

    TMATMUL(d, a, b);

    assert _TileFault.cause == TileFault_None;
    assert TileReadInteger(d, 0, 0) == 320376;
    assert TileReadInteger(d, 0, 9) == -103740;
    assert TileReadInteger(d, 15, 0) == -223944;
    assert TileReadInteger(d, 15, 9) == 193935;

    // (D.ravel() * np.arange(1, D.size + 1)).sum()
    var checksum: integer = 0;
    for m = 0 to 15 do
        for n = 0 to 9 do
            checksum = checksum + TileReadInteger(d, m, n) * (m * 10 + n + 1);
        end;
    end;
    assert checksum == 320950560;
    return 0;
end;
