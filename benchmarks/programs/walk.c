/* walk.asl, by hand. */
#include <inttypes.h>
#include <stdio.h>

static uint64_t tables[65536];

/* Gives the level of the fault, or -1. */
static int translate(uint64_t address, int is_write, uint64_t *physical) {
    uint64_t entry = 0;
    for (int level = 2; level >= 0; level--) {
        entry = tables[(entry >> 12 & 127) << 9 | (address >> (12 + 9 * level) & 511)];
        if (!(entry & 1) || (is_write && level == 0 && !(entry & 2))) return level;
    }
    *physical = (entry & 0xfffffffff000) | (address & 0xfff);
    return -1;
}

static uint64_t next(uint64_t x) { return x ^= x << 13, x ^= x >> 7, x ^ x << 17; }

int main(void) {
    uint64_t random = 88172645463325252, sum = 0, physical = 0;
    for (int i = 0; i < 65536; i++) {
        random = next(random);
        tables[i] = (random & ~(uint64_t)1) | (random >> 59 != 0);
    }
    for (long turn = 0; turn < TURNS; turn++) {
        random = next(random);
        int level = translate(random, !(random & 3), &physical);
        sum = level < 0 ? sum + physical : (sum ^ random) + level;
    }
    printf("0x%016" PRIx64 "\n", sum);
}
