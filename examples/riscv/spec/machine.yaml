# How `aslkit sim` runs a program on this hart.
version: 1
sources: [platform.asl]
elf_machine: 243
gdb: riscv:rv64

reset: Reset(Zeros{64});
step: Step();
pc: PC
set_pc: PC = $address;
instruction: Instruction
length: if Instruction[1:0] == '11' then 4 else 2
mode: UInt(Privilege)
read_byte: ReadPhysical($address, 1)[7:0]
write_byte: WritePhysical($address, 1, ZeroExtend{64}($value));

registers:
  x:
    names: rd  # As assembler.yaml names this field's values.
    read: Registers[[$index]]
    write: if $index != ZERO then Registers[[$index]] = $value; end;
    gdb: org.gnu.gdb.riscv.cpu
  c:
    names: csr
    read: HostReadCSR($index)
    write: HostWriteCSR($index, $value);
    gdb: org.gnu.gdb.riscv.csr

symbols:
  tohost: ToHost = $address; HasToHost = TRUE;
  fromhost: FromHost = $address; HasFromHost = TRUE;
signature: {begin: begin_signature, end: end_signature}

before:
  WriteMemory: if address[63:3] == ToHost[63:3] && HasToHost then SimCallHost(); end;
  TakeTrap: RequireHandler(cause, value);
host: ServeHost();
refusal: Raise

effects:
  WriteRegister: SimWritesRegister(SimFile_x, index, value);
  WriteCSR: SimWritesRegister(SimFile_c, number, value);
  ReadMemory: SimReadsMemory(address, size);
  WriteMemory: SimWritesMemory(address, size, value);
  TakeTrap: SimTraps(cause, value);

# WFI may wait for ever, and harts differ in most CSRs.
stimuli:
  frame: frame.s
  without: [WFI, "CSRR*"]
  sequences:
    - CSRR* csr=mscratch
    - AUIPC rd=t1 imm=0; JALR rs1=t1
    - AUIPC rd=t1 imm=0; ADDI rd=t1 rs1=t1; C.J*R rs1=t1
    - LR.W rs1=s0; SC.W rs1=s0
    - LR.D rs1=s1; SC.D rs1=s1
