// PTO-UNIT: {"id":"AMX-DECODE","surface":"amx","classification":["decode"],"depends_on":["AMX-CONFIGURATION","AMX-DOT-PRODUCTS","AMX-FAULTS","AMX-TRANSFERS"]}
// PTO-STATE: {"id":"AMX-STATE-REGISTERS","classification":["amx","decode"],"owner":"AMX-DECODE","members":["_AmxRegisters","_AmxRip"],"depends_on":[]}
//
// From machine code to an instruction. The code of one instruction is an integer
// whose hexadecimal digits read as a disassembler shows them:
//
//     AmxExecute(0xC4_E2_78_49_C0);        // TILERELEASE

// RAX, RCX, RDX, RBX, RSP, RBP, RSI, RDI, and R8 to R15.
var _AmxRegisters: array [[16]] of integer;

// The address of the instruction.
var _AmxRip: integer;

type AmxOperation of enumeration {
    AmxOperation_Undefined,
    AmxOperation_LDTILECFG, AmxOperation_STTILECFG, AmxOperation_TILERELEASE, AmxOperation_TILEZERO,
    AmxOperation_TILELOADD, AmxOperation_TILELOADDT1, AmxOperation_TILESTORED,
    AmxOperation_TDPBSSD, AmxOperation_TDPBSUD, AmxOperation_TDPBUSD, AmxOperation_TDPBUUD,
    AmxOperation_TDPBF16PS, AmxOperation_TDPFP16PS
};

// The five bytes that every instruction has: a three-byte VEX prefix, the opcode
// and ModRM. VEX stores r, x, b and vvvv inverted.
type AmxHead of bits(40) {
    [39:32] escape,
    [31] r, [30] x, [29] b, [28:24] map,
    [23] w, [22:19] vvvv, [18] l, [17:16] pp,
    [15:8] opcode,
    [7:6] mode, [5:3] reg, [2:0] rm
};

type AmxMemoryOperand of record {
    base: integer,              // With the displacement added.
    index: integer,             // Scaled, and 0 if there is none.
    length: integer             // The bytes that it takes after ModRM.
};

// NDF-BEGIN: AMX-EXECUTE-001
// ndf: kind=executable level=L3 layer=amx status=accepted
// AmxExecute MUST run the instruction that its code spells, and advance RIP in
// [[AMX-STATE-REGISTERS]] past it unless it faults. More than 15 bytes MUST raise #GP.
// A LOCK, 66, F2, F3 or REX prefix MUST raise #UD, and ES, CS, SS and DS be ignored.
// Any other prefix or opcode, and code that is not exactly one instruction, MUST give
// AmxFault_NotModelled.
// NDF-END: AMX-EXECUTE-001

func AmxExecute(code: integer)
begin
    let length = (FloorLog2(Max(code, 1)) DIVRM 8) + 1;
    let (prefixes, prefixes_legal) = AmxReadPrefixes(code, length);
    let following = (length - prefixes) - 5;
    let head = AmxField(code, following, 5)[39:0] as AmxHead;
    let memory = AmxReadMemoryOperand(head, code, following, _AmxRip + length);
    let operation = AmxOperationOf(head);

    _AmxFault = AmxFault_None;
    AmxRequire(length <= 15, AmxFault_GP);
    AmxRequire(AmxIsInOpcodeSpace(head) && memory.length == following, AmxFault_NotModelled);
    AmxRequire(prefixes_legal && operation != AmxOperation_Undefined, AmxFault_UD);
    if AmxFaulted() then return; end;

    AmxDispatch(operation, head, memory);
    if !AmxFaulted() then _AmxRip = _AmxRip + length; end;
end;

// The `count` bytes before the last `following`. Past the end, the code reads as zeros.
pure func AmxField(code: integer, following: integer, count: integer) => integer
begin
    let moved = if following >= 0 then code >> (8 * following) else code << (-8 * following);
    return moved MOD (1 << (8 * count));
end;

// How many prefixes there are, and whether VEX allows them all.
pure func AmxReadPrefixes(code: integer, length: integer) => (integer, boolean)
begin
    var legal = TRUE;
    for position = 0 to length - 1 do
        case AmxField(code, (length - position) - 1, 1) of
            when 0x26, 0x2E, 0x36, 0x3E => pass;
            when 0xF0, 0x66, 0xF2, 0xF3, 0x40..0x4F => legal = FALSE;
            otherwise => return (position, legal);
        end;
    end;
    return (length, legal);
end;

// NDF-BEGIN: AMX-ENCODINGS-001
// ndf: kind=executable level=L3 layer=amx status=accepted
// The instructions MUST be VEX.128.0F38.W0, with these opcodes and implied prefixes:
// - 49: none LDTILECFG and 66 STTILECFG (memory, reg 0), none TILERELEASE (ModRM C0),
//   and F2 TILEZERO (mod 11, rm 0);
// - 4B, with memory and a SIB byte: F2 TILELOADD, 66 TILELOADDT1 and F3 TILESTORED;
// - 5E, with mod 11: F2 TDPBSSD, F3 TDPBSUD, 66 TDPBUSD and none TDPBUUD;
// - 5C, with mod 11: F3 TDPBF16PS and F2 TDPFP16PS.
// A dot product's C MUST be reg, A rm and B vvvv; elsewhere vvvv MUST be 1111. Every
// other use of these opcodes MUST raise #UD.
// NDF-END: AMX-ENCODINGS-001

pure func AmxIsInOpcodeSpace(head: AmxHead) => boolean
begin
    return UInt(head.escape) == 0xC4 && head.map == '00010'
        && UInt(head.opcode) IN {0x49, 0x4B, 0x5C, 0x5E};
end;

pure func AmxOperationOf(head: AmxHead) => AmxOperation
begin
    let is_product = UInt(head.opcode) IN {0x5C, 0x5E};
    if head.w == '1' || head.l == '1' || (!is_product && head.vvvv != '1111') then
        return AmxOperation_Undefined;
    end;
    // pp stands for no prefix, 66, F3 or F2. The fields are opcode, pp, mod, reg, rm.
    case head.opcode :: head.pp :: head.mode :: head.reg :: head.rm of
        when '01001001 00 11 000 000' => return AmxOperation_TILERELEASE;
        when '01001001 11 11 xxx 000' => return AmxOperation_TILEZERO;
        when '01011110 11 11 xxx xxx' => return AmxOperation_TDPBSSD;
        when '01011110 10 11 xxx xxx' => return AmxOperation_TDPBSUD;
        when '01011110 01 11 xxx xxx' => return AmxOperation_TDPBUSD;
        when '01011110 00 11 xxx xxx' => return AmxOperation_TDPBUUD;
        when '01011100 10 11 xxx xxx' => return AmxOperation_TDPBF16PS;
        when '01011100 11 11 xxx xxx' => return AmxOperation_TDPFP16PS;
        when 'xxxxxxxx xx 11 xxx xxx' => return AmxOperation_Undefined;
        when '01001001 00 xx 000 xxx' => return AmxOperation_LDTILECFG;
        when '01001001 01 xx 000 xxx' => return AmxOperation_STTILECFG;
        when '01001011 11 xx xxx 100' => return AmxOperation_TILELOADD;
        when '01001011 01 xx xxx 100' => return AmxOperation_TILELOADDT1;
        when '01001011 10 xx xxx 100' => return AmxOperation_TILESTORED;
        otherwise => return AmxOperation_Undefined;
    end;
end;

func AmxDispatch(operation: AmxOperation, head: AmxHead, memory: AmxMemoryOperand)
begin
    let reg = UInt((NOT head.r) :: head.reg);
    let rm = UInt((NOT head.b) :: head.rm);
    let vvvv = UInt(NOT head.vvvv);
    case operation of
        when AmxOperation_LDTILECFG => LDTILECFG(memory.base + memory.index);
        when AmxOperation_STTILECFG => STTILECFG(memory.base + memory.index);
        when AmxOperation_TILERELEASE => TILERELEASE();
        when AmxOperation_TILEZERO => TILEZERO(reg);
        when AmxOperation_TILELOADD => TILELOADD(reg, memory.base, memory.index);
        when AmxOperation_TILELOADDT1 => TILELOADDT1(reg, memory.base, memory.index);
        when AmxOperation_TILESTORED => TILESTORED(memory.base, memory.index, reg);
        when AmxOperation_TDPBSSD => TDPBSSD(reg, rm, vvvv);
        when AmxOperation_TDPBSUD => TDPBSUD(reg, rm, vvvv);
        when AmxOperation_TDPBUSD => TDPBUSD(reg, rm, vvvv);
        when AmxOperation_TDPBUUD => TDPBUUD(reg, rm, vvvv);
        when AmxOperation_TDPBF16PS => TDPBF16PS(reg, rm, vvvv);
        when AmxOperation_TDPFP16PS => TDPFP16PS(reg, rm, vvvv);
    end;
end;

// NDF-BEGIN: AMX-MEMORY-OPERANDS-001
// ndf: kind=executable level=L3 layer=amx status=accepted
// A memory operand MUST have the base, scaled index and signed displacement that
// 64-bit x86 gives ModRM and SIB, with RIP that of the next instruction. For a tile
// the scaled index MUST be the stride; for a configuration it is part of the address.
// NDF-END: AMX-MEMORY-OPERANDS-001

readonly func AmxReadMemoryOperand(head: AmxHead, code: integer, following: integer,
                                   next_rip: integer) => AmxMemoryOperand
begin
    var memory: AmxMemoryOperand;
    if head.mode == '11' then return memory; end;

    let has_sib = head.rm == '100';
    var base = head.rm;
    if has_sib then
        let sib = AmxField(code, following - 1, 1)[7:0];
        let index = UInt((NOT head.x) :: sib[5:3]);
        if index != 4 then memory.index = _AmxRegisters[[index]] << UInt(sib[7:6]); end;
        base = sib[2:0];
        memory.length = 1;
    end;

    let has_base = head.mode != '00' || base != '101';
    let size = if head.mode == '01' then 1 else if head.mode == '10' || !has_base then 4 else 0;
    memory.length = memory.length + size;
    memory.base = AmxDisplacement(AmxField(code, following - memory.length, size), size);
    if has_base then
        memory.base = memory.base + _AmxRegisters[[UInt((NOT head.b) :: base)]];
    elsif !has_sib then
        memory.base = memory.base + next_rip;
    end;
    return memory;
end;

// Its low byte comes first in the code.
pure func AmxDisplacement(field: integer, size: integer) => integer
begin
    if size == 1 then return SInt(field[7:0]); end;
    return SInt(field[7:0, 15:8, 23:16, 31:24]);
end;
