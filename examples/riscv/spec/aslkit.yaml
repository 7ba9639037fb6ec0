version: 1
name: RISC-V RV64IMAC
explain: [mcause]
