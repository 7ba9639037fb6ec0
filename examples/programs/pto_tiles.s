// For pto-spec. A loop fills a 4x4 matrix A with 1 to 16, and tiles compute (A + A) * A.
//
//   aslkit asm --spec ~/pto-spec examples/programs/pto_tiles.s --out tiles.elf
//   aslkit sim --spec ~/pto-spec tiles.elf --dump 0x400:64
//
// As in compiled code, each block ends where the next one starts.

.equ SIDE, 4
.equ ALL_PES, 7
.equ cross_model_result_size, 4 * SIDE * SIDE

// A source names a tile by its hand and its age: T#1 is the latest result in hand T.

.org 0x100
_start:
    C.BSTART.STD BrType=FALL
    ADDI SrcL=zero uimm12=matrix RegDst=a0
    ADDI SrcL=zero uimm12=doubled RegDst=a1
    ADDI SrcL=zero uimm12=cross_model_result RegDst=a2
    ADDI SrcL=zero uimm12=SIDE RegDst=a3                // Bytes in a row of A,
    ADDI SrcL=zero uimm12=4 * SIDE RegDst=a4            // and in a row of the product.
    ADDI SrcL=zero uimm12=SIDE * SIDE RegDst=a5
    C.MOVI simm5=0 RegDst=s0
    ADDI SrcL=a0 uimm12=0 RegDst=s1

fill:
    C.BSTART COND simm12=fill
    ADDI SrcL=s0 uimm12=1 RegDst=s0
    SBI SrcL=s0 SrcR=s1 simm12=0
    ADDI SrcL=s1 uimm12=1 RegDst=s1
    SETC.LTU SrcL=s0 SrcR=a5

    TLOAD DataType=S8
    C.B.DIMI LoopNest=LB0 imm8=SIDE
    C.B.DIMI LoopNest=LB1 imm8=SIDE
    B.IOR RegSrc0=a0 RegSrc1=a3
    B.IOT L=1 PEMode=ALL_PES DstTile=T SizeCode=128B

    TADD DataType=S8
    C.B.DIMI LoopNest=LB0 imm8=SIDE
    C.B.DIMI LoopNest=LB1 imm8=SIDE
    B.IOT SrcTile0=T#1 SrcTile1=T#1 L=1 PEMode=ALL_PES DstTile=T SizeCode=128B

    TSTORE DataType=S8
    B.IOR RegSrc0=a1 RegSrc1=a3
    B.IOT SrcTile0=T#1 L=1 PEMode=ALL_PES

    // A product takes its factors in the cube layouts, which a load converts to.
    TLOAD DataType=S8
    B.DATR Layout=ND2M16 DataType=DTYPE_NONE
    C.B.DIMI LoopNest=LB0 imm8=SIDE
    C.B.DIMI LoopNest=LB1 imm8=SIDE
    B.IOR RegSrc0=a1 RegSrc1=a3
    B.IOT L=1 PEMode=ALL_PES DstTile=M SizeCode=512B

    TLOAD DataType=S8
    B.DATR Layout=ND2N8 DataType=DTYPE_NONE
    C.B.DIMI LoopNest=LB0 imm8=SIDE
    C.B.DIMI LoopNest=LB1 imm8=SIDE
    B.IOR RegSrc0=a0 RegSrc1=a3
    B.IOT L=1 PEMode=ALL_PES DstTile=N SizeCode=512B

    TMATMUL DataType=S8
    B.FPATR
    C.B.DIMI LoopNest=LB0 imm8=SIDE
    C.B.DIMI LoopNest=LB1 imm8=SIDE
    C.B.DIMI LoopNest=LB2 imm8=SIDE
    B.IOT SrcTile0=M#1 SrcTile1=N#1 L=1 PEMode=ALL_PES DstTile=U SizeCode=512B

    TSTORE DataType=S32
    B.DATR Layout=M162ND DataType=DTYPE_NONE
    C.B.DIMI LoopNest=LB0 imm8=SIDE
    C.B.DIMI LoopNest=LB1 imm8=SIDE
    B.IOR RegSrc0=a2 RegSrc1=a4
    B.IOT SrcTile0=U#1 L=1 PEMode=ALL_PES

    C.BSTART.STD BrType=FALL
cross_model_stop:
    C.BSTOP

.org 0x400
cross_model_result: .zero cross_model_result_size
matrix:             .zero SIDE * SIDE
doubled:            .zero SIDE * SIDE
