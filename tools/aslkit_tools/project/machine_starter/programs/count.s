// Prints 9876543210.
//
//   aslkit asm programs/count.s --out count.elf
//   aslkit sim count.elf

.org 0
_start:
    LI ra=r1 imm=58         // One past the digit 9.
    LI ra=r2 imm=48         // The digit 0.
    LI ra=r3 imm=-1         // A step down, and also the console's address.
next:
    ADD ra=r1 rb=r3
    SB ra=r1 rb=r3
    BNE ra=r1 rb=r2 offset=next
    LI ra=r1 imm=10
    SB ra=r1 rb=r3
    HALT ra=r0
