// Fills a table with Fibonacci numbers, each from the two before it in memory.
.equ COUNT, 90

.org 0x80000000
_start:
    AUIPC rd=s0 imm=0
    ADDI rd=a0 rs1=s0 imm=table - _start
    ADDI rd=a1 rs1=a0 imm=8 * (COUNT - 2)
next:
    LD rd=t0 rs1=a0 imm=0
    LD rd=t1 rs1=a0 imm=8
    ADD rd=t2 rs1=t0 rs2=t1
    SD rs2=t2 rs1=a0 imm=16
    ADDI rd=a0 rs1=a0 imm=8
    BNE rs1=a0 rs2=a1 offset=next

    ADDI rd=t0 rs1=zero imm=1                   // Exits with status 0.
    SD rs2=t0 rs1=s0 imm=tohost - _start

.balign 8
tohost: .dword 0
table:  .dword 0, 1
        .zero 8 * (COUNT - 2)
