// The running sum starts from C.

func PpuSumHook(form: PpuMmaForm, a: EngineValues, b: EngineValues, c: NumValue,
                control: NumControl) => integer
begin
    var sum = c;
    for k = 0 to form.depth - 1 do
        sum = NumMultiplyAdd(a[[k]], b[[k]], sum, NumFormat_FP32, control);
    end;
    return NumEncode(sum, form.sum, control).code;
end;
