// What `aslkit stimuli` puts around its random code.

.equ cross_model_result_size, 2048

cross_model_result:
random_data: .zero cross_model_result_size

// Four registers point into the data, and the rest get some.
_start:
    C.BSTART.STD BrType=FALL
    ADDI SrcL=zero uimm12=1536 RegDst=sp
    ADDI SrcL=zero uimm12=512 RegDst=s0
    ADDI SrcL=zero uimm12=1024 RegDst=s1
    ADDI SrcL=zero uimm12=32 RegDst=s2
    LDI SrcL=zero simm12=0 RegDst=a0
    LDI SrcL=zero simm12=1 RegDst=a1
    LDI SrcL=zero simm12=2 RegDst=a2
    LDI SrcL=zero simm12=3 RegDst=a3
    LDI SrcL=zero simm12=4 RegDst=a4
    LDI SrcL=zero simm12=5 RegDst=a5
    LDI SrcL=zero simm12=6 RegDst=a6
    LDI SrcL=zero simm12=7 RegDst=a7
    LDI SrcL=zero simm12=8 RegDst=ra
    LDI SrcL=zero simm12=9 RegDst=s3
    LDI SrcL=zero simm12=10 RegDst=s4
    LDI SrcL=zero simm12=11 RegDst=s5
    LDI SrcL=zero simm12=12 RegDst=s6
    LDI SrcL=zero simm12=13 RegDst=s7
    LDI SrcL=zero simm12=14 RegDst=s8
    LDI SrcL=zero simm12=15 RegDst=x0
    LDI SrcL=zero simm12=16 RegDst=x1
    LDI SrcL=zero simm12=17 RegDst=x2
    LDI SrcL=zero simm12=18 RegDst=x3
    LDI SrcL=zero simm12=19 RegDst=t
    LDI SrcL=zero simm12=20 RegDst=t
    LDI SrcL=zero simm12=21 RegDst=t
    LDI SrcL=zero simm12=22 RegDst=t
    LDI SrcL=zero simm12=23 RegDst=u
    LDI SrcL=zero simm12=24 RegDst=u
    LDI SrcL=zero simm12=25 RegDst=u
    LDI SrcL=zero simm12=26 RegDst=u

    // The first operation on two tiles finds this as its second.
    TLOAD DataType=S32
    C.B.DIMI LoopNest=LB0 imm8=4
    C.B.DIMI LoopNest=LB1 imm8=2
    B.IOR RegSrc0=s1 RegSrc1=s2
    B.IOT L=1 PEMode=7 DstTile=T SizeCode=128B
    C.BSTART.STD BrType=FALL

random_code:
    C.BSTOP
cross_model_stop:
    C.BSTART.STD BrType=FALL
