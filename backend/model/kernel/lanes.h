// Vectors of as many LANES as the path has.
#pragma once

#include <immintrin.h>
#include <string.h>

#include "kernel.h"

// The loops in such a function have constant bounds where it is called, so its arrays become registers.
#define INLINE static inline __attribute__((always_inline))
#define UNROLLED _Pragma("GCC unroll 16")
#define UNROLLED_TWICE _Pragma("GCC unroll 2")

typedef float floats __attribute__((vector_size(4 * LANES), may_alias));
typedef int32_t ints __attribute__((vector_size(4 * LANES), may_alias));

INLINE floats choose(ints where, floats yes, floats no) { return (floats)((where & (ints)yes) | (~where & (ints)no)); }

INLINE floats larger(floats a, floats b) { return choose(a > b, a, b); }

// exponential is for x up to 0. It is good to 2 parts in 10^7, and exact at 0.
INLINE floats exponential(floats x) {
    const float negligible = -60;  // what lies below would make denormal products, which are slow
    const float whole = 0x1.8p23F; // adding it rounds to an integer, which the lowest bits then hold
    floats n = x * 1.442695041F + whole, r = x - (n - whole) * 0.693359375F + (n - whole) * 2.12194440e-4F;
    floats series = 1 + r * (1 + r * (1.F / 2 + r * (1.F / 6 + r * (1.F / 24 + r * (1.F / 120 + r * (1.F / 720))))));
    return choose(x < negligible, (floats){0}, series * (floats)((((ints)n + 127) & 0xFF) << 23));
}

INLINE __m256i load_bytes(const void *from) { return _mm256_loadu_si256(from); }

// put_eight sets eight lanes of an array of vectors, from a lane on.
INLINE void put_eight(void *vectors, int lane, __m256i values) { _mm256_store_si256((__m256i *)vectors + lane / 8, values); }

INLINE int32_t sum_of_lanes(__m256i v) {
    __m128i sum = _mm_add_epi32(_mm256_castsi256_si128(v), _mm256_extracti128_si256(v, 1));
    sum = _mm_hadd_epi32(sum, sum);
    return _mm_cvtsi128_si32(_mm_hadd_epi32(sum, sum));
}
