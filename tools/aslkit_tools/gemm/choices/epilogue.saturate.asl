// A floating D saturates.

func EngineOutputHook(value: NumValue, format: NumFormat) => integer
begin
    var control = NumIEEE();
    control.saturate = TRUE;
    if EngineIsInteger(format) then control.nan = NumNaN_Zero; end;
    return NumEncode(value, format, control).code;
end;
