// PTO-TEST: {"id":"PTO-AVS-TILE-PRODUCT-CHECK-ORDER-001","source":"asl/tile/model/legality/products.asl","requirements":["PTO-CUBE-CHECK-ORDER-001"],"kind":"ordering","summary":"Twelve operands are checked in one order","pass_condition":"as each is supplied the next is found missing, until the product runs","related_sources":["asl/tile/model/execution/cube.asl"]}

func CheckMissing(tile: TileIndex)
begin
    let (a, a_scales, b, b_scales, c, d) = (1, 2, 3, 4, 5, 7);
    TMATMUL_MX_ACC(d, c, a, a_scales, b, b_scales);
    assert _TileFault.cause == TileFault_Unallocated && _TileFault.tile == tile;
end;

func main() => integer
begin
    let (a, a_scales, b, b_scales, c, d, c_scale, words, slopes, earlier, row_max, group_max) =
        (1, 2, 3, 4, 5, 7, 8, 9, 10, 11, 12, 13);
    _TileCube.c_scale = TileUse(c_scale);
    _TileCube.conversion = TileConversion_Scale;
    _TileCube.conversion_words = words;
    _TileCube.activation = TileActivation_LeakyReLU;
    _TileCube.slope_words = slopes;
    _TileCube.row_maxima = TileUse(row_max);
    _TileCube.earlier_row_maxima = TileUse(earlier);
    _TileCube.group_maxima = TileUse(group_max);
    _TileCube.group_columns = 8;

    CheckMissing(a);
    TileAllocate(a, TileDataType_E4M3, TileLayout_CUBE_M16, 1, 1);
    TileFill(a, 1);
    CheckMissing(a_scales);
    TileAllocate(a_scales, TileDataType_E8M0, TileLayout_CUBE_M32, 1, 1);
    TileFill(a_scales, 1);
    CheckMissing(b);
    TileAllocate(b, TileDataType_E4M3, TileLayout_CUBE_N8, 1, 1);
    TileFill(b, 1);
    CheckMissing(b_scales);
    TileAllocate(b_scales, TileDataType_E8M0, TileLayout_CUBE_M32, 1, 1);
    TileFill(b_scales, 1);
    CheckMissing(d);
    TileAllocate(d, TileDataType_FP32, TileLayout_CUBE_M16, 1, 1);
    CheckMissing(c);
    TileAllocate(c, TileDataType_FP32, TileLayout_CUBE_M16, 1, 1);
    TileFill(c, 1);
    CheckMissing(c_scale);
    TileAllocate(c_scale, TileDataType_U8, TileLayout_CUBE_M32, 1, 1);
    TileFill(c_scale, 1);
    CheckMissing(words);
    TileAllocate(words, TileDataType_U64, TileLayout_RowMajor, 1, 1);
    TileFill(words, 0x3F80_0000);
    CheckMissing(slopes);
    TileAllocate(slopes, TileDataType_U64, TileLayout_RowMajor, 1, 1);
    TileFill(slopes, 0);
    CheckMissing(row_max);
    TileAllocate(row_max, TileDataType_FP32, TileLayout_RowMajor, 1, 1);
    CheckMissing(earlier);
    TileAllocate(earlier, TileDataType_FP32, TileLayout_RowMajor, 1, 1);
    TileFill(earlier, 1);
    CheckMissing(group_max);
    TileAllocate(group_max, TileDataType_FP32, TileLayout_RowMajor, 1, 1);

    TMATMUL_MX_ACC(d, c, a, a_scales, b, b_scales);
    assert TileText(d) == "[[1.5]]";
    return 0;
end;
