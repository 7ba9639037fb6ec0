# Names and distances for `aslkit asm` and `aslkit disasm`.
version: 1

names:
  - fields: [ra, rb]
    values: [r0, r1, r2, r3, r4, r5, r6, r7, r8, r9, r10, r11, r12, r13, r14, r15]

relative:
  - fields: [offset]
    scale: 2
