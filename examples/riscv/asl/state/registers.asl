// PTO-UNIT: {"id":"RV-REGISTERS","surface":"state","depends_on":[]}
// PTO-STATE: {"id":"RV-STATE-HART","members":["Registers","PC","NextPC","Instruction","Privilege"],"depends_on":[]}
//
// The integer registers, the program counter and the privilege mode of one hart.

type Register of integer{0..31};

// The registers that compressed instructions imply.
constant ZERO: Register = 0;
constant RA: Register = 1;
constant SP: Register = 2;

// A compressed instruction's three-bit field, rdc, rs1c or rs2c, names one of x8 to x15.
type CompressedRegister of bits(3);

pure func Expanded(field: CompressedRegister) => Register
begin
    return 8 + UInt(field);
end;

constant USER: bits(2) = '00';
constant MACHINE: bits(2) = '11';

var Registers: array [[32]] of bits(64);

// The address of the current instruction, and of the one that will follow it.
var PC: bits(64);
var NextPC: bits(64);

// The current instruction. A compressed one is zero-extended.
var Instruction: bits(32);

var Privilege: bits(2) = MACHINE;

// NDF-BEGIN: RV-REGISTERS-001
// ndf: kind=executable level=L3 status=accepted
// Register x0 of [[RV-STATE-HART]] MUST read as zero, and a write to it MUST be
// discarded. Each of x1 to x31 MUST hold the 64 bits last written to it.
// NDF-END: RV-REGISTERS-001

accessor X(index: Register) <=> value: bits(64)
begin
    readonly getter
        return Registers[[index]];
    end;
    setter
        if index != ZERO then WriteRegister(index, value); end;
    end;
end;

// Every write to x1 to x31 is one call of this (ADR-0001).
func WriteRegister(index: Register, value: bits(64))
begin
    Registers[[index]] = value;
end;
