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
    names: [zero, ra, sp, gp, tp, t0, t1, t2, s0, s1, a0, a1, a2, a3, a4, a5, a6, a7,
            s2, s3, s4, s5, s6, s7, s8, s9, s10, s11, t3, t4, t5, t6]
    read: Registers[[$index]]
    write: if $index != ZERO then Registers[[$index]] = $value; end;
    gdb: org.gnu.gdb.riscv.cpu
  c:
    names: {0x300: mstatus, 0x301: misa, 0x304: mie, 0x305: mtvec, 0x306: mcounteren,
            0x30A: menvcfg, 0x320: mcountinhibit, 0x340: mscratch, 0x341: mepc, 0x342: mcause,
            0x343: mtval, 0x344: mip, 0x3A0: pmpcfg0, 0x3A2: pmpcfg2,
            0x3B0: pmpaddr0, 0x3B1: pmpaddr1, 0x3B2: pmpaddr2, 0x3B3: pmpaddr3,
            0x3B4: pmpaddr4, 0x3B5: pmpaddr5, 0x3B6: pmpaddr6, 0x3B7: pmpaddr7,
            0x3B8: pmpaddr8, 0x3B9: pmpaddr9, 0x3BA: pmpaddr10, 0x3BB: pmpaddr11,
            0x3BC: pmpaddr12, 0x3BD: pmpaddr13, 0x3BE: pmpaddr14, 0x3BF: pmpaddr15,
            0x7A0: tselect, 0x7A1: tdata1, 0x7A2: tdata2, 0x7A3: tdata3,
            0xB00: mcycle, 0xB02: minstret, 0xF14: mhartid}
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
