/* decoder.asl, by hand. */
#include <stdint.h>
#include <stdio.h>

static uint32_t registers[16], memory[4096], code[256];
static uint8_t pc;

static uint32_t ror(uint32_t x, int n) { return x >> n | x << (32 - n); }

static void execute(uint32_t word) {
    uint32_t *d = &registers[word >> 8 & 15], a = registers[word >> 12 & 15];
    uint32_t b = registers[word >> 16 & 15], immediate = (int32_t)word >> 20;
    pc++;
    switch (word & 7) {
    case 0: *d = a + b; break;
    case 1: *d = word & 8 ? a ^ immediate : a - b; break;
    case 2:
        if (word & 16) *d = ror(a, 7) + immediate;
        else *d = word & 8 ? (uint32_t)((int32_t)a >> (b & 31)) : a << (b & 31);
        break;
    case 3: *d = memory[(a + immediate) & 4095]; break;
    case 4: memory[(a + immediate) & 4095] = b; break;
    case 5: *d = ((uint64_t)a * b >> 16) + 1; break;
    case 6: if ((int32_t)a < (int32_t)b) pc += word >> 20 & 3; break;
    default: *d = a + immediate;
    }
}

int main(void) {
    uint32_t seed = 1;
    for (int i = 0; i < 256; i++) code[i] = ror(seed = seed * 1664525 + 1013904223, 13);
    for (long turn = 0; turn < TURNS; turn++) execute(code[pc]);
    printf("0x%08x\n", registers[1] ^ registers[2] ^ registers[3]);
}
