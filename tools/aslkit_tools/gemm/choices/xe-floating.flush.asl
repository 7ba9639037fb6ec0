// Subnormals are flushed.

func XeControlHook() => NumControl
begin
    var control = NumIEEE();
    control.flush_inputs = TRUE;
    control.tiny = NumTiny_FlushAfterRounding;
    return control;
end;
