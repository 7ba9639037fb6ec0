// Integer sums saturate.

func PpuOverflowHook(sum: integer) => integer
begin
    let (least, greatest) = NumIntegerRange(NumFormat_S32);
    return Max(least, Min(sum, greatest));
end;
