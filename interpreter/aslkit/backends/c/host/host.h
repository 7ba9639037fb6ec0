/* Runs generated code without Python: any number of instances, each with its own globals.
 *
 * An instance may be used from any thread, but from one at a time.
 */
#ifndef HOST_H
#define HOST_H

#include "asl.h"

typedef struct Instance Instance;

/* Either may call `asl_call` again, on this instance or another. */
typedef struct {
    /* Stands in for the subprogram that `entries.h` gives this number. */
    u64 (*hook)(void *context, int hook, const u64 *arguments);
    void (*print)(void *context, const char *text, size_t length);
    void *context;
} Embedder;

/* Runs the initialisers. If one fails, `asl_error` says why. */
Instance *asl_create(Embedder embedder);
void asl_dispose(Instance *instance);

/* Calls the subprogram that `entries.h` gives this number. False if it failed. */
bool asl_call(Instance *instance, int entry, const u64 *arguments, u64 *result);

/* The latest failure, with the calls that it ended. Empty if there was none. */
const char *asl_error(const Instance *instance);

/* ---- What the generated file defines ---- */

typedef enum { DO_FAIL, DO_ARGUMENT, DO_RESULT, DO_HOOK, DO_PRINT, DO_DEBUG } Service;

typedef struct {
    Service service;
    uint32_t number;      /* Of the argument or the hook, or the length of `text`. */
    const char *text;     /* The cause of a failure, or what to print if no operand says. */
    const char *function; /* NULL if the site is in no ASL. */
    const char *file;
    uint32_t line;
} SiteFacts;

typedef struct {
    const Library *code;
    Machine **machine;
    const SiteFacts *sites;
    const char *const *globals; /* For each slot, the pattern of its words. NULL comes last. */
    u64 call_depth;
} Program;

extern const Program asl_program;

#endif
