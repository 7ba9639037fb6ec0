/* Adds up the squares of 1 to 10, and exits with STATUS. */

void print(const char *text);

unsigned squares[10];
unsigned total;
asm(".globl begin_signature, end_signature\n"
    ".set begin_signature, squares\n.set end_signature, squares + 40");

void add(unsigned number) {
    squares[number - 1] = number * number;
    total += squares[number - 1];
}

int main(void) {
    for (unsigned number = 1; number <= 10; number++) add(number);
    print(total == 385 ? "right\n" : "wrong\n");
    return STATUS;
}
