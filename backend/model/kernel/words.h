// The dot product of AVX2, whose product of bytes would saturate. Values are widened to 16 bits, and
// paired by Winograd's rule, w0*a0 + w1*a1 = (w0 + a1)(w1 + a0) - w0*w1 - a0*a1, which trades half
// of the multiplications for additions. The last two terms are found once, and start the sum.
#pragma once

#include "lanes.h"

enum { WORDS = 2 }; // of 32 bits, for four values: the even ones, and the odd

INLINE void code_weights(__m256i fours, __m256i words[WORDS], __m256i *start) {
    words[0] = _mm256_srai_epi16(_mm256_slli_epi16(fours, 8), 8);
    words[1] = _mm256_srai_epi16(fours, 8);
    *start = _mm256_sub_epi32(*start, _mm256_madd_epi16(words[0], words[1]));
}

// code_token returns the start of the sum.
INLINE int32_t code_token(__m256i fours, __m256i words[WORDS]) {
    __m256i start = _mm256_setzero_si256();
    code_weights(fours, words, &start);
    return sum_of_lanes(start);
}

INLINE ints first_sum(ints of_weights, int32_t of_token) { return of_weights + of_token; }

INLINE ints dot(ints sum, const ints weights[WORDS], const ints token[WORDS]) {
    __m256i left = _mm256_add_epi16((__m256i)weights[0], (__m256i)token[1]);
    __m256i right = _mm256_add_epi16((__m256i)weights[1], (__m256i)token[0]);
    return sum + (ints)_mm256_madd_epi16(left, right);
}
