// The two scales are multiplied first.

func EngineScaleHook(sum: NumValue, row_scale: NumValue, column_scale: NumValue) => NumValue
begin
    let scale = EngineRound(NumProduct(row_scale, column_scale), NumFormat_FP32);
    return EngineRound(NumProduct(sum, scale), NumFormat_FP32);
end;
