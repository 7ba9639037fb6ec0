// Integer sums saturate.

func XeOverflowHook(sum: integer, format: NumFormat) => integer
begin
    let (least, greatest) = NumIntegerRange(format);
    return Max(least, Min(sum, greatest));
end;
