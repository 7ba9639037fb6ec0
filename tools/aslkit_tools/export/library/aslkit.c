/* The library's interface, on the entries and hooks of the simulator's driver. */
#include "aslkit.h"

#include "entries.h"
#include "executable.h"
#include "host.h"

#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* An entry that wants the address of a symbol, if the program has it. */
typedef struct {
    const char *name;
    int entry;
} Symbol;

typedef struct {
    const char *name, *numbered_name;
    u64 file, index;
    int get, set; /* Entries. Zero is none. */
} Register;

#include "machine.h"

/* The kinds of the driver's records. */
enum { SIM_STEP, SIM_REGISTER, SIM_READ, SIM_WRITE, SIM_TRAP, SIM_TILE, SIM_OUTPUT };

static const u64 ALL_ONES = UINT64_MAX >> (64 - MACHINE_BITS), LONGEST_RUN = (u64)1 << 60;

struct aslkit_model {
    Instance *instance;
    Executable program;
    aslkit_status status;
    u64 steps, exit_code;
    bool is_running, wants_reason;

    aslkit_step_record step;
    aslkit_effect *effects;
    size_t capacity;

    struct {
        u64 first, last;
        aslkit_reader *read;
        aslkit_writer *write;
        void *context;
    } memory;
    aslkit_printer *print;
    void *print_context;
    char error[4096];
};

__attribute__((format(printf, 2, 3))) static bool fail(aslkit_model *model, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(model->error, sizeof model->error, format, arguments);
    va_end(arguments);
    return false;
}

const char *aslkit_error(const aslkit_model *model) { return model->error; }

static bool call(aslkit_model *model, int entry, const u64 *arguments, u64 *result) {
    if (!model->instance) return false;
    return asl_call(model->instance, entry, arguments, result) || fail(model, "%s", asl_error(model->instance));
}

static bool fits(aslkit_model *model, u64 value) {
    return !(value & ~ALL_ONES) || fail(model, "%#" PRIx64 " does not fit the machine's %d bits", value, MACHINE_BITS);
}

static bool is_idle(aslkit_model *model) {
    return !model->is_running || fail(model, "a callback cannot run or reset its own model");
}

/* ---- What the ASL reports ---- */

static void add_effect(aslkit_model *model, aslkit_effect effect) {
    if (model->step.count == model->capacity) {
        aslkit_effect *more = asl_allocate((model->capacity = 2 * model->capacity + 16) * sizeof *more);
        if (model->effects) memcpy(more, model->effects, model->step.count * sizeof *more);
        free(model->effects);
        model->effects = more;
    }
    model->effects[model->step.count++] = effect;
    model->step.effects = model->effects;
}

static const char *register_name(u64 file, u64 index) {
    const Register *each = registers;
    while (each->name && (each->file != file || each->index != index)) each++;
    return each->name ? each->name : "";
}

static void on_record(aslkit_model *model, u64 kind, u64 first, u64 second, u64 third) {
    switch (kind & 0xff) {
    case SIM_STEP:
        model->step.length = kind >> 8 & 0xff, model->step.mode = kind >> 16;
        model->step.pc = first, model->step.bits = second, model->step.next_pc = third;
        break;
    case SIM_REGISTER:
        add_effect(model, (aslkit_effect){ASLKIT_REGISTER, register_name(first, second), second, third, 0});
        break;
    case SIM_READ: add_effect(model, (aslkit_effect){ASLKIT_READ, "", first, third, second}); break;
    case SIM_WRITE: add_effect(model, (aslkit_effect){ASLKIT_WRITE, "", first, third, second}); break;
    case SIM_TRAP: add_effect(model, (aslkit_effect){ASLKIT_TRAP, "", first, second, 0}); break;
    case SIM_TILE: add_effect(model, (aslkit_effect){ASLKIT_TILE, "", first, 0, 0}); break;
    case SIM_OUTPUT:
        if (model->print)
            model->print(model->print_context, (char)first);
        else
            putchar((unsigned char)first);
    }
}

static u64 on_hook(void *context, int hook, const u64 *given) {
    aslkit_model *model = context;
    switch (hook) {
    case ON_READ:
        return model->memory.read ? model->memory.read(model->memory.context, given[0], given[1], given[2]) : given[2];
    case ON_WRITE:
        if (model->memory.write) model->memory.write(model->memory.context, given[0], given[1], given[2]);
        break;
    case ON_RECORD: on_record(model, given[0], given[1], given[2], given[3]); break;
    case ON_PROGRESS: /* The driver's endings are in the order of the statuses. */
        model->status = (aslkit_status)given[0], model->steps = given[1], model->exit_code = given[2];
    }
    return 0;
}

static void on_print(void *context, const char *text, size_t length) {
    aslkit_model *model = context;
    if (model->wants_reason)
        fail(model, "%.*s", (int)length, text);
    else
        fwrite(text, 1, length, stderr);
}

/* ---- Callbacks ---- */

static bool offer_accesses(aslkit_model *model) {
    bool has_any = model->memory.read || model->memory.write;
    return call(model, SET_DEVICES, (u64[]){has_any, model->memory.first, model->memory.last}, NULL);
}

bool aslkit_on_memory(aslkit_model *model, uint64_t first, uint64_t last, aslkit_reader *read,
                      aslkit_writer *write, void *context) {
    model->memory.first = first, model->memory.last = last;
    model->memory.read = read, model->memory.write = write, model->memory.context = context;
    return offer_accesses(model);
}

void aslkit_on_console(aslkit_model *model, aslkit_printer *print, void *context) {
    model->print = print, model->print_context = context;
}

/* ---- Starting ---- */

static void clear(aslkit_model *model) {
    if (model->instance) asl_dispose(model->instance);
    free(model->program.bytes);
    model->instance = NULL, model->program = (Executable){0}, model->step = (aslkit_step_record){0};
    model->status = ASLKIT_FAILED, model->steps = model->exit_code = 0, model->error[0] = '\0';
}

aslkit_model *aslkit_create(void) {
    aslkit_model *model = memset(asl_allocate(sizeof *model), 0, sizeof *model);
    aslkit_reset(model);
    return model;
}

void aslkit_destroy(aslkit_model *model) {
    if (!model) return;
    clear(model);
    free(model->effects);
    free(model);
}

bool aslkit_reset(aslkit_model *model) {
    if (!is_idle(model)) return false;
    clear(model);
    Instance *instance = asl_create((Embedder){on_hook, on_print, model});
    if (*asl_error(instance) || !asl_call(instance, RESET, NULL, NULL)) {
        fail(model, "%s", asl_error(instance));
        asl_dispose(instance);
        return false;
    }
    model->instance = instance, model->status = ASLKIT_RUNNING;
    return offer_accesses(model);
}

bool aslkit_load(aslkit_model *model, const char *path) {
    Executable program;
    const char *refusal = executable_read(&program, path, ELF_MACHINE);
    if (refusal ? !fail(model, "%s: %s", path, refusal) : !aslkit_reset(model)) {
        free(program.bytes);
        return false;
    }
    model->program = program;
    for (size_t n = 0; n < program.segment_count; n++) {
        Segment segment = executable_segment(&program, n);
        if (!aslkit_write_memory(model, segment.address, segment.bytes, segment.size)) return false;
    }
    if (!aslkit_write_register(model, "pc", program.entry)) return false;
    for (const Symbol *each = symbols; each->name; each++) {
        u64 address;
        if (executable_symbol(&program, each->name, &address) && !call(model, each->entry, &address, NULL)) return false;
    }
    return true;
}

bool aslkit_symbol(aslkit_model *model, const char *name, uint64_t *address) {
    return executable_symbol(&model->program, name, address) || fail(model, "the program has no symbol `%s`", name);
}

/* ---- Running ---- */

static aslkit_status advance(aslkit_model *model, u64 most, bool lists) {
    if (!is_idle(model)) return ASLKIT_FAILED;
    model->step = (aslkit_step_record){0};
    if (model->status == ASLKIT_FAILED) return ASLKIT_FAILED;
    model->is_running = true;
    bool returned = call(model, RUN, (u64[]){most, lists}, NULL);
    call(model, REPORT, (u64[]){lists}, NULL);
    model->is_running = false;
    if (!returned) model->status = ASLKIT_FAILED;
    if (model->status == ASLKIT_FAULTED) {
        model->wants_reason = true;
        call(model, PRINT_REASON, NULL, NULL);
        model->wants_reason = false;
    }
    return model->status;
}

aslkit_status aslkit_step(aslkit_model *model) { return advance(model, 1, true); }

aslkit_status aslkit_run(aslkit_model *model, uint64_t most) {
    u64 last = model->steps + (most < LONGEST_RUN ? most : LONGEST_RUN);
    aslkit_status status;
    do status = advance(model, last - model->steps, false);
    while (status == ASLKIT_RUNNING && model->steps != last);
    return status;
}

bool aslkit_stop_at(aslkit_model *model, uint64_t address) { return call(model, ADD_STOP, &address, NULL); }

const aslkit_step_record *aslkit_effects(const aslkit_model *model) { return &model->step; }
uint64_t aslkit_steps(const aslkit_model *model) { return model->steps; }
int64_t aslkit_exit_code(const aslkit_model *model) { return (int64_t)model->exit_code; }

/* ---- State ---- */

static const Register *register_named(aslkit_model *model, const char *name) {
    for (const Register *each = registers; each->name; each++)
        if (!strcmp(name, each->name)) return each;
    for (const Register *each = registers; each->name; each++)
        if (!strcmp(name, each->numbered_name)) return each;
    fail(model, "there is no register `%s`", name);
    return NULL;
}

bool aslkit_read_register(aslkit_model *model, const char *name, uint64_t *value) {
    if (!strcmp(name, "pc")) return call(model, GET_PC, NULL, value);
    const Register *found = register_named(model, name);
    return found && call(model, found->get, &found->index, value);
}

bool aslkit_write_register(aslkit_model *model, const char *name, uint64_t value) {
    if (!fits(model, value)) return false;
    if (!strcmp(name, "pc")) return call(model, SET_PC, &value, NULL);
    const Register *found = register_named(model, name);
    if (found && !found->set) return fail(model, "the machine gives no way to write `%s`", name);
    return found && call(model, found->set, (u64[]){found->index, value}, NULL);
}

static bool is_addressable(aslkit_model *model, u64 address, size_t size) {
    if (!size || (address <= ALL_ONES && size - 1 <= ALL_ONES - address)) return true;
    return fail(model, "%zu bytes at %#" PRIx64 " do not fit the address space", size, address);
}

bool aslkit_read_memory(aslkit_model *model, uint64_t address, void *bytes, size_t size) {
    if (!is_addressable(model, address, size)) return false;
    for (size_t n = 0; n < size; n++) {
        u64 byte;
        if (!call(model, READ_BYTE, (u64[]){address + n}, &byte)) return false;
        ((uint8_t *)bytes)[n] = byte;
    }
    return true;
}

bool aslkit_write_memory(aslkit_model *model, uint64_t address, const void *bytes, size_t size) {
    if (!is_addressable(model, address, size)) return false;
    for (size_t n = 0; n < size; n++)
        if (!call(model, WRITE_BYTE, (u64[]){address + n, ((const uint8_t *)bytes)[n]}, NULL)) return false;
    return true;
}
