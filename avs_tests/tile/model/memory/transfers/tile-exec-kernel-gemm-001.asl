// PTO-TEST: {"id":"PTO-AVS-TILE-KERNEL-GEMM-001","source":"asl/tile/model/memory/transfers.asl","requirements":["PTO-TILE-TLOAD-001","PTO-TILE-TSTORE-001","PTO-CUBE-TMATMUL-ACC-001"],"kind":"execution","summary":"A product split along K runs from memory to memory","pass_condition":"[1, 2, 3, 4] x [5, 6, 7, 8] is stored as 70.0","related_sources":["asl/tile/model/execution/cube.asl"]}

func main() => integer
begin
    let (a, b, c, d, x) = (1, 3, 5, 7, 15);
    let left = TileDenseTensor(TileDataType_FP16, 0, 1, 4);
    let right = TileDenseTensor(TileDataType_FP16, 8, 4, 1);
    let output = TileDenseTensor(TileDataType_FP32, 16, 1, 1);
    TileAllocate(x, TileDataType_FP16, TileLayout_RowMajor, 1, 4);
    TileWriteRow(x, 0, (1, 2, 3, 4));
    TSTORE(left, 0, 0, x);
    TileAllocate(x, TileDataType_FP16, TileLayout_RowMajor, 4, 1);
    TileWriteInteger(x, 0, 0, 5);
    TileWriteInteger(x, 1, 0, 6);
    TileWriteInteger(x, 2, 0, 7);
    TileWriteInteger(x, 3, 0, 8);
    TSTORE(right, 0, 0, x);
    TileAllocate(a, TileDataType_FP16, TileLayout_CUBE_M16, 1, 2);
    TileAllocate(b, TileDataType_FP16, TileLayout_CUBE_N8, 2, 1);
    TileAllocate(c, TileDataType_FP32, TileLayout_CUBE_M16, 1, 1);
    TileAllocate(d, TileDataType_FP32, TileLayout_CUBE_M16, 1, 1);

    TLOAD(a, left, 0, 0);
    TLOAD(b, right, 0, 0);
    TMATMUL(c, a, b);
    TLOAD(a, left, 0, 2);
    TLOAD(b, right, 2, 0);
    TMATMUL_ACC(d, c, a, b);
    TSTORE(output, 0, 0, d);

    assert TileTensorRead(output, 0, 0) == 0x428C_0000;
    return 0;
end;
