// Single-precision multiply-adds, as specifications write them: unpack to reals, compute, round.
config Turns: integer = 1000;

func Unpack(x: bits(32)) => real
begin
    let exponent: integer = UInt(x[30:23]);
    let significand: integer = UInt(x[22:0]) + (if exponent == 0 then 0 else 2 ^ 23);
    let magnitude = Real(significand) * 2.0 ^ (Max(exponent, 1) - 150);
    return if x[31] == '1' then -magnitude else magnitude;
end;

func Round(value: real) => bits(32)
begin
    if value == 0.0 then return Zeros{32}; end;
    let exponent = Max(ILog2(value), -126);
    let scaled = Abs(value) / 2.0 ^ (exponent - 23);
    var significand = RoundDown(scaled);
    let error = scaled - Real(significand);
    if error > 0.5 || (error == 0.5 && IsOdd(significand)) then significand = significand + 1; end;
    let magnitude = Min((exponent + 126) * 2 ^ 23 + significand, 0x7f7fffff);
    return (if value < 0.0 then '1' else '0') :: magnitude[30:0];
end;

func main() => integer
begin
    var sum: bits(32);
    var seed: bits(32) = 1[31:0];
    for turn = 1 to Turns do
        seed = (UInt(seed) * 1664525 + 1013904223)[31:0];
        let (a, b) = (seed[31] :: '0111' :: seed[26:0], '00111' :: ROR(seed, 9)[26:0]);
        sum = Round(Unpack(a) * Unpack(b) + Unpack(sum));
    end;
    println sum;
    return 0;
end;
