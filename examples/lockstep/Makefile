# Checks core.sv against aslkit:riscv. Needs aslkit, Verilator 5 and GMP. Builds in $(BUILD).
BUILD ?= build
PROGRAM ?= $(BUILD)/fibonacci.elf

check: $(BUILD)/Vlockstep $(PROGRAM)
	$(BUILD)/Vlockstep +program=$(PROGRAM)

$(BUILD)/%.elf: %.s
	aslkit asm --spec aslkit:riscv $< --out $@

$(BUILD)/model/libaslkit.a:
	aslkit export --spec aslkit:riscv --out $(@D)
	$(MAKE) -C $(@D) libaslkit.a

$(BUILD)/Vlockstep: core.sv lockstep.sv $(BUILD)/model/libaslkit.a
	verilator --binary --top-module lockstep --Mdir $(BUILD) \
	    -LDFLAGS 'model/libaslkit.a -lgmp' $(BUILD)/model/aslkit_pkg.sv core.sv lockstep.sv

.PHONY: check
