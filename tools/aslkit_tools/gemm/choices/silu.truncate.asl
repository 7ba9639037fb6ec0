// The exponential is truncated.

func EngineExpHook(value: NumValue, format: NumFormat) => NumValue
begin
    return NumRound(NumExponential(value), format, NumIEEE(NumRounding_TowardZero));
end;
