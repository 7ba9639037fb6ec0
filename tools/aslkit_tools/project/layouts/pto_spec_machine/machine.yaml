# How to run a program on pto-spec. A checkout's own spec/machine.yaml takes the place of this.
version: 1
sources: [host.asl, fetch.asl, hands.asl]
patches: [memory.asl, frames.asl]
notes:
  - >
    the driver makes up for what this pto-spec lacks: fetch, 4 GiB of memory, entering a block's
    body, branching where the next block starts, R1 as the frames' stack pointer, and relative
    tile sources
elf_machine: 0xE9
elf_note: .note.pto.isa

reset: ResetProfileState();
step: HostJudge(HostStep());
pc: ReadTPC()
set_pc: WriteTPC($address);
instruction: HostInstruction
length: HostLength DIVRM 8
mode: CurrentACR()
read_byte: ReadMemoryByte($address)
write_byte: WriteMemoryByte($address, $value);

registers:
  r:
    names: RegDst
    read: >
      if $index == 31 then _TQueue[[0]] else if $index == 30 then _UQueue[[0]]
      else ReadGPR($index as GPRIndex)
    write: >
      if $index < 30 then WriteGPR($index as GPRIndex, $value);
      elsif $index == 30 then _UQueue[[0]] = $value; else _TQueue[[0]] = $value; end;

stop: cross_model_stop
call: _ReturnAddress = $address; WriteGPR(10, $address);
signature: {begin: cross_model_result, size: cross_model_result_size}

before:
  ArchitectureCloseRequest: HostRequest(request_type);
  ExecuteBundleTileOperationWithAcceptedApplicabilityRules: HostResolveTiles();
  FinalizeBundleTileAttempt: if status == TileExecution_Executed then HostNameResults(); end;

effects:
  WritePEGPR: if index != 0 then SimWritesRegister(SimFile_r, index, value); end;
  PushTemporaryQueue: SimWritesRegister(SimFile_r, if use_t_queue then 31 else 30, value);
  LoadTranslatedUnsigned: SimReadsMemory(translated_address, size_bytes);
  LoadTranslatedBytes64: HostReadsBytes(translated_address, 64);
  LoadTranslatedBytesBounded: HostReadsBytes(translated_address, byte_count);
  StoreTranslated: SimWritesMemory(translated_address, size_bytes, value);
  StoreTranslatedBytes64: HostWritesBytes(translated_address, 64, value);
  StoreTranslatedBytesBounded: HostWritesBytes(translated_address, byte_count, value);
  StoreTranslatedFillBounded: >
    for byte_ = 0 to byte_count - 1 do
    SimWritesMemory(translated_address + byte_, 1, ZeroExtend{64}(value)); end;
  FinalizeBundleTileAttempt: if status == TileExecution_Executed then HostWritesTiles(); end;

# Each sequence leaves a plain block open, as the frame does.
stimuli:
  frame: frame.s
  sequences:
    - "[FM][ESC]*; C.BSTART.STD BrType=FALL"
    - C.BSTART.SYS; [BDIT][CL]*.*; C.BSTART.STD BrType=FALL
    - C.BSTART.SYS; *SR[GS]*; C.BSTART.STD BrType=FALL
    - "*BSTART*; C.BSTOP; C.BSTART.STD BrType=FALL"
    - C.BSTART; *SETC.*; C.BSTOP; C.BSTART.STD BrType=FALL
    - >
      TLOAD DataType=S32; C.B.DIMI LoopNest=LB0 imm8=4; C.B.DIMI LoopNest=LB1 imm8=2;
      B.IOR RegDst=0 RegSrc0=s0 RegSrc1=s2 RegSrc2=0; B.IOT L=1 PEMode=7 DstTile=T SizeCode=128B;
      T* DataType=S32; C.B.DIMI LoopNest=LB0 imm8=4; C.B.DIMI LoopNest=LB1 imm8=2;
      B.IOT SrcTile0=T#1 L=1 PEMode=7 DstTile=T SizeCode=128B;
      TSTORE DataType=S32; B.IOR RegDst=0 RegSrc0=s1 RegSrc1=s2 RegSrc2=0;
      B.IOT SrcTile0=T#1 L=1 PEMode=7; C.BSTART.STD BrType=FALL
    - >
      TLOAD DataType=S32; C.B.DIMI LoopNest=LB0 imm8=4; C.B.DIMI LoopNest=LB1 imm8=2;
      B.IOR RegDst=0 RegSrc0=s0 RegSrc1=s2 RegSrc2=0; B.IOT L=1 PEMode=7 DstTile=T SizeCode=128B;
      T* DataType=S32; C.B.DIMI LoopNest=LB0 imm8=4; C.B.DIMI LoopNest=LB1 imm8=2;
      B.IOT SrcTile0=T#1 SrcTile1=T#2 L=1 PEMode=7 DstTile=T SizeCode=128B;
      TSTORE DataType=S32; B.IOR RegDst=0 RegSrc0=s1 RegSrc1=s2 RegSrc2=0;
      B.IOT SrcTile0=T#1 L=1 PEMode=7; C.BSTART.STD BrType=FALL

if_declared:
  ExecuteNextPTOInstruction:
    sources: [host.asl]
    patches: [memory.asl]
    notes: ["the release's own ExecuteNextPTOInstruction takes each step, with 4 GiB of memory"]
    step: HostFetch(); HostJudge(ExecuteNextPTOInstruction());
    before:
      ArchitectureCloseRequest: HostRequest(request_type);
