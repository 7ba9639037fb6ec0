// PTO-UNIT: {"id":"PPU-TSM","surface":"ppu","classification":["tsm"],"depends_on":["ENGINE-REFUSALS","NUM-CODES","NUM-FORMATS","PPU-FRAGMENTS","PPU-GENERATIONS","PPU-SHARED-MEMORY"]}
//
// `tsm ld swizzle` gives each lane four registers from a swizzled box in shared
// memory. Its operands differ between the generations.

// NDF-BEGIN: PPU-TSM-1-0-001
// ndf: kind=executable level=L3 layer=ppu status=accepted
// On PPU 1.0, register v of a lane MUST be the four bytes at row first_row + g +
// 8 * (v DIVRM 2) and byte first_byte + 16 * (v MOD 2) + 4 * q of the box. Those 16 rows
// of 32 bytes MUST lie within a box of [[PPU-SWIZZLE-1-0-001]] (EngineRefusal_Shape). The
// box MUST be aligned to 128 bytes and first_byte to 16, under
// [[PPU-SHARED-ADDRESSES-001]]. PPU 1.5 MUST refuse this form (EngineRefusal_Generation).
// NDF-END: PPU-TSM-1-0-001

func PpuTsmLoadSlices(base: integer, height: integer, first_row: integer,
                      first_byte: integer) => PpuFragment
begin
    EngineBegin();
    EngineRequire(_PpuGeneration == PpuGeneration_1_0, EngineRefusal_Generation);
    EngineRequire(PpuIsSlicedHeight(height) && 0 <= first_row && first_row + 16 <= height
                  && first_byte IN {0..96}, EngineRefusal_Shape);
    let start = PpuAligned(base, 128);
    let left = PpuAligned(first_byte, 16);

    var addresses: PpuAddresses;
    for lane = 0 to PPU_LANES - 1 do
        for v = 0 to 3 do
            let row = first_row + (lane DIVRM 4) + 8 * (v DIVRM 2);
            let byte = left + 16 * (v MOD 2) + 4 * (lane MOD 4);
            addresses[[lane]][[v]] = start + PpuSwizzleBySlices(height, row, byte);
        end;
    end;
    return PpuGather(addresses);
end;

// NDF-BEGIN: PPU-TSM-1-5-001
// ndf: kind=executable level=L3 layer=ppu status=accepted
// On PPU 1.5, register v of a lane MUST be the four bytes that [[PPU-SWIZZLE-1-5-001]]
// moves from address 16 * (chunk + sbo * (v MOD 2) + lbo * (v DIVRM 2)) + g * P + 4 * q.
// P MUST be 64 or 128 (EngineRefusal_Shape). PPU 1.0 MUST refuse this form
// (EngineRefusal_Generation).
// NDF-END: PPU-TSM-1-5-001

// (lbo, sbo) is (1, P / 2) for A and (P / 2, 1) for B. The swizzle is that of the
// whole address, so the box should start at a multiple of eight rows.
func PpuTsmLoadRows(chunk: integer, lbo: integer, sbo: integer, row_bytes: integer) => PpuFragment
begin
    EngineBegin();
    EngineRequire(_PpuGeneration == PpuGeneration_1_5, EngineRefusal_Generation);
    EngineRequire(row_bytes IN {64, 128}, EngineRefusal_Shape);
    if EngineRefused() then return PpuZeroFragment(); end;

    var addresses: PpuAddresses;
    for lane = 0 to PPU_LANES - 1 do
        for v = 0 to 3 do
            let corner = 16 * (chunk + sbo * (v MOD 2) + lbo * (v DIVRM 2));
            let address = corner + (lane DIVRM 4) * row_bytes + 4 * (lane MOD 4);
            addresses[[lane]][[v]] = PpuSwizzleByRows(address, row_bytes);
        end;
    end;
    return PpuGather(addresses);
end;

type PpuAddresses of array [[PPU_LANES]] of array [[4]] of integer;

func PpuGather(addresses: PpuAddresses) => PpuFragment
begin
    var fragment: PpuFragment;
    for lane = 0 to PPU_LANES - 1 do
        for v = 0 to 3 do
            PpuRequireShared(addresses[[lane]][[v]], 4);
            if EngineRefused() then return PpuZeroFragment(); end;
            let word = UInt(PpuReadShared(addresses[[lane]][[v]]));
            fragment[[lane]] = NumWithLane(fragment[[lane]], v, NumFormat_U32, word);
        end;
    end;
    return fragment;
end;

// NDF-BEGIN: PPU-TSM-TRANSPOSED-001
// ndf: kind=executable level=L3 layer=ppu status=accepted
// No source gives the lanes of the transposing forms. PpuTransposeHook makes the 16-bit
// one from what the plain form loads: by default each register, an 8 x 8 matrix whose
// row g is spread over group g, MUST become its own transpose.
// NDF-END: PPU-TSM-TRANSPOSED-001

impdef func PpuTransposeHook(plain: PpuFragment) => PpuFragment
begin
    var transposed: PpuFragment;
    for lane = 0 to PPU_LANES - 1 do
        for half = 0 to 7 do
            let (row, column) = (lane DIVRM 4, 2 * (lane MOD 4) + (half MOD 2));
            let source = plain[[4 * column + (row DIVRM 2)]];
            let code = NumLane(source, 2 * (half DIVRM 2) + (row MOD 2), NumFormat_U16);
            transposed[[lane]] = NumWithLane(transposed[[lane]], half, NumFormat_U16, code);
        end;
    end;
    return transposed;
end;
