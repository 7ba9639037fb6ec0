// Reads N from a device, gives it the sum of 1 to N, prints `!`, and exits with 3.
.org 0x100
    LUI rd=s0 imm=0x10000
    LW rd=a0 rs1=s0
sum:
    C.ADD rd=a1 rs2=a0
    C.ADDI rd=a0 imm=-1
    C.BNEZ rs1c=a0 offset=sum
done:
    SD rs2=a1 rs1=s0 imm=8
    LD rd=t0 imm=exclaim
    SD rs2=t0 imm=tohost
    ADDI rd=t0 imm=3 << 1 | 1
    SD rs2=t0 imm=tohost

.org 0x400
tohost:  .dword 0
exclaim: .dword 1 << 56 | 1 << 48 | 33
