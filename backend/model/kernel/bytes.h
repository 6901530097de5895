// The dot product of the paths with VNNI, which multiplies four unsigned bytes by four signed ones.
// Each weight is raised by 128, and a token's sum starts with that taken off.
#pragma once

#include "lanes.h"

enum { WORDS = 1 }; // of 32 bits, for four values

INLINE void code_weights(__m256i fours, __m256i words[WORDS], __m256i *start) {
    words[0] = _mm256_xor_si256(fours, _mm256_set1_epi8(-128));
    *start = _mm256_setzero_si256();
}

// code_token returns the start of the sum.
INLINE int32_t code_token(__m256i fours, __m256i words[WORDS]) {
    words[0] = fours;
    return -128 * sum_of_lanes(_mm256_madd_epi16(_mm256_maddubs_epi16(_mm256_set1_epi8(1), fours), _mm256_set1_epi16(1)));
}

INLINE ints first_sum(ints of_weights, int32_t of_token) {
    (void)of_weights;
    return (ints){0} + of_token;
}

INLINE ints dot(ints sum, const ints weights[WORDS], const ints token[WORDS]) { return DOT_BYTES(sum, weights[0], token[0]); }
