// Tininess is judged before rounding.

func AmxTininessHook() => NumTinyRule
begin
    return NumTiny_FlushBeforeRounding;
end;
