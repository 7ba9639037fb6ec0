/* What `aslkit_pkg.sv` cannot import from `aslkit.h` as it is: pointers to records and to bytes. */
#include "aslkit.h"

#pragma GCC visibility push(default)

uint32_t aslkit_dpi_step(const aslkit_model *model, uint64_t *pc, uint64_t *bits, uint64_t *next_pc,
                         uint32_t *length, uint32_t *mode) {
    const aslkit_step_record *step = aslkit_effects(model);
    *pc = step->pc, *bits = step->bits, *next_pc = step->next_pc, *length = step->length, *mode = step->mode;
    return step->count;
}

int aslkit_dpi_effect(const aslkit_model *model, uint32_t number, const char **name, uint64_t *address,
                      uint64_t *value, uint32_t *size) {
    const aslkit_effect *effect = aslkit_effects(model)->effects + number;
    *name = effect->name, *address = effect->address, *value = effect->value, *size = effect->size;
    return effect->kind;
}

bool aslkit_dpi_read_byte(aslkit_model *model, uint64_t address, uint8_t *value) {
    return aslkit_read_memory(model, address, value, 1);
}

bool aslkit_dpi_write_byte(aslkit_model *model, uint64_t address, uint8_t value) {
    return aslkit_write_memory(model, address, &value, 1);
}
