/* Reads a static, little-endian ELF executable of 32 or 64 bits. */
#ifndef EXECUTABLE_H
#define EXECUTABLE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct {
    uint8_t *bytes; /* The whole file, which the caller frees. */
    size_t size, segment_count;
    uint64_t entry;
} Executable;

typedef struct {
    uint64_t address;
    const uint8_t *bytes;
    size_t size; /* Zero if it has nothing to load. */
} Segment;

/* NULL, or why it is refused. A negative `machine` admits any. */
const char *executable_read(Executable *file, const char *path, int machine);

Segment executable_segment(const Executable *file, size_t number);

/* A global takes precedence over a local of the same name. */
bool executable_symbol(const Executable *file, const char *name, uint64_t *value);

#endif
