// Sums round toward zero.

func PpuControlHook() => NumControl
begin
    return NumIEEE(NumRounding_TowardZero);
end;
