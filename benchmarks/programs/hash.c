/* hash.asl, by hand. */
#include <stdint.h>
#include <stdio.h>

int main(void) {
    uint32_t state[16] = {0};
    for (long turn = 1; turn <= TURNS; turn++) {
        for (int i = 0; i < 16; i++) {
            uint32_t b = state[(i + 5) % 16] ^ turn, c = state[(i + 11) % 16], sum = state[i] + b;
            state[i] = sum;
            state[(i + 11) % 16] = (((c ^ sum) >> 7 | (c ^ sum) << 25) + (sum >> 3)) ^ (~b & c);
        }
    }
    printf("0x%08x\n", state[0]);
}
