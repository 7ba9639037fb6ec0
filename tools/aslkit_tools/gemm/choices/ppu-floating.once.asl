// An instruction rounds only once.

func PpuSumHook(form: PpuMmaForm, a: EngineValues, b: EngineValues, c: NumValue,
                control: NumControl) => integer
begin
    var sum = c;
    for k = 0 to form.depth - 1 do
        sum = NumSum(sum, NumProduct(a[[k]], b[[k]]), control.rounding);
    end;
    return NumEncode(sum, form.sum, control).code;
end;
