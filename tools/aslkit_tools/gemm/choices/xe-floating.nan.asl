// NaNs keep their payloads.

func XeControlHook() => NumControl
begin
    var control = NumIEEE();
    control.nan = NumNaN_Propagate;
    return control;
end;
