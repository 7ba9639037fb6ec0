# What pto-spec says only in prose or in ASL. Its headers' `field_domains` name more values.
# A checkout's own spec/assembler.yaml takes the place of this.
version: 1

names:
  - fields: [SrcA, SrcD, SrcD1, SrcL, SrcP, SrcR, SrcZero, SrcBegin, SrcEnd, DstBegin, DstEnd,
             RegSrc, RegDst, RegDst0, RegDst1]
    values: [zero, sp, a0, a1, a2, a3, a4, a5, a6, a7, ra,
             s0, s1, s2, s3, s4, s5, s6, s7, s8, x0, x1, x2, x3]
  - fields: [SrcA, SrcD, SrcD1, SrcL, SrcP, SrcR]
    first: 24
    values: [t#1, t#2, t#3, t#4, u#1, u#2, u#3, u#4]
  - fields: [RegDst, RegDst0, RegDst1]
    first: 30
    values: [u, t]
  - fields: [SrcTile0, SrcTile1]
    values: [T#1, T#2, T#3, T#4, T#5, T#6, T#7, T#8,
             T#9, T#10, T#11, T#12, T#13, T#14, T#15, T#16,
             U#1, U#2, U#3, U#4, U#5, U#6, U#7, U#8,
             U#9, U#10, U#11, U#12, U#13, U#14, U#15, U#16,
             M#1, M#2, M#3, M#4, M#5, M#6, M#7, M#8,
             M#9, M#10, M#11, M#12, M#13, M#14, M#15, M#16,
             N#1, N#2, N#3, N#4, N#5, N#6, N#7, N#8,
             N#9, N#10, N#11, N#12, N#13, N#14, N#15, N#16]
  - fields: [DstTile]
    values: [T, U, M, N]
  - fields: [SizeCode]
    first: 1
    values: [128B, 256B, 512B, 1KB, 2KB, 4KB, 8KB, 16KB, 32KB, 64KB]
  - fields: [DataType]
    first: 31
    values: [DTYPE_NONE]
  - fields: [Layout]
    values: [NORM]
  - fields: [Layout]
    first: 21
    values: [ND2M32, ND2M16, ND2N8, M322ND, M162ND, N82ND]
  - fields: [BrType]
    values: [~, FALL, ~, ~, ~, IND, ~, RET]
  - fields: [LoopNest]
    values: [LB0, LB1, LB2]

relative:
  - mnemonics: [BSTART, BSTART.STD, BSTART.FP, BSTART.CALL, C.BSTART, J]
    fields: [simm12, simm17, simm22, simm25]
    scale: 2
  - mnemonics: [SETRET, C.SETRET, HL.SETRET]
    fields: [uimm5, imm20, imm32]
    scale: 2
  - mnemonics: [BSTART.CALL, BSTART.ICALL]
    fields: [uimm5]
    scale: 2
    offset: 2
  - mnemonics: ["*.PCR"]
    fields: [simm, simm17]
    scale: 4
    align: 4
