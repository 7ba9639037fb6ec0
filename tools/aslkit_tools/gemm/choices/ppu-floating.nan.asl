// NaNs keep their payloads.

func PpuControlHook() => NumControl
begin
    var control = NumIEEE();
    control.nan = NumNaN_Propagate;
    return control;
end;
