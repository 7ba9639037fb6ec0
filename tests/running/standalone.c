/* Each argument is a call: an instance (a or b), an entry's number, and its one argument. */
#include "entries.h"
#include "host.h"

#include <stdio.h>

static Instance *instances[2];

static void print(void *context, const char *text, size_t length) {
    (void)context;
    fwrite(text, 1, length, stdout);
}

/* Enters the other instance, and then this one again, in the middle of a call. */
static u64 hook(void *context, int number, const u64 *arguments) {
    Instance **own = context;
    u64 other = 0, again = 0;
    asl_call(instances[own == instances], ADD, arguments, &other);
    asl_call(*own, ADD, arguments, &again);
    return number == OUTSIDE ? 100 * other + again : 0;
}

int main(int count, char **words) {
    for (int n = 0; n < 2; n++) instances[n] = asl_create((Embedder){hook, print, instances + n});
    for (int n = 1; n < count; n++) {
        char name;
        int entry;
        unsigned long long argument;
        u64 result = 0;
        sscanf(words[n], "%c %d %llu", &name, &entry, &argument);
        Instance *instance = instances[name - 'a'];
        if (asl_call(instance, entry, &(u64){argument}, &result))
            printf("= %lld\n", (long long)result);
        else
            puts(asl_error(instance));
    }
    for (int n = 0; n < 2; n++) asl_dispose(instances[n]);
    return asl_live_objects != 0;
}
