// Bitvectors: their values, building and counting them, and alignment.

pure func UInt{N}(x: bits(N)) => integer{0..(2^N)-1}
begin
    var total: integer = 0;
    for position = N - 1 downto 0 do
        total = 2 * total + (if x[position] == '1' then 1 else 0);
    end;
    return total as integer{0..(2^N)-1};
end;

pure func SInt{N}(x: bits(N))
    => integer{(if N == 0 then 0 else -(2^(N-1))) .. (if N == 0 then 0 else (2^(N-1))-1)}
begin
    let unsigned: integer = UInt(x);
    let wrap = if N == 0 then 0 else (unsigned >> (N - 1)) << N;
    return (unsigned - wrap)
        as integer{(if N == 0 then 0 else -(2^(N-1))) .. (if N == 0 then 0 else (2^(N-1))-1)};
end;

pure func Len{N}(x: bits(N)) => integer{N}
begin
    return N;
end;

pure func Zeros{N}() => bits(N)
begin
    return 0[0 +: N];
end;

pure func Ones{N}() => bits(N)
begin
    return (-1)[0 +: N];
end;

pure func IsZero{N}(x: bits(N)) => boolean
begin
    return UInt(x) == 0;
end;

pure func IsOnes{N}(x: bits(N)) => boolean
begin
    return IsZero(NOT x);
end;

pure func ReplicateBit{N}(isZero: boolean) => bits(N)
begin
    return (if isZero then 0 else -1)[0 +: N];
end;

// All ones, divided by M ones, has a one at the bottom of each group of M bits.
pure func Replicate{N,M}(x: bits(M)) => bits(N)
begin
    let copies: integer = N DIV M;
    let ones: integer = UInt(Ones{N});
    return (UInt(x) * (ones DIVRM UInt(Ones{M})))[0 +: N];
end;

pure func ZeroExtend{N,M}(x: bits(M)) => bits(N)
begin
    assert N >= M;
    return UInt(x)[0 +: N];
end;

pure func SignExtend{N,M}(x: bits(M)) => bits(N)
begin
    assert N >= M;
    let sign: integer = UInt(x[M - 1]);
    return (UInt(x) - (sign << M))[0 +: N];
end;

pure func Extend{N,M}(x: bits(M), unsigned: boolean) => bits(N)
begin
    if unsigned then return ZeroExtend{N,M}(x); end;
    return SignExtend{N,M}(x);
end;

pure func BitCount{N}(x: bits(N)) => integer{0..N}
begin
    var count: integer = 0;
    for position = N - 1 downto 0 do
        count = count + UInt(x[position]);
    end;
    return count as integer{0..N};
end;

pure func HighestSetBit{N}(x: bits(N)) => integer{-1..N-1}
begin
    let unsigned: integer = UInt(x);
    return (FloorLog2(2 * unsigned + 1) - 1) as integer{-1..N-1};
end;

pure func HighestSetBitNZ{N}(x: bits(N)) => integer{0..N-1}
begin
    assert UInt(x) != 0;
    return HighestSetBit{N}(x) as integer{0..N-1};
end;

// Subtracting one turns exactly the trailing zeros into ones.
pure func LowestSetBit{N}(x: bits(N)) => integer{0..N}
begin
    return BitCount((x - 1) AND NOT x);
end;

pure func LowestSetBitNZ{N}(x: bits(N)) => integer{0..N-1}
begin
    assert UInt(x) != 0;
    return LowestSetBit{N}(x) as integer{0..N-1};
end;

pure func CountLeadingZeroBits{N}(x: bits(N)) => integer{0..N}
begin
    let used: integer = HighestSetBit(x) + 1;
    return (N - used) as integer{0..N};
end;

// As in ASLRef, there must be a bit below the sign: slicing fails otherwise.
pure func CountLeadingSignBits{N}(x: bits(N)) => integer{0..N-1}
begin
    let below = x[1 +: N - 1];
    let positive = if x[N - 1] == '1' then NOT x else x;
    return (CountLeadingZeroBits(positive) - 1) as integer{0..N-1};
end;

// As in ASLRef, these two fail when they would have to round by the whole width.
pure func AlignDown{N}(x: bits(N), y: integer{1..N}) => bits(N)
begin
    let kept: integer = UInt(x[y +: N - y]);
    return (kept << y)[0 +: N];
end;

pure func AlignUp{N}(x: bits(N), y: integer{1..N}) => bits(N)
begin
    if IsAlignedP2(UInt(x), y) then return x; end;
    let step: integer = 1 << y;
    return AlignDown{N}(x, y) + step;
end;

pure func AlignDownSize{N}(x: bits(N), size: integer{1..2^N}) => bits(N)
begin
    let unsigned: integer = UInt(x);
    return x - unsigned MOD size;
end;

pure func AlignUpSize{N}(x: bits(N), size: integer{1..2^N}) => bits(N)
begin
    let unsigned: integer = UInt(x);
    return x + (-unsigned) MOD size;
end;

pure func IsAlignedSize{N}(x: bits(N), size: integer{1..2^N}) => boolean
begin
    let unsigned: integer = UInt(x);
    return unsigned MOD size == 0;
end;

pure func AlignDownP2{N}(x: bits(N), p2: integer{0..N}) => bits(N)
begin
    return AlignDownP2(UInt(x), p2)[0 +: N];
end;

pure func AlignUpP2{N}(x: bits(N), p2: integer{0..N}) => bits(N)
begin
    return AlignUpP2(UInt(x), p2)[0 +: N];
end;

pure func IsAlignedP2{N}(x: bits(N), p2: integer{0..N}) => boolean
begin
    return IsAlignedP2(UInt(x), p2);
end;
