// What `aslkit stimuli` puts around its random code. It suits Spike, and QEMU's machine `spike`.

.org 0x80000000
_start:
    AUIPC rd=sp imm=0
    JAL rd=zero offset=setup

.balign 64
tohost: .dword 0
fromhost: .dword 0

begin_signature:
random_data: .zero 2048 - (. - _start)
end_signature:

// Other harts start with other values. Four registers point into the data, and the rest get some.
setup:
    ADDI rd=sp rs1=sp imm=1024
    ADDI rd=tp rs1=sp imm=-512
    ADDI rd=s0 rs1=sp imm=0
    ADDI rd=s1 rs1=sp imm=16
    LD rd=ra rs1=tp imm=0
    LD rd=gp rs1=tp imm=8
    LD rd=t0 rs1=tp imm=16
    LD rd=t1 rs1=tp imm=24
    LD rd=t2 rs1=tp imm=32
    LD rd=a0 rs1=tp imm=40
    LD rd=a1 rs1=tp imm=48
    LD rd=a2 rs1=tp imm=56
    LD rd=a3 rs1=tp imm=64
    LD rd=a4 rs1=tp imm=72
    LD rd=a5 rs1=tp imm=80
    LD rd=a6 rs1=tp imm=88
    LD rd=a7 rs1=tp imm=96
    LD rd=s2 rs1=tp imm=104
    LD rd=s3 rs1=tp imm=112
    LD rd=s4 rs1=tp imm=120
    LD rd=s5 rs1=tp imm=128
    LD rd=s6 rs1=tp imm=136
    LD rd=s7 rs1=tp imm=144
    LD rd=s8 rs1=tp imm=152
    LD rd=s9 rs1=tp imm=160
    LD rd=s10 rs1=tp imm=168
    LD rd=s11 rs1=tp imm=176
    LD rd=t3 rs1=tp imm=184
    LD rd=t4 rs1=tp imm=192
    LD rd=t5 rs1=tp imm=200
    LD rd=t6 rs1=tp imm=208

random_code:
    ADDI rd=a0 rs1=zero imm=1
    SLLI rd=a1 rs1=a0 shamt=31
    SD rs1=a1 rs2=a0 imm=tohost - _start
    JAL rd=zero offset=.
