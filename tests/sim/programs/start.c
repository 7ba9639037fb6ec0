/* What a program needs to run on a bare hart: a stack, and the host's console and exit. */

volatile unsigned long tohost, fromhost;
char stack[4096] __attribute__((aligned(16)));

int main(void);

void print(const char *text) {
    while (*text) {
        tohost = 0x0101ul << 48 | *text++;
        while (tohost) {}
    }
}

void start(void) {
    tohost = (unsigned long)main() << 1 | 1;
    for (;;) {}
}

asm(".globl _start\n_start: la sp, stack + 4096\nj start");
