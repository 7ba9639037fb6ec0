/* Takes the place of `machine.c`. Code runs on the caller's stack, and a request is a plain call.
 *
 * The generated file has one set of slots, and its constants are counted without atomics. So one
 * instance runs at a time, under a lock that is let go whenever the embedder is called back.
 */
#include "host.h"

#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* How much of the caller's stack ASL may use, before its recursion counts as too deep. */
#ifndef ASL_STACK_BYTES
#define ASL_STACK_BYTES (4 << 20)
#endif

enum { INITIALISE, MOST_CALLS_SHOWN = 12 };

typedef struct {
    const u64 *arguments;
    u64 *result;
    Site *first;
} Call;

struct Instance {
    Machine machine;
    Embedder embedder;
    Call *call;
    Site *free_site; /* Where a call from within a callback starts. */
    u64 **globals;
    char error[4096];
};

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static Instance *selected;
static u64 instances;

static void enter(Instance *instance) {
    pthread_mutex_lock(&lock);
    if (selected == instance) return;
    if (selected) asl_program.code->leave();
    selected = instance;
    *asl_program.machine = &instance->machine;
    for (size_t n = 0; asl_program.globals[n]; n++) asl_program.code->slots[n] = instance->globals[n];
    asl_program.code->enter();
}

static void leave(void) { pthread_mutex_unlock(&lock); }

/* ---- Memory ---- */

/* As in GMP, there is no way back from a failed allocation. */
void *asl_allocate(size_t size) {
    void *memory = malloc(size);
    if (memory) return memory;
    fputs("the ASL model is out of memory\n", stderr);
    abort();
}

static void *zeros(size_t size) { return memset(asl_allocate(size), 0, size); }

void asl_charge(u64 words) { (void)words; }

/* ---- Failures ---- */

static const SiteFacts *facts_of(const Site *cell) {
    return asl_program.sites + (*cell - asl_program.code->sites);
}

static bool fail(Instance *instance, const Site *top, const char *cause) {
    char *text = instance->error;
    size_t room = sizeof instance->error, used = snprintf(text, room, "%s", cause);
    for (int n = 0; n < MOST_CALLS_SHOWN && n <= top - instance->call->first && used < room; n++) {
        const SiteFacts *site = facts_of(top - n);
        if (site->function)
            used += snprintf(text + used, room - used, "\n  in %s, %s:%u", site->function, site->file, site->line);
    }
    return false;
}

const char *asl_error(const Instance *instance) { return instance->error; }

/* ---- Requests ---- */

static void print(Instance *instance, const SiteFacts *site, const Word *string) {
    size_t length = site->text ? site->number : characters(*string);
    if (!length) return;
    const char *text = site->text ? site->text : AS(String, *string)->text;
    if (site->service == DO_DEBUG)
        fwrite(text, 1, length, stderr);
    else
        instance->embedder.print(instance->embedder.context, text, length);
}

static void call_back(Instance *instance, Site *top, const u64 *operands, u64 *result) {
    const SiteFacts *site = facts_of(top);
    Site *free_site = instance->free_site;
    instance->free_site = top + 1;
    leave();
    if (site->service == DO_HOOK) {
        u64 answer = instance->embedder.hook(instance->embedder.context, site->number, operands);
        if (result) *result = answer;
    } else {
        print(instance, site, operands);
    }
    enter(instance);
    instance->free_site = free_site;
}

bool asl_request(Machine *machine, Request request, Site *top, const void *operands, void *result) {
    Instance *instance = (Instance *)machine;
    const SiteFacts *site = facts_of(top);
    if (request == TOO_DEEP) return fail(instance, top, "calls are nested too deeply");
    if (request == REFUEL)
        machine->fuel = INT64_MAX;
    else if (site->service == DO_FAIL)
        return fail(instance, top, site->text);
    else if (site->service == DO_ARGUMENT)
        *(u64 *)result = instance->call->arguments[site->number];
    else if (site->service == DO_RESULT)
        *instance->call->result = *(const u64 *)operands;
    else
        call_back(instance, top, operands, result);
    return true;
}

/* ---- Instances ---- */

bool asl_call(Instance *instance, int entry, const u64 *arguments, u64 *result) {
    Machine *machine = &instance->machine;
    u64 unwanted;
    Call call = {arguments, result ? result : &unwanted, instance->free_site}, *outer = instance->call;
    if (!outer) machine->deepest_frame = (char *)((uintptr_t)&call - ASL_STACK_BYTES);
    enter(instance);
    instance->call = &call;
    bool returned = ((Entry *)asl_program.code->exports[entry])(call.first);
    if (machine->exception) fail(instance, machine->top, facts_of(machine->top)->text);
    machine->exception = 0;
    drop(&machine->thrown);
    instance->call = outer;
    leave();
    return returned;
}

Instance *asl_create(Embedder embedder) {
    Instance *instance = zeros(sizeof *instance);
    size_t count = 0;
    while (asl_program.globals[count]) count++;
    instance->embedder = embedder;
    instance->globals = zeros((count + 1) * sizeof(u64 *));
    for (size_t n = 0; n < count; n++) instance->globals[n] = zeros(strlen(asl_program.globals[n]) * sizeof(u64));
    /* Only a function that can recurse checks the depth, so there is room for others beyond it. */
    instance->free_site = instance->machine.sites = asl_allocate(2 * asl_program.call_depth * sizeof(Site));
    instance->machine.deepest_site = instance->machine.sites + asl_program.call_depth;
    enter(instance);
    if (!instances++) asl_program.code->open(&instance->machine);
    leave();
    asl_call(instance, INITIALISE, NULL, NULL);
    return instance;
}

void asl_dispose(Instance *instance) {
    enter(instance);
    asl_program.code->leave();
    for (size_t n = 0; asl_program.globals[n]; n++) {
        for (size_t word = 0; asl_program.globals[n][word]; word++)
            if (asl_program.globals[n][word] == 'w') release(instance->globals[n][word]);
        free(instance->globals[n]);
    }
    if (!--instances) asl_program.code->close();
    selected = NULL;
    leave();
    free(instance->globals);
    free(instance->machine.sites);
    free(instance);
}
