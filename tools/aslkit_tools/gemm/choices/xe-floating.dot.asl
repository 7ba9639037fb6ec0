// A stage's dot product is rounded before it is added.

func XeStageHook(sum: NumValue, a: EngineValues, b: EngineValues, first: integer, count: integer,
                 control: NumControl) => NumValue
begin
    var dot = NumZero(TRUE);
    for k = first to (first + count) - 1 do
        dot = NumSum(dot, NumProduct(a[[k]], b[[k]]), control.rounding);
    end;
    dot = NumRound(dot, NumFormat_FP32, control);
    return NumRound(NumSum(sum, dot, control.rounding), NumFormat_FP32, control);
end;
