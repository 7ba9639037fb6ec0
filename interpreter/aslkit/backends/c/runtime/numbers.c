/* Integers that are not small, and reals. */
#include "asl.h"

#include <gmp.h>
#include <stdlib.h>
#include <string.h>

_Static_assert(sizeof(mpz_t) == sizeof(((Big *)0)->number) && GMP_LIMB_BITS == 64, "see `Big`");

enum { POOL_SIZE = 64, POOLED_LIMBS = 1 << 14 };

/* Freed numbers keep their limbs here, so arithmetic seldom allocates. */
static _Thread_local struct {
    int count;
    Big *bigs[POOL_SIZE];
} pool;

typedef struct {
    mpz_t number;
    mp_limb_t limb;
} View;

static const Word ONE = 2;

static inline mpz_ptr number_of(Big *big) { return (mpz_ptr)(void *)&big->number; }

static inline mpz_srcptr view(Word word, View *room) {
    if (!is_small(word)) return number_of(AS(Big, word));
    i64 value = untagged(word);
    room->limb = value < 0 ? -value : value;
    room->number[0] = (__mpz_struct){0, (value > 0) - (value < 0), &room->limb};
    return room->number;
}

#define VIEW(word) view(word, &(View){0})

static inline Big *new_big(void) {
    Big *big = pool.count ? pool.bigs[--pool.count] : NULL;
    if (!big) mpz_init(number_of(big = asl_allocate(sizeof *big)));
    big->object = (Object){1, BIG};
    asl_live_objects++;
    return big;
}

void asl_destroy_big(Big *big) {
    asl_live_objects--;
    if (pool.count < POOL_SIZE && big->number.capacity <= POOLED_LIMBS) {
        pool.bigs[pool.count++] = big;
    } else {
        mpz_clear(number_of(big));
        free(big);
    }
}

static inline bool fits_small(const Big *big) {
    int size = big->number.size;
    return !size || (abs(size) == 1 && big->number.limbs[0] - (size < 0) < (u64)1 << 62);
}

static inline Word finished(Big *big) {
    if (UNLIKELY(abs(big->number.size) > 256)) asl_charge(abs(big->number.size));
    if (!fits_small(big)) return WORD(big);
    Word small = big->number.size ? big->number.limbs[0] * big->number.size << 1 : 0;
    asl_destroy_big(big);
    return small;
}

#define COMPUTED(operation, ...)                                                                   \
    ({                                                                                             \
        Big *result = new_big();                                                                   \
        operation(number_of(result), __VA_ARGS__);                                                 \
        finished(result);                                                                          \
    })
#define BINARY(name, operation)                                                                    \
    Word asl_##name(Word left, Word right) { return COMPUTED(operation, VIEW(left), VIEW(right)); }

BINARY(add, mpz_add)
BINARY(sub, mpz_sub)
BINARY(mul, mpz_mul)
/* Rounding towards zero is quicker, and the same where nothing is negative. */
BINARY(div, (mpz_sgn(VIEW(left)) < 0 ? mpz_fdiv_q : mpz_tdiv_q))
BINARY(mod, (mpz_sgn(VIEW(left)) < 0 ? mpz_fdiv_r : mpz_tdiv_r))
BINARY(and, mpz_and)
BINARY(or, mpz_ior)
BINARY(xor, mpz_xor)

Word asl_shl(Word value, u64 distance) { return value ? COMPUTED(mpz_mul_2exp, VIEW(value), distance) : 0; }
Word asl_shr(Word value, u64 distance) { return COMPUTED(mpz_fdiv_q_2exp, VIEW(value), distance); }
int asl_compare(Word left, Word right) { return mpz_cmp(VIEW(left), VIEW(right)); }
u64 asl_bit_count(Word value) { return mpz_popcount(VIEW(value)); }

Word asl_pow(Word base, Word exponent) {
    /* Only 0, 1 and -1 may have a huge exponent, and then only its parity matters. */
    u64 count = is_small(exponent) ? exponent >> 1 : 2 + (word_bits64(exponent, 0) & 1);
    if (base == 2 * ONE) return word_shl(ONE, count);
    return COMPUTED(mpz_pow_ui, VIEW(base), count);
}

Word asl_of_bytes(const void *magnitude, size_t size, bool is_negative) {
    Big *big = new_big();
    mpz_import(number_of(big), size, -1, 1, 0, 0, magnitude);
    if (is_negative) big->number.size = -big->number.size;
    return finished(big);
}

Word asl_of_magnitude(u128 magnitude, bool is_negative) {
    Big *big = new_big();
    mp_limb_t *limbs = mpz_limbs_write(number_of(big), 2);
    limbs[0] = magnitude, limbs[1] = magnitude >> 64;
    big->number.size = (limbs[1] ? 2 : !!limbs[0]) * (is_negative ? -1 : 1);
    return finished(big);
}

/* ---- Bits ---- */

/* Of the two's complement. */
static inline u64 limb_of(const Big *big, u64 position) {
    u64 limb = position < (u64)abs(big->number.size) ? big->number.limbs[position] : 0;
    if (big->number.size > 0) return limb;
    return position <= mpn_scan1(big->number.limbs, 0) / 64 ? -limb : ~limb;
}

u64 asl_bits64(Word value, u64 low) {
    const Big *big = AS(Big, value);
    return limb_of(big, low / 64) >> low % 64 | limb_of(big, low / 64 + 1) << 1 << (63 - low % 64);
}

/* In place, unless the vector is shared. `length` is at most 64. */
void asl_insert64(Word *vector, u64 low, u64 length, u64 bits) {
    if (is_small(*vector) && low + length <= 62) {
        *vector = insert64(*vector >> 1, low, length, bits) << 1;
        return;
    }
    if (!bits && low / 64 >= (is_small(*vector) ? 1 : (u64)AS(Big, *vector)->number.size)) return;
    if (is_small(*vector) || AS(Object, *vector)->references > 1) {
        Big *copy = new_big();
        mpz_set(number_of(copy), VIEW(*vector));
        asl_charge(copy->number.size);
        release(*vector);
        *vector = WORD(copy);
    }
    Big *big = AS(Big, *vector);
    int first = low / 64, size = big->number.size;
    if (first + 2 > big->number.capacity) mpz_realloc2(number_of(big), 2 * 64 * (first + 2));
    u64 *limbs = big->number.limbs;
    while (size < first + 2) limbs[size++] = 0;
    u128 both = insert128((u128)limbs[first + 1] << 64 | limbs[first], low % 64, length, bits);
    limbs[first] = both, limbs[first + 1] = both >> 64;
    while (size && !limbs[size - 1]) size--;
    big->number.size = size;
    if (size <= 1) *vector = finished(big);
}

void asl_insert(Word *vector, u64 low, u64 length, Word bits) {
    for (u64 done = 0; done < length; done += 64)
        asl_insert64(vector, low + done, length - done < 64 ? length - done : 64, word_bits64(bits, done));
}

/* ---- Reals ---- */

static inline u64 trailing_zeros(Word value) {
    if (is_small(value)) return __builtin_ctzll(value) - 1;
    return mpn_scan1(AS(Big, value)->number.limbs, 0);
}

static inline Word replacing(Word old, Word new) {
    release(old);
    return new;
}

/* It consumes both. The denominator is positive, and in floating point a power of two. */
static Real reduced(Word top, Word bottom) {
    if (!top) return (Real){0, replacing(bottom, ONE)};
    u64 twos = trailing_zeros(bottom);
    if (twos + 1 == word_bit_length(bottom)) {
        u64 shared = trailing_zeros(top) < twos ? trailing_zeros(top) : twos;
        if (!shared) return (Real){top, bottom};
        return (Real){replacing(top, word_shr(top, shared)), replacing(bottom, word_shr(bottom, shared))};
    }
    Word factor = COMPUTED(mpz_gcd, VIEW(top), VIEW(bottom));
    Real real = {replacing(top, word_div(top, factor)), replacing(bottom, word_div(bottom, factor))};
    release(factor);
    return real;
}

static inline Real combined(Real left, Real right, bool subtracts) {
    Word one = word_mul(left.f0, right.f1), other = word_mul(right.f0, left.f1);
    Word top = subtracts ? word_sub(one, other) : word_add(one, other);
    release(one), release(other);
    return reduced(top, word_mul(left.f1, right.f1));
}

Real asl_real_add(Real left, Real right) { return combined(left, right, false); }
Real asl_real_sub(Real left, Real right) { return combined(left, right, true); }

Real asl_real_mul(Real left, Real right) {
    return reduced(word_mul(left.f0, right.f0), word_mul(left.f1, right.f1));
}

static Real reciprocal(Real real) {
    if (word_lt(real.f0, 0)) return (Real){word_sub(0, real.f1), word_sub(0, real.f0)};
    retain_Real(&real);
    return (Real){real.f1, real.f0};
}

Real asl_real_divide(Real left, Real right) {
    Real inverse = reciprocal(right), quotient = asl_real_mul(left, inverse);
    drop_Real(&inverse);
    return quotient;
}

Real asl_real_pow(Real base, Word exponent) {
    if (word_ge(exponent, 0)) return (Real){asl_pow(base.f0, exponent), asl_pow(base.f1, exponent)};
    Word magnitude = word_sub(0, exponent);
    Real inverse = reciprocal(base), power = asl_real_pow(inverse, magnitude);
    drop_Real(&inverse), release(magnitude);
    return power;
}

int asl_real_compare(Real left, Real right) {
    Word one = word_mul(left.f0, right.f1), other = word_mul(right.f0, left.f1);
    int order = word_lt(one, other) ? -1 : word_gt(one, other);
    release(one), release(other);
    return order;
}

/* ---- Text ---- */

static Word digits(Word integer, int base, const char *prefix, u64 least) {
    char *text = mpz_get_str(NULL, base, VIEW(integer));
    u64 start = strlen(prefix), length = integer || base == 10 ? strlen(text) : 0;
    u64 padding = least > length ? least - length : 0;
    Word word = asl_string(NULL, start + padding + length);
    char *end = AS(String, word)->text;
    memcpy(end, prefix, start);
    memset(end + start, '0', padding);
    memcpy(end + start + padding, text, length);
    free(text);
    return word;
}

Word asl_text(Word integer) { return digits(integer, 10, "", 0); }
Word asl_bits_text(Word bits, u64 width) { return digits(bits, 16, "0x", (width + 3) / 4); }

Word asl_real_text(Real real) {
    Word parts[] = {asl_text(real.f0), real.f1 == ONE ? 0 : digits(real.f1, 10, "/", 0)};
    Word text = asl_join(2, parts);
    release(parts[0]), release(parts[1]);
    return text;
}
