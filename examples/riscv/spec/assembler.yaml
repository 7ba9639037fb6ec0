version: 1

names:
  - fields: [rd, rs1, rs2]
    values: [zero, ra, sp, gp, tp, t0, t1, t2, s0, s1, a0, a1, a2, a3, a4, a5, a6, a7,
             s2, s3, s4, s5, s6, s7, s8, s9, s10, s11, t3, t4, t5, t6]
  - fields: [rd, rs1, rs2]
    values: [x0, x1, x2, x3, x4, x5, x6, x7, x8, x9, x10, x11, x12, x13, x14, x15, x16,
             x17, x18, x19, x20, x21, x22, x23, x24, x25, x26, x27, x28, x29, x30, x31]
  - fields: [rdc, rs1c, rs2c]
    values: [s0, s1, a0, a1, a2, a3, a4, a5]
  - fields: [rdc, rs1c, rs2c]
    values: [x8, x9, x10, x11, x12, x13, x14, x15]
  - {fields: [csr], first: 0x300, values: [mstatus, misa, ~, ~, mie, mtvec, mcounteren]}
  - {fields: [csr], first: 0x30a, values: [menvcfg]}
  - {fields: [csr], first: 0x320, values: [mcountinhibit]}
  - {fields: [csr], first: 0x340, values: [mscratch, mepc, mcause, mtval, mip]}
  - {fields: [csr], first: 0x3a0, values: [pmpcfg0, ~, pmpcfg2]}
  - fields: [csr]
    first: 0x3b0
    values: [pmpaddr0, pmpaddr1, pmpaddr2, pmpaddr3, pmpaddr4, pmpaddr5, pmpaddr6, pmpaddr7,
             pmpaddr8, pmpaddr9, pmpaddr10, pmpaddr11, pmpaddr12, pmpaddr13, pmpaddr14, pmpaddr15]
  - {fields: [csr], first: 0x7a0, values: [tselect, tdata1, tdata2, tdata3]}
  - {fields: [csr], first: 0xb00, values: [mcycle, ~, minstret]}
  - {fields: [csr], first: 0xc00, values: [cycle, ~, instret]}
  - {fields: [csr], first: 0xf11, values: [mvendorid, marchid, mimpid, mhartid, mconfigptr]}

relative:
  - fields: [offset]
