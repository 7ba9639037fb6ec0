/* Integers again, for the quick functions that follow this file: see `quick.py`.
 *
 * Every Word in them is small. An operation whose result might not be makes the function give up.
 */
#define GIVE_UP_IF(condition) if (UNLIKELY(condition)) return false

#define EXACT(name, left, right)                                                                   \
    ({                                                                                             \
        i64 exact;                                                                                 \
        GIVE_UP_IF(__builtin_##name##_overflow(left, right, &exact));                              \
        (Word)exact;                                                                               \
    })

#define word_of_u128(n) EXACT(mul, n, 2)
#define word_of_i128(n) EXACT(mul, n, 2)
#define word_add(left, right) EXACT(add, (i64)(left), (i64)(right))
#define word_sub(left, right) EXACT(sub, (i64)(left), (i64)(right))
#define word_mul(left, right) EXACT(mul, untagged(left), (i64)(right))
#define word_div(left, right) (div64(left, right) << 1)
#define word_mod(left, right) mod64(left, right)
#define word_and(left, right) ((left) & (right))
#define word_or(left, right) ((left) | (right))
#define word_xor(left, right) ((left) ^ (right))
#define word_shr(value, distance) (sar64(value, distance) & ~(u64)1)
#define word_shl(value, distance)                                                                  \
    ({                                                                                             \
        GIVE_UP_IF((distance) > 63 || (i64)((value) << (distance)) >> (distance) != (i64)(value)); \
        (value) << (distance);                                                                     \
    })

#define word_eq(left, right) ((left) == (right))
#define word_ne(left, right) ((left) != (right))
#define word_lt(left, right) ((i64)(left) < (i64)(right))
#define word_le(left, right) ((i64)(left) <= (i64)(right))
#define word_gt(left, right) ((i64)(left) > (i64)(right))
#define word_ge(left, right) ((i64)(left) >= (i64)(right))

#define word_bits64(value, low) sar64(untagged(value), low)
#define word_bit_length(value) bit_length64(__builtin_llabs(untagged(value)))
#define word_distance(value) ((value) >> 1)
