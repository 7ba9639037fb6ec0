// PTO-UNIT: {"id":"RV-PHYSICAL-MEMORY","surface":"memory","depends_on":[]}
// PTO-STATE: {"id":"RV-STATE-MEMORY","members":["Memory"],"depends_on":[]}
//
// Physical memory, with no checks. A loader or a debugger uses it directly.

// The bytes in one access.
type Size of integer{1, 2, 4, 8};

// Doublewords, in banks of 4 GiB (ADR-0002).
var Memory: array [[2^32]] of array [[2^29]] of bits(64);

// The aligned doubleword that holds an address.
accessor Doubleword(address: bits(64)) <=> value: bits(64)
begin
    readonly getter
        return Memory[[UInt(address[63:32])]][[UInt(address[31:3])]];
    end;
    setter
        Memory[[UInt(address[63:32])]][[UInt(address[31:3])]] = value;
    end;
end;

// Ones in the lowest `size` bytes.
pure func ByteMask(size: Size) => bits(64)
begin
    return LSR(Ones{64}, 64 - 8 * size);
end;

// NDF-BEGIN: RV-PHYSICAL-MEMORY-001
// ndf: kind=executable level=L3 status=accepted
// Every address MUST name its own byte of [[RV-STATE-MEMORY]], which is zero until it is
// written. A value of several bytes MUST be little-endian, at any alignment.
// NDF-END: RV-PHYSICAL-MEMORY-001

// The result is zero-extended.
readonly func ReadPhysical(address: bits(64), size: Size) => bits(64)
begin
    let below = 8 * UInt(address[2:0]);
    var value = LSR(Doubleword(address), below);
    if below + 8 * size > 64 then
        value = value OR LSL(Doubleword(address + 8), 64 - below);
    end;
    return value AND ByteMask(size);
end;

func WritePhysical(address: bits(64), size: Size, value: bits(64))
begin
    let below = 8 * UInt(address[2:0]);
    let mask = ByteMask(size);
    Merge(address, LSL(value, below), LSL(mask, below));
    if below + 8 * size > 64 then
        Merge(address + 8, LSR(value, 64 - below), LSR(mask, 64 - below));
    end;
end;

func Merge(address: bits(64), value: bits(64), mask: bits(64))
begin
    Doubleword(address) = (Doubleword(address) AND NOT mask) OR (value AND mask);
end;
