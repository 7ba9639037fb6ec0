// A 16-bit D is truncated.

func XeResultHook(sum: NumValue, format: NumFormat, control: NumControl) => integer
begin
    var truncating = control;
    truncating.rounding = NumRounding_TowardZero;
    return NumEncode(sum, format, truncating).code;
end;
