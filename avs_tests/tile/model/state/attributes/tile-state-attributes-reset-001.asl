// PTO-TEST: {"id":"PTO-AVS-TILE-ATTRIBUTES-RESET-001","source":"asl/tile/model/state/attributes.asl","requirements":["PTO-TILE-ATTRIBUTES-001"],"kind":"state-transition","summary":"Attributes last until they are reset","pass_condition":"they start off, survive an operation, and are off again after a reset","related_sources":[]}

func CheckDefaults()
begin
    assert _TileAttributes.rounding == TileRounding_Default && !_TileAttributes.saturate;
    assert _TileAttributes.padding == TilePadding_Null;
    assert !_TileCube.transpose_left && !_TileCube.transpose_right && !_TileCube.c_scale.present;
    assert _TileCube.conversion == TileConversion_None;
    assert _TileCube.activation == TileActivation_None;
    assert !_TileCube.row_maxima.present && !_TileCube.earlier_row_maxima.present;
    assert !_TileCube.group_maxima.present && !_TileCube.absolute_maxima;
end;

func main() => integer
begin
    CheckDefaults();

    _TileAttributes.rounding = TileRounding_RUP;
    _TileCube.row_maxima = TileUse(9);
    TileAllocate(1, TileDataType_FP16, TileLayout_RowMajor, 1, 1);
    TileFill(1, 1);
    TEXP(1, 1);
    assert _TileAttributes.rounding == TileRounding_RUP;
    assert _TileCube.row_maxima.present && _TileCube.row_maxima.tile == 9;

    TileResetAttributes();
    CheckDefaults();
    return 0;
end;
