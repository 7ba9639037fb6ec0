// PTO-TEST: {"id":"PTO-AVS-TILE-SATURATION-ATTRIBUTE-001","source":"asl/tile/model/state/attributes.asl","requirements":["PTO-TILE-CONTROLS-001"],"kind":"execution","summary":"Saturation turns a NaN into zero only in a conversion","pass_condition":"arithmetic saturates but keeps its NaNs","related_sources":[]}

func main() => integer
begin
    assert !TileConversionControl().saturate && TileConversionControl().nan == NumNaN_Canonical;
    _TileAttributes.saturate = TRUE;
    assert TileConversionControl().saturate && TileConversionControl().nan == NumNaN_Zero;
    assert TileArithmeticControl().saturate && TileArithmeticControl().nan == NumNaN_Canonical;
    return 0;
end;
