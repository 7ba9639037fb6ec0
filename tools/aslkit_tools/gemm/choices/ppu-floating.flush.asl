// Subnormals are flushed.

func PpuControlHook() => NumControl
begin
    var control = NumIEEE();
    control.flush_inputs = TRUE;
    control.tiny = NumTiny_FlushAfterRounding;
    return control;
end;
