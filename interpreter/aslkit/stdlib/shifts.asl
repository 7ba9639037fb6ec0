// Shifts and rotations. Each `_C` form also gives the last bit to leave the bitvector.

pure func LSL{N}(x: bits(N), shift: integer) => bits(N)
begin
    assert shift >= 0;
    return (UInt(x) << Min(shift, N))[0 +: N];
end;

pure func LSL_C{N}(x: bits(N), shift: integer) => (bits(N), bit)
begin
    assert shift > 0;
    let moved = UInt(x) << Min(shift, N + 1);
    return (moved[0 +: N], moved[N]);
end;

pure func LSR{N}(x: bits(N), shift: integer) => bits(N)
begin
    assert shift >= 0;
    return UInt(x)[shift +: N];
end;

pure func LSR_C{N}(x: bits(N), shift: integer) => (bits(N), bit)
begin
    assert shift > 0;
    return (UInt(x)[shift +: N], UInt(x)[shift - 1]);
end;

// There must be a sign to copy.
pure func ASR{N}(x: bits(N), shift: integer) => bits(N)
begin
    assert shift >= 0;
    let sign = (N - 1) as integer{0..N};
    return SInt(x)[shift +: N];
end;

pure func ASR_C{N}(x: bits(N), shift: integer) => (bits(N), bit)
begin
    assert shift > 0;
    return (ASR(x, shift), SInt(x)[shift - 1]);
end;

// Every rotation lies somewhere within two copies side by side.
pure func ROR{N}(x: bits(N), shift: integer) => bits(N)
begin
    assert shift >= 0;
    let unsigned: integer = UInt(x);
    return ((unsigned << N) + unsigned)[shift MOD Max(N, 1) +: N];
end;

pure func ROR_C{N}(x: bits(N), shift: integer) => (bits(N), bit)
begin
    assert shift > 0;
    let rotated = ROR(x, shift);
    return (rotated, UInt(rotated)[Max(N, 1) - 1]);
end;

pure func ROL{N}(x: bits(N), shift: integer) => bits(N)
begin
    assert shift >= 0;
    return ROR(x, N - shift MOD Max(N, 1));
end;

pure func ROL_C{N}(x: bits(N), shift: integer) => (bits(N), bit)
begin
    assert shift > 0;
    let rotated = ROL(x, shift);
    return (rotated, UInt(rotated)[0]);
end;
