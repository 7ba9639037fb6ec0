/* A machine that `aslkit export` made from its ASL specification.
 *
 * Models are independent of each other. Each may be used from any thread, but from one at a time.
 * A function that gives false has left the cause in `aslkit_error`.
 */
#ifndef ASLKIT_H
#define ASLKIT_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define ASLKIT_INTERFACE_VERSION 1

#ifdef __cplusplus
extern "C" {
#endif
#pragma GCC visibility push(default)

typedef struct aslkit_model aslkit_model;

/* ---- Starting ---- */

/* A model that has been reset. If that failed, so does everything else. */
aslkit_model *aslkit_create(void);
void aslkit_destroy(aslkit_model *model);

/* Goes back to the initial state, with empty memory and no stops. Callbacks stay. */
bool aslkit_reset(aslkit_model *model);

/* Resets, loads a static ELF executable, and sets the program counter to its entry. */
bool aslkit_load(aslkit_model *model, const char *path);

/* Of the loaded executable. */
bool aslkit_symbol(aslkit_model *model, const char *name, uint64_t *address);

/* The latest failure or fault, in words. */
const char *aslkit_error(const aslkit_model *model);

/* ---- Running ---- */

typedef enum {
    ASLKIT_RUNNING,
    ASLKIT_EXITED,
    ASLKIT_STOPPED, /* It has arrived at a stop, and may go on. */
    ASLKIT_FAULTED,
    ASLKIT_FAILED /* The specification's own ASL failed. */
} aslkit_status;

typedef enum {
    ASLKIT_REGISTER, /* `value` was written to the register `name`, whose index is `address`. */
    ASLKIT_READ,     /* `value` was read from the `size` bytes at `address`. */
    ASLKIT_WRITE,    /* Likewise, written. */
    ASLKIT_TRAP,     /* `address` is its cause. */
    ASLKIT_TILE      /* The tile whose index is `address` was written. */
} aslkit_effect_kind;

typedef struct {
    aslkit_effect_kind kind;
    const char *name;
    uint64_t address, value;
    uint32_t size;
} aslkit_effect;

/* An instruction, or a trap that was taken in its place. */
typedef struct {
    uint64_t pc, bits, next_pc;
    uint32_t length; /* In bytes. Zero if no step was finished. */
    uint32_t mode;
    uint32_t count;
    const aslkit_effect *effects; /* In order of events. */
} aslkit_step_record;

/* Takes one step, unless the run has ended. */
aslkit_status aslkit_step(aslkit_model *model);

/* What the latest `aslkit_step` did. It lasts until the model next runs, or is reset. */
const aslkit_step_record *aslkit_effects(const aslkit_model *model);

/* Takes steps until the run ends or stops, or `most` have been taken. It keeps no effects. */
aslkit_status aslkit_run(aslkit_model *model, uint64_t most);

/* There can be 256. */
bool aslkit_stop_at(aslkit_model *model, uint64_t address);

uint64_t aslkit_steps(const aslkit_model *model);
int64_t aslkit_exit_code(const aslkit_model *model);

/* ---- State ---- */

/* A name is one of the machine's, such as "a0" or "x10", or else "pc". */
bool aslkit_read_register(aslkit_model *model, const char *name, uint64_t *value);
bool aslkit_write_register(aslkit_model *model, const char *name, uint64_t value);

/* These call no callback. */
bool aslkit_read_memory(aslkit_model *model, uint64_t address, void *bytes, size_t size);
bool aslkit_write_memory(aslkit_model *model, uint64_t address, const void *bytes, size_t size);

/* ---- Callbacks ---- */

/* A callback may use other models freely, and the state of its own. An access is of 1 to 8 bytes,
 * and also reaches the model's memory: `held` is what that holds, and gives way to the result. */
typedef uint64_t aslkit_reader(void *context, uint64_t address, uint32_t size, uint64_t held);
typedef void aslkit_writer(void *context, uint64_t address, uint32_t size, uint64_t value);
typedef void aslkit_printer(void *context, char byte);

/* For each load and store that touches a byte from `first` to `last`. Either may be NULL. */
bool aslkit_on_memory(aslkit_model *model, uint64_t first, uint64_t last, aslkit_reader *read,
                      aslkit_writer *write, void *context);

/* For what the program prints. With NULL, as at first, that goes to stdout. */
void aslkit_on_console(aslkit_model *model, aslkit_printer *print, void *context);

#pragma GCC visibility pop
#ifdef __cplusplus
}
#endif
#endif
