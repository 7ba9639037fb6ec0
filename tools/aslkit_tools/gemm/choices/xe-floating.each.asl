// Each product is added with its own rounding.

func XeStageHook(sum: NumValue, a: EngineValues, b: EngineValues, first: integer, count: integer,
                 control: NumControl) => NumValue
begin
    var running = sum;
    for k = first to (first + count) - 1 do
        running = NumMultiplyAdd(a[[k]], b[[k]], running, NumFormat_FP32, control);
    end;
    return running;
end;
