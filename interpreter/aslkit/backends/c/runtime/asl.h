/* What generated code is written against: values, their fast paths, and the machine.
 *
 * Operands are borrowed and results are owned, unless a comment says otherwise.
 */
#ifndef ASL_H
#define ASL_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* Integers of a known range are held unsigned, so that arithmetic wraps and is never undefined.
 * They are cast where the sign matters. */
typedef uint64_t u64;
typedef int64_t i64;
typedef unsigned __int128 u128 __attribute__((aligned(8)));
typedef __int128 i128;

#ifdef __OPTIMIZE__
#define INLINE static inline __attribute__((always_inline, unused))
#define LIKELY(condition) __builtin_expect(!!(condition), 1)
#define UNLIKELY(condition) __builtin_expect(!!(condition), 0)
#else
#define INLINE static inline __attribute__((unused))
#define LIKELY(condition) (condition)
#define UNLIKELY(condition) (condition)
#endif
/* Cold to generated code. The run-time itself would be compiled for size. */
#ifndef COLD
#define COLD
#endif

/* ---- Objects ---- */

/* Twice a small integer, or one more than the address of an object. Zero is also the empty string,
 * and what a variable holds when it holds nothing. An integer that can be small always is. */
typedef u64 Word;

typedef enum { BIG, STRING, NODE } Kind;

typedef struct {
    u64 references;
    Kind kind;
} Object;

typedef struct {
    Object object;
    struct {
        int capacity, size;
        u64 *limbs;
    } number; /* An mpz_t, spelled out so that generated code needs no header of GMP's. */
} Big;

typedef struct {
    Object object;
    u64 length;
    char text[];
} String;

/* Part of an array, which is a tree of the shape that `aslkit.values.arrays` describes. */
typedef struct {
    Object object;
    u64 length;          /* Of the whole array. */
    uint32_t depth;      /* How many levels lie below. */
    uint32_t step;       /* How many bits of an index each of them takes. */
    uint32_t count;      /* Of its items. */
    uint32_t stride;     /* Words in an item. */
    const char *pattern; /* For each word of an item, 'w' if it is a Word. NULL if none is. */
    u64 items[];
} Node;

#define AS(Type, word) ((Type *)(uintptr_t)((word) - 1))
#define WORD(object) ((Word)(uintptr_t)(object) + 1)

void *asl_allocate(size_t size);
void asl_destroy(Object *object);
void asl_destroy_big(Big *big);
void asl_charge(u64 words);
extern _Thread_local i64 asl_live_objects;

INLINE bool is_small(Word word) { return !(word & 1); }

INLINE void retain(Word word) {
    if (!is_small(word)) AS(Object, word)->references++;
}

INLINE void release(Word word) {
    if (!is_small(word) && !--AS(Object, word)->references) asl_destroy(AS(Object, word));
}

INLINE void drop(Word *variable) {
    release(*variable);
    *variable = 0;
}

/* ---- Integers of a known range ---- */

#define MACHINE_ARITHMETIC(N)                                                                      \
    INLINE u##N shl##N(u##N value, u64 distance) { return distance < N ? value << distance : 0; }  \
    INLINE u##N shr##N(u##N value, u64 distance) { return distance < N ? value >> distance : 0; }  \
    INLINE u##N sar##N(i##N value, u64 distance) { return value >> (distance < N ? distance : N - 1); } \
    INLINE u##N div##N(i##N value, i##N divisor) { return value / divisor - (value % divisor < 0); } \
    INLINE u##N mod##N(i##N value, i##N divisor) {                                                 \
        i##N rest = value % divisor;                                                               \
        return rest < 0 ? rest + divisor : rest;                                                   \
    }                                                                                              \
    INLINE u##N insert##N(u##N vector, u64 low, u64 length, u##N bits) {                           \
        return (vector & ~shl##N(shl##N(1, length) - 1, low)) | shl##N(bits, low);                 \
    }

MACHINE_ARITHMETIC(64)
MACHINE_ARITHMETIC(128)

INLINE u64 bit_length64(u64 value) { return value ? 64 - __builtin_clzll(value) : 0; }
INLINE u64 bit_count64(u64 value) { return __builtin_popcountll(value); }

/* ---- Integers of any size ---- */

Word asl_add(Word left, Word right);
Word asl_sub(Word left, Word right);
Word asl_mul(Word left, Word right);
Word asl_div(Word left, Word right);
Word asl_mod(Word left, Word right);
Word asl_and(Word left, Word right);
Word asl_or(Word left, Word right);
Word asl_xor(Word left, Word right);
Word asl_shl(Word value, u64 distance);
Word asl_shr(Word value, u64 distance);
Word asl_pow(Word base, Word exponent);
int asl_compare(Word left, Word right);
u64 asl_bits64(Word value, u64 low);
u64 asl_bit_count(Word value);
Word asl_of_magnitude(u128 magnitude, bool is_negative);
Word asl_of_bytes(const void *magnitude, size_t size, bool is_negative); /* Lowest byte first. */
void asl_insert(Word *vector, u64 low, u64 length, Word bits);
void asl_insert64(Word *vector, u64 low, u64 length, u64 bits);

INLINE i64 untagged(Word small) { return (i64)small >> 1; }
INLINE Word word_of_u128(u128 n) { return n >> 62 ? asl_of_magnitude(n, false) : (Word)n << 1; }
INLINE Word word_of_i128(i128 n) {
    if (LIKELY(untagged((Word)n << 1) == n)) return (Word)n << 1;
    return asl_of_magnitude(n < 0 ? -(u128)n : (u128)n, n < 0);
}

#define OVERFLOWING(name, left_operand)                                                            \
    INLINE Word word_##name(Word left, Word right) {                                               \
        i64 result;                                                                                \
        if (LIKELY(is_small(left | right) &&                                                       \
                   !__builtin_##name##_overflow(left_operand, (i64)right, &result)))               \
            return result;                                                                         \
        return asl_##name(left, right);                                                            \
    }
#define CLOSED(name, small_result)                                                                 \
    INLINE Word word_##name(Word left, Word right) {                                               \
        return LIKELY(is_small(left | right)) ? (small_result) : asl_##name(left, right);          \
    }

OVERFLOWING(add, (i64)left)
OVERFLOWING(sub, (i64)left)
OVERFLOWING(mul, untagged(left))
CLOSED(div, div64(left, right) << 1)
CLOSED(mod, mod64(left, right))
CLOSED(and, left & right)
CLOSED(or, left | right)
CLOSED(xor, left ^ right)

INLINE Word word_pow(Word base, Word exponent) { return asl_pow(base, exponent); }

INLINE Word word_shl(Word value, u64 distance) {
    if (LIKELY(is_small(value) && distance < 64 && (i64)(value << distance) >> distance == (i64)value))
        return value << distance;
    return asl_shl(value, distance);
}

INLINE Word word_shr(Word value, u64 distance) {
    return LIKELY(is_small(value)) ? sar64(value, distance) & ~(u64)1 : asl_shr(value, distance);
}

#define RELATION(name, holds)                                                                      \
    INLINE bool word_##name(Word left, Word right) {                                               \
        if (LIKELY(is_small(left | right))) return (i64)left holds (i64)right;                     \
        return asl_compare(left, right) holds 0;                                                   \
    }

RELATION(eq, ==)
RELATION(ne, !=)
RELATION(lt, <)
RELATION(le, <=)
RELATION(gt, >)
RELATION(ge, >=)

/* The 64 bits from `low` on, of the two's complement. */
INLINE u64 word_bits64(Word value, u64 low) {
    if (is_small(value)) return sar64(untagged(value), low);
    const Big *big = AS(Big, value);
    if (UNLIKELY((i64)(low / 64) >= big->number.size - 1)) return asl_bits64(value, low);
    const u64 *limbs = big->number.limbs + low / 64;
    return limbs[0] >> low % 64 | limbs[1] << 1 << (63 - low % 64);
}

INLINE u128 word_bits128(Word value, u64 low) {
    return (u128)word_bits64(value, low + 64) << 64 | word_bits64(value, low);
}

INLINE u64 word_bit_length(Word value) {
    if (is_small(value)) return bit_length64((i64)value < 0 ? -untagged(value) : untagged(value));
    u64 top = __builtin_abs(AS(Big, value)->number.size) - 1;
    return 64 * top + bit_length64(AS(Big, value)->number.limbs[top]);
}

INLINE u64 word_bit_count(Word value) { return asl_bit_count(value); }

/* A distance too great for a small integer is as good as any other that no value reaches. */
INLINE u64 word_distance(Word value) { return is_small(value) ? value >> 1 : (u64)1 << 62; }

/* ---- Reals ---- */

typedef struct {
    Word f0, f1; /* Numerator and denominator, in lowest terms. */
} Real;

INLINE void retain_Real(const Real *real) { retain(real->f0), retain(real->f1); }
INLINE void drop_Real(Real *real) { drop(&real->f0), drop(&real->f1); }
INLINE void forget_Real(Real *real) { real->f0 = real->f1 = 0; }

INLINE u64 real_size(Real real) {
    u64 top = word_bit_length(real.f0), bottom = word_bit_length(real.f1);
    return top > bottom ? top : bottom;
}

Real asl_real_add(Real left, Real right);
Real asl_real_sub(Real left, Real right);
Real asl_real_mul(Real left, Real right);
Real asl_real_divide(Real left, Real right);
Real asl_real_pow(Real base, Word exponent);
int asl_real_compare(Real left, Real right);

/* ---- Strings ---- */

Word asl_string(const char *text, u64 length);
Word asl_join(u64 count, const Word *strings);
Word asl_text(Word integer);
Word asl_bits_text(Word bits, u64 width);
Word asl_real_text(Real real);
int asl_string_compare(Word left, Word right);

INLINE u64 characters(Word string) { return string ? AS(String, string)->length : 0; }

/* ---- Arrays ---- */

typedef void Converter(const void *from, void *to);

const char *asl_pattern(const char *pattern); /* A copy that outlives the code that asked. */
Word asl_node(u64 length, u64 depth, u64 step, u64 count, u64 stride, const char *pattern);
Word asl_filled(const void *element, u64 length, u64 stride, const char *pattern);
void asl_fill(Word *array, u64 first, u64 count, const void *element);
Word asl_converted(Word array, Converter *convert, u64 stride, const char *pattern);
COLD void asl_unshare(Word *node);

INLINE u64 child(u64 index, u64 level, u64 step) { return index >> level * step; }

INLINE const void *element(Word array, u64 index, u64 depth, u64 step, u64 size) {
    for (; depth; depth--) {
        array = AS(Node, array)->items[child(index, depth, step)];
        index &= ((u64)1 << depth * step) - 1;
    }
    return (const char *)AS(Node, array)->items + index * size;
}

/* Copies whatever is shared on the way to the element. */
INLINE void *writable_element(Word *array, u64 index, u64 depth, u64 step, u64 size) {
    for (;; depth--) {
        if (UNLIKELY(AS(Object, *array)->references > 1)) asl_unshare(array);
        if (!depth) return (char *)AS(Node, *array)->items + index * size;
        array = &AS(Node, *array)->items[child(index, depth, step)];
        index &= ((u64)1 << depth * step) - 1;
    }
}

/* The leaves of a global's tree that code has lately found. The way down is a chain of loads, where
 * this needs one. All are forgotten when the tree, or part of it, may be shared or replaced. */
enum { PAGES = 256 };

typedef struct {
    u64 number; /* From one. */
    char *items;
} Page;

typedef struct {
    Page readable[PAGES], writable[PAGES];
    uint8_t used[PAGES];
    uint32_t count;
} Pages;

COLD void asl_find_page(Pages *pages, Word *array, u64 position, u64 bits, bool is_written);

/* `position` joins the indices into nested arrays, which take `bits` in all. */
INLINE void *paged_element(Pages *pages, Word *array, u64 position, u64 bits, u64 step, u64 size,
                           bool is_written) {
    u64 number = (position >> step) + 1;
    Page *page = (is_written ? pages->writable : pages->readable) + number % PAGES;
    if (UNLIKELY(page->number != number)) asl_find_page(pages, array, position, bits, is_written);
    return page->items + position % ((u64)1 << step) * size;
}

INLINE void forget_pages(Pages *pages) {
    while (pages->count) {
        u64 place = pages->used[--pages->count];
        pages->readable[place].number = pages->writable[place].number = 0;
    }
}

/* ---- The machine ---- */

/* The address of a byte that stands for a place in the source. Each call keeps its place in one
 * cell of a stack of these, and gives the next cell to what it calls. */
typedef const char *Site;

/* A function gives false if it failed, or threw an exception. */
typedef bool Entry(Site *here);

/* The first three end a run. */
typedef enum { RETURNED, UNWOUND, EXHAUSTED, SERVE, REFUEL, TOO_DEEP } Request;

typedef struct {
    i64 fuel;
    i64 reserve;        /* Fuel that heavy work set aside, to bring on the next request early. */
    Site *sites, *top;  /* The stack of places, and its last cell at a request or a throw. */
    const void *operands;
    void *result;
    u64 exception;      /* Which exception is on its way, or zero. */
    Word thrown;        /* An array of one element: its value. */
    Site *deepest_site;
    char *deepest_frame;
} Machine;

/* Asks whoever runs the machine. False means that the run must unwind. */
bool asl_request(Machine *machine, Request request, Site *top, const void *operands, void *result);

/* Code that always leads to this is compiled for size, and kept out of the way. */
COLD __attribute__((noinline, unused))
static bool request_rarely(Machine *machine, Request request, Site *top, const void *operands) {
    return asl_request(machine, request, top, operands, NULL);
}

INLINE bool is_too_deep(const Machine *machine, const Site *here) {
    return here > machine->deepest_site || (char *)__builtin_frame_address(0) < machine->deepest_frame;
}

/* What a compiled library offers. Its loader fills the slots, with addresses. */
typedef struct {
    void **slots;
    void *const *exports;
    const char *sites;
    void (*open)(Machine *machine);
    void (*close)(void);
    /* A whole program keeps the globals in variables of its own, from `enter` until `leave`. */
    void (*enter)(void);
    void (*leave)(void);
} Library;

#endif
