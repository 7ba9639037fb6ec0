// PTO-UNIT: {"id":"PPU-AIU","surface":"ppu","classification":["aiu"],"depends_on":["ENGINE-MEMORY","ENGINE-REFUSALS","PPU-GENERATIONS","PPU-SHARED-MEMORY"]}
//
// `aiu ld` copies a box of a global tensor to shared memory.

type PpuTensor of record {
    base: integer,
    element_bits: integer,
    width: integer,             // In elements.
    height: integer,
    pitch: integer              // In bytes.
};

// Its top left element is (x, y) of the tensor.
type PpuBox of record {
    width: integer,             // In elements, as x is.
    height: integer,
    x: integer,
    y: integer,
    swizzled: boolean
};

// NDF-BEGIN: PPU-AIU-LOAD-001
// ndf: kind=executable level=L3 layer=ppu status=accepted
// PpuAiuLoad MUST issue a copy of the box under [[PPU-ASYNC-001]], with zeros for
// elements outside the tensor. The box MUST lie row after row from its destination, or
// else swizzled under [[PPU-SWIZZLE-1-0-001]] or [[PPU-SWIZZLE-1-5-001]].
// NDF-END: PPU-AIU-LOAD-001

func PpuAiuLoad(destination: integer, tensor: PpuTensor, box: PpuBox)
begin
    let row_bytes = box.width * (tensor.element_bits DIVRM 8);
    EngineBegin();
    PpuRequireBox(tensor, box, row_bytes);
    let start = PpuAligned(destination, 128);
    PpuRequireShared(start, box.height * row_bytes);
    if EngineRefused() then return; end;

    var issued = _PpuIssued;
    for row = 0 to box.height - 1 do
        let data = PpuBoxRow(tensor, box, row);
        for chunk = 0 to (row_bytes DIVRM 16) - 1 do
            let address = start + PpuBoxOffset(box, row_bytes, row, 16 * chunk);
            issued[[address DIVRM 16]] = data[128 * chunk +: 128];
        end;
    end;
    if !EngineRefused() then _PpuIssued = issued; end;
end;

func PpuBoxRow(tensor: PpuTensor, box: PpuBox, row: integer) => integer
begin
    let (y, size) = (box.y + row, tensor.element_bits DIVRM 8);
    let (first, beyond) = (Max(box.x, 0), Min(box.x + box.width, tensor.width));
    if y < 0 || y >= tensor.height || first >= beyond then return 0; end;

    let (address, count) = (tensor.base + y * tensor.pitch + first * size, (beyond - first) * size);
    EngineRequire(EngineInMemory(address, count), EngineRefusal_Address);
    if EngineRefused() then return 0; end;
    return EngineRead(address, count) << ((first - box.x) * tensor.element_bits);
end;

readonly func PpuBoxOffset(box: PpuBox, row_bytes: integer, row: integer, byte: integer) => integer
begin
    if !box.swizzled then return row * row_bytes + byte; end;
    if _PpuGeneration == PpuGeneration_1_0 then
        return PpuSwizzleBySlices(box.height, row, byte);
    end;
    return PpuSwizzleByRows(row * row_bytes + byte, row_bytes);
end;

// NDF-BEGIN: PPU-AIU-LIMITS-001
// ndf: kind=executable level=L3 layer=ppu status=accepted
// Elements MUST have 8, 16 or 32 bits (EngineRefusal_Types). A box MUST have rows, of
// whole chunks. Swizzled rows MUST have 64 or 128 bytes on PPU 1.5; on 1.0 they MUST
// have one to four whole slices, and come in fours (EngineRefusal_Shape). On 1.0 the
// pitch MUST be the tensor's width (EngineRefusal_Generation). The destination MUST be
// aligned to 128 bytes under [[PPU-SHARED-ADDRESSES-001]], and what is read MUST lie in
// [[ENGINE-STATE-MEMORY]] (EngineRefusal_Address).
// NDF-END: PPU-AIU-LIMITS-001

func PpuRequireBox(tensor: PpuTensor, box: PpuBox, row_bytes: integer)
begin
    let older = _PpuGeneration == PpuGeneration_1_0;
    let swizzles = if older then row_bytes IN {32, 64, 96, 128} && PpuIsSlicedHeight(box.height)
                   else row_bytes IN {64, 128};
    let dense = 8 * tensor.pitch == tensor.width * tensor.element_bits;
    EngineRequire(tensor.element_bits IN {8, 16, 32}, EngineRefusal_Types);
    EngineRequire(box.height > 0 && box.width > 0 && row_bytes MOD 16 == 0, EngineRefusal_Shape);
    EngineRequire(!box.swizzled || swizzles, EngineRefusal_Shape);
    EngineRequire(!older || dense, EngineRefusal_Generation);
end;
