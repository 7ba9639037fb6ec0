// Saturating and wrapping arithmetic on the lanes of 512-bit vectors. The lanes' width varies.
config Turns: integer = 1000;

var Vectors: array[[8]] of bits(512);

func Lane{E, N}(vector: bits(N), lane: integer) => bits(E)
begin
    return vector[lane * E +: E];
end;

func Saturated{E}(value: integer) => bits(E)
begin
    return Max(Min(value, 2 ^ (E - 1) - 1), -(2 ^ (E - 1)))[0 +: E];
end;

func Combine(a: bits(512), b: bits(512), size: integer{8, 16, 32, 64}) => bits(512)
begin
    var result: bits(512);
    for lane = 0 to 512 DIV size - 1 do
        let x = Lane{size, 512}(a, lane);
        let y = Lane{size, 512}(b, lane);
        result[lane * size +: size] = (Saturated{size}(SInt(x) + SInt(y)) XOR ROR(x, 3)) + lane;
    end;
    return result;
end;

func main() => integer
begin
    for i = 0 to 7 do Vectors[[i]] = (3 ^ (400 + i))[511:0]; end;
    for turn = 1 to Turns do
        let size = (8 << UInt(Vectors[[turn MOD 8]][9:8])) as integer{8, 16, 32, 64};
        Vectors[[turn MOD 8]] = Combine(Vectors[[(turn + 1) MOD 8]], Vectors[[(turn + 3) MOD 8]], size);
    end;
    println Vectors[[0]];
    return 0;
end;
