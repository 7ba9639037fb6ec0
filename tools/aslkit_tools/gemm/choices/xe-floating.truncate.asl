// Sums round toward zero.

func XeControlHook() => NumControl
begin
    return NumIEEE(NumRounding_TowardZero);
end;
