// PTO-TEST: {"id":"PTO-AVS-TILE-HOOKS-DEFAULTS-001","source":"asl/tile/model/execution/cube.asl","requirements":["PTO-CUBE-ARITHMETIC-HOOKS-001"],"kind":"execution","summary":"The default hooks give values of the sum's type","pass_condition":"each wraps a result beyond S32","related_sources":["asl/tile/model/numeric/data-types.asl"]}

func main() => integer
begin
    let arithmetic = TileArithmetic {
        left_type = TileDataType_S8,
        right_type = TileDataType_S4X2,
        sum_format = NumFormat_S32,
        control = NumIEEE()
    };
    let least = NumFromInteger(-(2^31));

    let sum = TileMultiplyAddHook(least, NumFromInteger(-2), NumFromInteger(3), arithmetic);
    assert NumToInteger(sum) == 2^31 - 6;

    let biased = TileBiasHook(sum, NumFromInteger(7), NumFormat_S32);
    assert NumToInteger(biased) == -(2^31) + 1;
    return 0;
end;
