# How `aslkit sim` runs a program on this specification. Values are ASL.
version: 1
bits: 16

reset: Reset();
step: Step();
pc: PC
set_pc: PC = $address;
instruction: Instruction
length: 2
read_byte: Memory[[UInt($address)]]
write_byte: Memory[[UInt($address)]] = $value;

registers:
  r:
    names: ra  # As assembler.yaml names this field's values.
    read: Registers[[$index]]
    write: Registers[[$index]] = $value;

# Each runs as the subprogram of that name is entered, and sees its arguments.
before:
  Halt: SimExit(UInt(code));
  Illegal: SimFault("illegal instruction");
  Store: if IsOnes(address) then SimPrint(value); end;  # The last byte is the console.

# A fault is explained by the condition that led to this subprogram.
refusal: Illegal

# These run only when something wants the effects, such as a log.
effects:
  SetRegister: SimWritesRegister(SimFile_r, index, ZeroExtend{64}(value));
  Load: SimReadsMemory(ZeroExtend{64}(address), 1);
  Store: SimWritesMemory(ZeroExtend{64}(address), 1, ZeroExtend{64}(value));
