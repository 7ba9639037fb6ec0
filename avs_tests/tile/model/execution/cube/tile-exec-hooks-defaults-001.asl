// PTO-TEST: {"id":"PTO-AVS-TILE-HOOKS-DEFAULTS-001","source":"asl/tile/model/execution/cube.asl","requirements":["PTO-CUBE-ARITHMETIC-HOOKS-001","PTO-TILE-ELEMENT-ENCODING-001"],"kind":"execution","summary":"The default hooks return 32-bit elements","pass_condition":"negative results have no bits set above bit 31","related_sources":["asl/tile/model/numeric/data-types.asl"]}

func main() => integer
begin
    let arithmetic = TileArithmetic {
        left_type = TileDataType_S8,
        right_type = TileDataType_S4X2,
        sum_type = TileDataType_S32
    };

    // 1 + (-2 * 3) = -5
    let sum = TileMultiplyAddHook(1[63:0], 0xFE[63:0], 3[63:0], arithmetic);
    assert UInt(sum) == 0xFFFF_FFFB;

    // -5 + -1 = -6
    let biased = TileBiasHook(sum, 0xFFFF_FFFF[63:0], TileDataType_S32);
    assert UInt(biased) == 0xFFFF_FFFA;
    return 0;
end;
