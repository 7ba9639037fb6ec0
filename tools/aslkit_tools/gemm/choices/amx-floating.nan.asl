// Every NaN is 7FC00000.

func AmxNaNHook(left: NumValue, right: NumValue, addend: NumValue) => NumValue
begin
    return NumNaN();
end;
