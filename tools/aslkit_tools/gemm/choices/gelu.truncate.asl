// The error function is truncated.

func EngineErfHook(value: NumValue, format: NumFormat) => NumValue
begin
    return NumRound(NumErrorFunction(value), format, NumIEEE(NumRounding_TowardZero));
end;
