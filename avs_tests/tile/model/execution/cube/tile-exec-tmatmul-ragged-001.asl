// PTO-TEST: {"id":"PTO-AVS-TILE-TMATMUL-RAGGED-001","source":"asl/tile/model/execution/cube.asl","requirements":["PTO-CUBE-TMATMUL-001","PTO-TILE-LAYOUT-CUBE-001"],"kind":"execution","summary":"A product whose M, N and K all end part-way through a cell","pass_condition":"the corners and a position-weighted checksum of the 17 x 9 result match NumPy","related_sources":["asl/tile/model/shape/layouts.asl"]}

// step * np.arange(rows * columns).reshape(rows, columns) % 251 - 125
func WritePattern(tile: TileIndex, step: integer)
begin
    let descriptor = _Tiles[[tile]].descriptor;
    for row = 0 to descriptor.valid_rows - 1 do
        for column = 0 to descriptor.valid_columns - 1 do
            let index = row * descriptor.valid_columns + column;
            TileWriteInteger(tile, row, column, ((step * index) MOD 251) - 125);
        end;
    end;
end;

func main() => integer
begin
    let (a, b, d) = (1, 2, 3);
    TileAllocate(a, TileDataType_S8, TileLayout_CUBE_M32, 17, 19);
    WritePattern(a, 7);
    TileAllocate(b, TileDataType_S8, TileLayout_CUBE_N8, 19, 9);
    WritePattern(b, 11);
    TileAllocate(d, TileDataType_S32, TileLayout_CUBE_M32, 17, 9);

    TMATMUL(d, a, b);

    assert _TileFault.cause == TileFault_None;
    assert TileReadInteger(d, 0, 0) == 3447;
    assert TileReadInteger(d, 0, 8) == -68;
    assert TileReadInteger(d, 16, 0) == 2967;
    assert TileReadInteger(d, 16, 8) == -10748;

    // (D.ravel() * np.arange(1, D.size + 1)).sum()
    var checksum: integer = 0;
    for m = 0 to 16 do
        for n = 0 to 8 do
            checksum = checksum + TileReadInteger(d, m, n) * (m * 9 + n + 1);
        end;
    end;
    assert checksum == -32062685;
    return 0;
end;
