// PTO-TEST: {"id":"PTO-AVS-TILE-ROW-MAXIMA-001","source":"asl/tile/model/execution/maxima.asl","requirements":["PTO-CUBE-MAXIMA-001"],"kind":"execution","summary":"Row maxima are those of the sums, after the bias and before the output stage","pass_condition":"a row of negative sums has a negative maximum though ReLU clears it in D","related_sources":["asl/tile/model/execution/cube.asl"]}

func main() => integer
begin
    let (a, b, bias, d, row_max) = (1, 3, 6, 7, 12);
    TileAllocate(a, TileDataType_FP16, TileLayout_CUBE_M16, 2, 1);
    TileWriteInteger(a, 0, 0, 1);
    TileWriteInteger(a, 1, 0, -1);
    TileAllocate(b, TileDataType_FP16, TileLayout_CUBE_N8, 1, 3);
    TileWriteRow(b, 0, (2, 5, 3));
    TileAllocate(bias, TileDataType_FP32, TileLayout_RowMajor, 1, 3);
    TileWriteInteger(bias, 0, 0, 0);
    TileWriteInteger(bias, 0, 1, 0);
    TileWriteReal(bias, 0, 2, 0.5);
    TileAllocate(d, TileDataType_FP16, TileLayout_CUBE_M16, 2, 3);
    TileAllocate(row_max, TileDataType_FP32, TileLayout_RowMajor, 2, 1);
    _TileCube.row_maxima = TileUse(row_max);
    _TileCube.activation = TileActivation_ReLU;
    _TileCube.conversion = TileConversion_Cast;

    TMATMUL_BIAS(d, a, b, bias);

    assert TileText(row_max) == "[[5], [-2]]";
    assert TileText(d) == "[[2, 5, 3.5], [0, 0, 0]]";
    return 0;
end;
