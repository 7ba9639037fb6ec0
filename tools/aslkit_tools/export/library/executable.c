#include "executable.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

/* Where a field lies in its structure: in ELF32, and in ELF64. */
typedef struct {
    uint8_t offset32, size32, offset64, size64;
} Field;

static const Field
    E_TYPE = {16, 2, 16, 2}, E_MACHINE = {18, 2, 18, 2}, E_ENTRY = {24, 4, 24, 8},
    E_PHOFF = {28, 4, 32, 8}, E_PHENTSIZE = {42, 2, 54, 2}, E_PHNUM = {44, 2, 56, 2},
    E_SHOFF = {32, 4, 40, 8}, E_SHENTSIZE = {46, 2, 58, 2}, E_SHNUM = {48, 2, 60, 2},
    P_TYPE = {0, 4, 0, 4}, P_OFFSET = {4, 4, 8, 8}, P_PADDR = {12, 4, 24, 8}, P_FILESZ = {16, 4, 32, 8},
    SH_TYPE = {4, 4, 4, 4}, SH_OFFSET = {16, 4, 24, 8}, SH_SIZE = {20, 4, 32, 8}, SH_LINK = {24, 4, 40, 4},
    ST_NAME = {0, 4, 0, 4}, ST_VALUE = {4, 4, 8, 8}, ST_SHNDX = {14, 2, 6, 2};

enum { EI_CLASS = 4, EI_DATA, SMALLEST_HEADER = 52, ELFCLASS32 = 1, ELFCLASS64, ELFDATA2LSB = 1 };
enum { ET_EXEC = 2, ET_DYN, PT_LOAD = 1, PT_DYNAMIC, PT_INTERP, SHT_SYMTAB = 2 };

static bool is_wide(const Executable *file) { return file->bytes[EI_CLASS] == ELFCLASS64; }

static bool holds(const Executable *file, uint64_t offset, uint64_t size) {
    return !size || (offset <= file->size && size <= file->size - offset);
}

/* Zero if it lies outside the file. */
static uint64_t get(const Executable *file, uint64_t structure, Field field) {
    uint64_t offset = structure + (is_wide(file) ? field.offset64 : field.offset32), value = 0;
    size_t size = is_wide(file) ? field.size64 : field.size32;
    if (holds(file, offset, size))
        while (size--) value = value << 8 | file->bytes[offset + size];
    return value;
}

static uint64_t segment_header(const Executable *file, uint64_t number) {
    return get(file, 0, E_PHOFF) + number * get(file, 0, E_PHENTSIZE);
}

static uint64_t section_header(const Executable *file, uint64_t number) {
    return get(file, 0, E_SHOFF) + number * get(file, 0, E_SHENTSIZE);
}

static const char *read_whole(Executable *file, const char *path) {
    struct stat status;
    if (stat(path, &status)) return strerror(errno);
    if (!S_ISREG(status.st_mode)) return "it is not a regular file";
    FILE *stream = fopen(path, "rb");
    if (!stream) return strerror(errno);
    if ((file->bytes = malloc(status.st_size + 1))) file->size = fread(file->bytes, 1, status.st_size, stream);
    fclose(stream);
    return file->size == (size_t)status.st_size ? NULL : "it cannot be read";
}

const char *executable_read(Executable *file, const char *path, int machine) {
    static const char damaged[] = "it is a damaged ELF file";
    static const char dynamic[] = "it is dynamically linked or position-independent; link it with -static -no-pie";
    *file = (Executable){0};
    const char *refusal = read_whole(file, path);
    if (refusal) return refusal;
    if (file->size < 4 || memcmp(file->bytes, "\177ELF", 4)) return "it is not an ELF file";
    if (file->size < SMALLEST_HEADER || !(is_wide(file) || file->bytes[EI_CLASS] == ELFCLASS32)) return damaged;
    if (file->bytes[EI_DATA] != ELFDATA2LSB) return "it is big-endian";
    if (machine >= 0 && get(file, 0, E_MACHINE) != (uint64_t)machine) return "it is for another machine";
    if (get(file, 0, E_TYPE) == ET_DYN) return dynamic;
    if (get(file, 0, E_TYPE) != ET_EXEC) return "it is not an executable; link it first";
    file->entry = get(file, 0, E_ENTRY), file->segment_count = get(file, 0, E_PHNUM);
    if (!holds(file, segment_header(file, 0), file->segment_count * get(file, 0, E_PHENTSIZE)) ||
        !holds(file, section_header(file, 0), get(file, 0, E_SHNUM) * get(file, 0, E_SHENTSIZE)))
        return damaged;
    refusal = "it has nothing to load";
    for (size_t n = 0; n < file->segment_count; n++) {
        uint64_t header = segment_header(file, n), type = get(file, header, P_TYPE), size = get(file, header, P_FILESZ);
        if (type == PT_DYNAMIC || type == PT_INTERP) return dynamic;
        if (type == PT_LOAD && !holds(file, get(file, header, P_OFFSET), size)) return damaged;
        if (type == PT_LOAD && size) refusal = NULL;
    }
    return refusal;
}

Segment executable_segment(const Executable *file, size_t number) {
    uint64_t header = segment_header(file, number), size = get(file, header, P_FILESZ);
    if (get(file, header, P_TYPE) != PT_LOAD || !size) return (Segment){0};
    return (Segment){get(file, header, P_PADDR), file->bytes + get(file, header, P_OFFSET), size};
}

bool executable_symbol(const Executable *file, const char *name, uint64_t *value) {
    size_t length = strlen(name) + 1;
    for (uint64_t n = 0; file->bytes && n < get(file, 0, E_SHNUM); n++) {
        uint64_t header = section_header(file, n), stride = is_wide(file) ? 24 : 16;
        uint64_t first = get(file, header, SH_OFFSET), size = get(file, header, SH_SIZE);
        if (get(file, header, SH_TYPE) != SHT_SYMTAB || !holds(file, first, size)) continue;
        uint64_t names = get(file, section_header(file, get(file, header, SH_LINK)), SH_OFFSET);
        /* The globals are the last. */
        for (uint64_t count = size / stride; count--;) {
            uint64_t symbol = first + count * stride, text = names + get(file, symbol, ST_NAME);
            if (get(file, symbol, ST_SHNDX) && holds(file, text, length) && !memcmp(file->bytes + text, name, length)) {
                *value = get(file, symbol, ST_VALUE);
                return true;
            }
        }
    }
    return false;
}
