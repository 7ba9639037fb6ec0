// E5M2's infinities and NaNs become finite.

func XeE5M2SpecialHook(code: integer) => integer
begin
    return UInt(code[7] :: '10001111' :: code[1:0] :: '00000');
end;
