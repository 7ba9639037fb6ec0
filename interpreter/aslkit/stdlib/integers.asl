// Integers: order, logarithms, powers of two and alignment.

pure func Min(a: integer, b: integer) => integer
begin
    if b < a then return b; end;
    return a;
end;

pure func Max(a: integer, b: integer) => integer
begin
    if a < b then return b; end;
    return a;
end;

pure func Abs(x: integer) => integer
begin
    return Max(x, -x);
end;

pure func IsEven(a: integer) => boolean
begin
    return a[0] == '0';
end;

pure func IsOdd(a: integer) => boolean
begin
    return a[0] == '1';
end;

pure func FloorLog2(a: integer) => integer recurselimit 2^25
begin
    assert a > 0;
    return if a == 1 then 0 else FloorLog2(a >> 1) + 1;
end;

pure func CeilLog2(a: integer) => integer
begin
    assert a > 0;
    return FloorLog2(2 * a - 1);
end;

pure func FloorPow2(x: integer) => integer
begin
    assert x > 0;
    return 1 << FloorLog2(x);
end;

pure func CeilPow2(x: integer) => integer
begin
    assert x >= 0;
    return 1 << CeilLog2(Max(x, 1));
end;

pure func IsPow2(x: integer) => boolean
begin
    return x > 0 && x == FloorPow2(x);
end;

pure func AlignDownSize(x: integer, size: integer) => integer
begin
    assert x >= 0 && size > 0;
    return x - x MOD size;
end;

pure func AlignUpSize(x: integer, size: integer) => integer
begin
    assert x >= 0 && size > 0;
    return x + (-x) MOD size;
end;

pure func IsAlignedSize(x: integer, size: integer) => boolean
begin
    assert size > 0;
    return x == (x DIVRM size) * size;
end;

pure func AlignDownP2(x: integer, p2: integer) => integer
begin
    assert x >= 0 && p2 >= 0;
    return (x >> p2) << p2;
end;

pure func AlignUpP2(x: integer, p2: integer) => integer
begin
    assert x >= 0 && p2 >= 0;
    return -((-x >> p2) << p2);
end;

pure func IsAlignedP2(x: integer, p2: integer) => boolean
begin
    assert p2 >= 0;
    return x == (x >> p2) << p2;
end;
