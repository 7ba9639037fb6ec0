# Takes an environment call, has the host write a line, and then traps with no handler.
.globl main
main:
    la t0, handler
    csrw mtvec, t0
    ecall
    la t0, request
    sd t0, tohost, t1
    csrw mtvec, zero
illegal:
    csrw mhartid, zero

.align 2
handler:
    csrr t0, mepc
    addi t0, t0, 4
    csrw mepc, t0
    mret

.data
.align 3
request: .dword 64, 1, text, 7
text:    .ascii "called\n"
