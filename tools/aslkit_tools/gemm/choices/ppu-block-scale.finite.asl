// The scale FF is 2^128.

func PpuLastScaleHook() => NumValue
begin
    return NumFinite(FALSE, 1, 128);
end;
