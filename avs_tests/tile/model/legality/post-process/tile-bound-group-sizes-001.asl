// PTO-TEST: {"id":"PTO-AVS-TILE-GROUP-SIZES-001","source":"asl/tile/model/legality/post-process.asl","requirements":["PTO-CUBE-MAXIMA-OPERANDS-001"],"kind":"boundary","summary":"The group sizes are 8 and the multiples of 16 up to 128","pass_condition":"exactly those are accepted","related_sources":[]}

func main() => integer
begin
    let (a, b, d, group_max) = (1, 3, 7, 13);
    TileAllocate(a, TileDataType_FP16, TileLayout_CUBE_M16, 1, 1);
    TileFill(a, 1);
    TileAllocate(b, TileDataType_FP16, TileLayout_CUBE_N8, 1, 1);
    TileFill(b, 1);
    TileAllocate(d, TileDataType_FP32, TileLayout_CUBE_M16, 1, 1);
    TileAllocate(group_max, TileDataType_FP32, TileLayout_RowMajor, 1, 1);
    _TileCube.group_maxima = TileUse(group_max);
    for size = 1 to 129 do
        _TileCube.group_columns = size;
        TileClearFault();
        TileRequireMaxima(d, TileDataType_FP32);
        assert !TileFaulted() == (size == 8 || size MOD 16 == 0);
    end;
    return 0;
end;
