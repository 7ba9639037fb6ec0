// The epilogue's multiply-adds are not fused.

func EngineMultiplyAddHook(left: NumValue, right: NumValue, addend: NumValue,
                           format: NumFormat) => NumValue
begin
    let product = EngineRound(NumProduct(left, right), format);
    return EngineRound(NumSum(product, addend, NumRounding_TiesToEven), format);
end;
