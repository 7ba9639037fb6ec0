// PTO-TEST: {"id":"PTO-AVS-TILE-ALLOCATE-CUBE-ROWS-001","source":"asl/tile/model/state/allocation.asl","requirements":["PTO-TILE-ALLOCATE-LIMITS-001"],"kind":"boundary","summary":"CUBE_M16 and CUBE_M32 are one cell high","pass_condition":"16 and 32 rows are accepted, and one more gives TileFault_CubeRows","related_sources":[]}

func main() => integer
begin
    TileAllocate(5, TileDataType_S8, TileLayout_CUBE_M16, 16, 1);
    assert _TileFault.cause == TileFault_None;

    TileAllocate(5, TileDataType_S8, TileLayout_CUBE_M16, 17, 1);
    assert _TileFault.cause == TileFault_CubeRows;
    assert _TileFault.tile == 5;

    TileAllocate(5, TileDataType_S8, TileLayout_CUBE_M32, 32, 1);
    assert _TileFault.cause == TileFault_None;

    TileAllocate(5, TileDataType_S8, TileLayout_CUBE_M32, 33, 1);
    assert _TileFault.cause == TileFault_CubeRows;
    assert _TileFault.tile == 5;

    TileAllocate(5, TileDataType_S8, TileLayout_CUBE_N8, 33, 1);
    assert _TileFault.cause == TileFault_None;
    return 0;
end;
