/* The machine, for a process that says why it ends if generated code crashes. */
#include "machine.c"

#include <signal.h>
#include <unistd.h>

static struct sigaction earlier[NSIG];

static void on_crash(int number) {
    static const char message[] =
        "aslkit: error: native code crashed, which is a bug in aslkit or in the C compiler: "
        "use --backend python, or set ASLKIT_BACKEND=python\n";
    if (running && write(STDERR_FILENO, message, sizeof message - 1)) _exit(2);
    sigaction(number, &earlier[number], NULL);
    raise(number);
}

__attribute__((constructor)) static void watch_for_crashes(void) {
    const int numbers[] = {SIGSEGV, SIGBUS, SIGILL, SIGFPE, SIGABRT};
    const struct sigaction action = {.sa_handler = on_crash, .sa_flags = SA_ONSTACK};
    for (size_t i = 0; i < sizeof numbers / sizeof *numbers; i++)
        sigaction(numbers[i], &action, &earlier[numbers[i]]);
}
