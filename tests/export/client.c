/* Uses the exported aslkit:riscv as a testbench would. Its argument is `device.s`, assembled. */
#include "aslkit.h"

#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define CHECK(condition) ((condition) ? (void)0 : (printf("line %d: %s\n", __LINE__, #condition), exit(1)))

enum { DEVICE = 0x10000000 };

typedef struct {
    aslkit_model *model;
    uint64_t answer, written;
    char console[8];
} Bench;

static const char *path;

static uint64_t read_device(void *context, uint64_t address, uint32_t size, uint64_t held) {
    Bench *bench = context;
    uint64_t base;
    CHECK(address == DEVICE && size == 4 && held == 0);
    CHECK(aslkit_read_register(bench->model, "s0", &base) && base == DEVICE);
    CHECK(aslkit_step(bench->model) == ASLKIT_FAILED && !aslkit_reset(bench->model));
    return bench->answer;
}

static void write_device(void *context, uint64_t address, uint32_t size, uint64_t value) {
    CHECK(address == DEVICE + 8 && size == 8);
    ((Bench *)context)->written = value;
}

static void print(void *context, char byte) { strncat(((Bench *)context)->console, (char[]){byte, 0}, 2); }

static void start(Bench *bench, uint64_t answer) {
    *bench = (Bench){.model = aslkit_create(), .answer = answer};
    CHECK(aslkit_on_memory(bench->model, DEVICE, DEVICE + 15, read_device, write_device, bench));
    aslkit_on_console(bench->model, print, bench);
    CHECK(aslkit_load(bench->model, path));
}

static void *finish(void *context) {
    Bench *bench = context;
    CHECK(aslkit_run(bench->model, UINT64_MAX) == ASLKIT_EXITED);
    CHECK(aslkit_exit_code(bench->model) == 3 && !strcmp(bench->console, "!"));
    CHECK(bench->written == bench->answer * (bench->answer + 1) / 2);
    CHECK(aslkit_step(bench->model) == ASLKIT_EXITED && !aslkit_effects(bench->model)->length);
    aslkit_destroy(bench->model);
    return NULL;
}

static void a_step_gives_its_effects(void) {
    Bench bench;
    start(&bench, 7);
    CHECK(aslkit_run(bench.model, 1) == ASLKIT_RUNNING && aslkit_step(bench.model) == ASLKIT_RUNNING);
    const aslkit_step_record *step = aslkit_effects(bench.model);
    CHECK(step->pc == 0x104 && step->next_pc == 0x108 && step->bits == 0x00042503);
    CHECK(step->length == 4 && step->mode == 3 && step->count == 2 && aslkit_steps(bench.model) == 2);
    const aslkit_effect *load = step->effects, *write = load + 1;
    CHECK(load->kind == ASLKIT_READ && load->address == DEVICE && load->size == 4 && load->value == 7);
    CHECK(write->kind == ASLKIT_REGISTER && !strcmp(write->name, "a0") && write->address == 10 && write->value == 7);
    finish(&bench);
}

static void a_run_stops_and_goes_on(void) {
    Bench bench;
    uint64_t done, value;
    start(&bench, 4);
    CHECK(aslkit_symbol(bench.model, "done", &done) && aslkit_stop_at(bench.model, done));
    CHECK(aslkit_run(bench.model, 1000) == ASLKIT_STOPPED);
    CHECK(aslkit_read_register(bench.model, "pc", &value) && value == done);
    CHECK(aslkit_read_register(bench.model, "x11", &value) && value == 10);
    finish(&bench);
}

static void models_run_side_by_side(void) {
    Bench benches[3];
    pthread_t threads[3];
    for (int n = 0; n < 3; n++) start(benches + n, 20000 + n);
    for (int n = 0; n < 30; n++) CHECK(aslkit_step(benches[n % 3].model) == ASLKIT_RUNNING);
    for (int n = 0; n < 3; n++) pthread_create(threads + n, NULL, finish, benches + n);
    for (int n = 0; n < 3; n++) pthread_join(threads[n], NULL);
}

static void raw_bytes_run_until_a_fault(void) {
    aslkit_model *model = aslkit_create();
    uint64_t value, far = (uint64_t)1 << 60;
    uint8_t addi[] = {0x13, 0x05, 0x45, 0x00}, byte;
    CHECK(aslkit_write_memory(model, far, addi, 4) && aslkit_write_register(model, "pc", far));
    CHECK(aslkit_write_register(model, "a0", 38) && aslkit_step(model) == ASLKIT_RUNNING);
    CHECK(aslkit_read_register(model, "a0", &value) && value == 42);
    CHECK(aslkit_step(model) == ASLKIT_FAULTED && strstr(aslkit_error(model), "illegal instruction"));
    CHECK(aslkit_effects(model)->effects[0].kind == ASLKIT_TRAP);
    CHECK(!aslkit_read_register(model, "a9", &value) && strstr(aslkit_error(model), "`a9`"));
    CHECK(!aslkit_write_memory(model, UINT64_MAX, addi, 2));
    CHECK(aslkit_reset(model) && aslkit_read_memory(model, far, &byte, 1) && !byte && !aslkit_steps(model));
    aslkit_destroy(model);
}

/* Further arguments are files to refuse. */
int main(int count, char **words) {
    path = words[1];
    a_step_gives_its_effects();
    a_run_stops_and_goes_on();
    models_run_side_by_side();
    raw_bytes_run_until_a_fault();
    aslkit_model *model = aslkit_create();
    for (int n = 2; n < count; n++) {
        CHECK(!aslkit_load(model, words[n]));
        puts(aslkit_error(model));
    }
    aslkit_destroy(model);
}
