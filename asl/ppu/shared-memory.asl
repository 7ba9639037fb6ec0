// PTO-UNIT: {"id":"PPU-SHARED-MEMORY","surface":"ppu","classification":["shared-memory"],"depends_on":["ENGINE-REFUSALS"]}
// PTO-STATE: {"id":"PPU-STATE-SHARED","classification":["ppu","shared-memory"],"owner":"PPU-SHARED-MEMORY","members":["_PpuShared","_PpuCommitted","_PpuIssued"],"depends_on":[]}
//
// Shared memory, the copies on their way to it, and the swizzles that spread a box
// of rows over its banks. Swizzles move whole chunks of 16 bytes.

// This bounds the model and says nothing about any hardware.
constant PPU_SHARED_BYTES = 65536;

type PpuShared of array [[PPU_SHARED_BYTES DIV 16]] of bits(128);

// NDF-BEGIN: PPU-ASYNC-001
// ndf: kind=executable level=L3 layer=ppu status=accepted
// [[PPU-STATE-SHARED]] MUST start as zeros. A copy into it MUST be complete once
// PpuCommit and then PpuWait have followed it. No source says what an earlier read
// gives: PpuEarlyReadHook does, by default the old bytes.
// NDF-END: PPU-ASYNC-001

// Shared memory as it is, and as it will be after the committed copies and after all.
var _PpuShared: PpuShared;
var _PpuCommitted: PpuShared;
var _PpuIssued: PpuShared;

func PpuCommit()
begin
    _PpuCommitted = _PpuIssued;
end;

func PpuWait()
begin
    _PpuShared = _PpuCommitted;
end;

// `address` is a multiple of 4.
func PpuReadShared(address: integer) => bits(32)
begin
    let (chunk, position) = (address DIVRM 16, 8 * (address MOD 16));
    let present = _PpuShared[[chunk]][position +: 32];
    let coming = _PpuIssued[[chunk]][position +: 32];
    return if present == coming then present else PpuEarlyReadHook(present, coming);
end;

impdef func PpuEarlyReadHook(present: bits(32), coming: bits(32)) => bits(32)
begin
    return present;
end;

// NDF-BEGIN: PPU-SHARED-ADDRESSES-001
// ndf: kind=executable level=L3 layer=ppu status=accepted
// An access outside shared memory MUST be refused (EngineRefusal_Address). No source
// says what a misaligned one does: PpuMisalignedHook gives the address to use, and by
// default MUST refuse it (EngineRefusal_Alignment).
// NDF-END: PPU-SHARED-ADDRESSES-001

func PpuRequireShared(address: integer, count: integer)
begin
    EngineRequire(0 <= address && address + count <= PPU_SHARED_BYTES, EngineRefusal_Address);
end;

func PpuAligned(address: integer, alignment: integer) => integer
begin
    return if address MOD alignment == 0 then address else PpuMisalignedHook(address, alignment);
end;

impdef func PpuMisalignedHook(address: integer, alignment: integer) => integer
begin
    EngineRequire(FALSE, EngineRefusal_Alignment);
    return address;
end;

// NDF-BEGIN: PPU-SWIZZLE-1-5-001
// ndf: kind=executable level=L3 layer=ppu status=accepted
// On PPU 1.5, byte b of row r MUST lie at r * P + (b XOR 16 * (r MOD 8)) if rows have
// P = 128 bytes, and at r * P + (b XOR 16 * ((r DIVRM 2) MOD 4)) if P = 64.
// NDF-END: PPU-SWIZZLE-1-5-001

// `offset` is r * P + b. Both rules take their pattern from its bits 7 and up.
pure func PpuSwizzleByRows(offset: integer, row_bytes: integer) => integer
begin
    let pattern = (offset DIVRM 128) MOD (row_bytes DIVRM 16);
    let chunk = UInt(offset[6:4] XOR pattern[2:0]);
    return (offset - (offset MOD 128)) + 16 * chunk + (offset MOD 16);
end;

// NDF-BEGIN: PPU-SWIZZLE-1-0-001
// ndf: kind=executable level=L3 layer=ppu status=accepted
// On PPU 1.0, a box of H rows MUST lie as slices of 32 bytes a row, and slice s from byte
// 32 * H * s. There each four rows MUST fill the next 128 bytes. Their eight chunks,
// numbered row by row, MUST swap in pairs in every second such four, and then rotate by
// 0, 4, 2 or 6 places for s from 0 to 3.
// NDF-END: PPU-SWIZZLE-1-0-001

pure func PpuSwizzleBySlices(height: integer, row: integer, byte: integer) => integer
begin
    let slice = byte DIVRM 32;
    let chunk = UInt(row[1:0] :: (byte[4] XOR row[2]));
    let rotation = UInt(slice[0] :: slice[1] :: '0');
    return 32 * height * slice + 128 * (row DIVRM 4) + 16 * ((chunk + rotation) MOD 8)
         + (byte MOD 16);
end;

pure func PpuIsSlicedHeight(height: integer) => boolean
begin
    return height > 0 && height MOD 4 == 0;
end;
