/* Runs generated code on a stack of its own, as a coroutine of the program that embeds it.
 *
 * So recursion can go as deep as ASL allows, and the embedder is never called back: each request
 * is a plain return from `asl_resume`, after which it may take its time, or give up on the run.
 */
#define _GNU_SOURCE
#define _XOPEN_SOURCE 700
#define _DARWIN_C_SOURCE
#include "asl.h"

#include <gmp.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <ucontext.h>

#ifndef MAP_GROWSDOWN
#define MAP_GROWSDOWN 0
#endif

static const size_t STACK_BYTES = (size_t)1 << 30, STACK_MARGIN = (size_t)1 << 26;
static const u64 WORDS_BETWEEN_REQUESTS = 1 << 22;

typedef struct {
    Machine machine;
    ucontext_t embedder, own;
    const Library *library;
    Entry *entry;
    Request request;
    bool may_go_on;
    u64 words; /* Allocated since heavy work last brought on a request. */
} Coroutine;

static _Thread_local Coroutine *running;

bool asl_request(Machine *machine, Request request, Site *top, const void *operands, void *result) {
    Coroutine *coroutine = (Coroutine *)machine;
    coroutine->request = request;
    machine->top = top, machine->operands = operands, machine->result = result;
    swapcontext(&coroutine->own, &coroutine->embedder);
    return coroutine->may_go_on;
}

static void run(void) {
    Coroutine *coroutine = running;
    coroutine->request = coroutine->entry(coroutine->machine.sites) ? RETURNED : UNWOUND;
}

Request asl_resume(Machine *machine, bool may_go_on) {
    Coroutine *coroutine = (Coroutine *)machine;
    if (coroutine->request < SERVE) return coroutine->request;
    running = coroutine, coroutine->may_go_on = may_go_on;
    coroutine->library->enter();
    swapcontext(&coroutine->embedder, &coroutine->own);
    coroutine->library->leave();
    running = NULL;
    return coroutine->request;
}

/* The next `asl_resume` calls `entry`, which is in `library`. */
void asl_prepare(Machine *machine, const Library *library, Entry *entry) {
    Coroutine *coroutine = (Coroutine *)machine;
    drop(&machine->thrown);
    machine->exception = 0;
    coroutine->library = library, coroutine->entry = entry, coroutine->request = SERVE;
    getcontext(&coroutine->own);
    coroutine->own.uc_link = &coroutine->embedder;
    coroutine->own.uc_stack = (stack_t){.ss_sp = machine->sites, .ss_size = STACK_BYTES};
    makecontext(&coroutine->own, run, 0);
}

/* ---- Memory ---- */

static void *checked(void *memory) {
    if (memory) return memory;
    if (running) asl_request(&running->machine, EXHAUSTED, running->machine.sites, NULL, NULL);
    abort(); /* An exhausted run is never resumed. */
}

void *asl_allocate(size_t size) { return checked(malloc(size)); }

static void *reallocate(void *memory, size_t old_size, size_t size) {
    (void)old_size;
    return checked(realloc(memory, size));
}

/* One step on huge values can take as long as millions on small ones. */
void asl_charge(u64 words) {
    Coroutine *coroutine = running;
    if (!coroutine || (coroutine->words += words) < WORDS_BETWEEN_REQUESTS) return;
    coroutine->machine.reserve += coroutine->machine.fuel;
    coroutine->machine.fuel = coroutine->words = 0;
}

/* NULL if there is no room. The places of the calls lie at the far end of their stack. */
Machine *asl_new_machine(u64 call_depth) {
    mp_set_memory_functions(asl_allocate, reallocate, NULL);
    /* What grows down counts as stack, and so not against a limit on data. */
    int flags = MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE | MAP_GROWSDOWN;
    char *stack = mmap(NULL, STACK_BYTES, PROT_READ | PROT_WRITE, flags, -1, 0);
    Coroutine *coroutine = stack == MAP_FAILED ? NULL : calloc(1, sizeof *coroutine);
    if (!coroutine) return NULL;
    coroutine->machine.sites = (Site *)stack;
    coroutine->machine.deepest_site = (Site *)stack + call_depth;
    coroutine->machine.deepest_frame = stack + STACK_MARGIN;
    return &coroutine->machine;
}

void asl_free_machine(Machine *machine) {
    drop(&machine->thrown);
    munmap(machine->sites, STACK_BYTES);
    free(machine);
}

/* For an embedder that cannot use the header's own. */
void asl_retain(Word word) { retain(word); }
void asl_release(Word word) { release(word); }
i64 asl_count_objects(void) { return asl_live_objects; }
