// Narrower weights as Q8_0, a chunk at a time, so that one product serves all. Q4_0 and Q5_0 are exact.
// The others are rounded again, which adds at most a tenth to the error that they have already.
#pragma once

#define GGML_COMMON_DECL_C
#include "ggml-common.h"
#include "lanes.h"

INLINE void put_block(block_q8_0 *block, float scale, __m256i values) {
    block->d = _cvtss_sh(scale, _MM_FROUND_TO_NEAREST_INT);
    _mm256_storeu_si256((__m256i *)block->qs, values);
}

INLINE __m256i bits(__m256i bytes, int shift, char mask) { return _mm256_srli_epi16(bytes, shift) & _mm256_set1_epi8(mask); }

INLINE __m256i nibbles(const uint8_t *bytes) {
    __m128i both = _mm_loadu_si128((const __m128i *)bytes);
    return bits(_mm256_set_m128i(_mm_srli_epi16(both, 4), both), 0, 15);
}

INLINE void widen_q4_0(const block_q4_0 *from, block_q8_0 *to) {
    put_block(to, _cvtsh_ss(from->d), _mm256_sub_epi8(nibbles(from->qs), _mm256_set1_epi8(8)));
}

// A value whose fifth bit is clear is 16 less than its nibble.
INLINE void widen_q5_0(const block_q5_0 *from, block_q8_0 *to) {
    const int64_t all = 0x0101010101010101;
    __m256i fifths = _mm256_shuffle_epi8(_mm256_broadcastd_epi32(_mm_loadu_si32(from->qh)), _mm256_setr_epi64x(0, all, 2 * all, 3 * all));
    __m256i clear = _mm256_cmpeq_epi8(fifths & _mm256_set1_epi64x((int64_t)0x8040201008040201), _mm256_setzero_si256());
    put_block(to, _cvtsh_ss(from->d), nibbles(from->qs) | (clear & _mm256_set1_epi8(-16)));
}

INLINE __m256 eight_bytes(uint32_t low, uint32_t high) {
    return _mm256_cvtepi32_ps(_mm256_cvtepu8_epi32(_mm_setr_epi32((int)low, (int)high, 0, 0)));
}

// A block's values are step * nibble - offset, so it has only sixteen, which go in a table.
INLINE void widen_q4_k(const block_q4_K *from, block_q8_0 to[CHUNK]) {
    uint32_t six[3]; // sixteen numbers of six bits
    memcpy(six, from->scales, sizeof six);
    const uint32_t low = 0x3F3F3F3F, nibble = 0x0F0F0F0F, high = 0x30303030;
    __m256 step = eight_bytes(six[0] & low, (six[2] & nibble) | (six[0] >> 2 & high)) * _cvtsh_ss(from->d);
    __m256 offset = eight_bytes(six[1] & low, (six[2] >> 4 & nibble) | (six[1] >> 2 & high)) * _cvtsh_ss(from->dmin);

    const __m256 sign = _mm256_set1_ps(-0.F), tiny = _mm256_set1_ps(1e-30F);
    __m256 scale = _mm256_max_ps(_mm256_andnot_ps(sign, offset), _mm256_andnot_ps(sign, 15 * step - offset)) / 127;
    __m256 inverse = 1 / _mm256_max_ps(scale, tiny);
    step *= inverse;
    offset *= inverse;
    for (int b = 0; b < CHUNK; b++) {
        __m256i first = _mm256_cvtps_epi32(_mm256_setr_ps(0, 1, 2, 3, 8, 9, 10, 11) * step[b] - offset[b]);
        __m256i second = _mm256_cvtps_epi32(_mm256_setr_ps(4, 5, 6, 7, 12, 13, 14, 15) * step[b] - offset[b]);
        __m256i words = _mm256_packs_epi32(first, second);
        __m256i table = _mm256_permute4x64_epi64(_mm256_packs_epi16(words, words), 0x88);
        put_block(&to[b], scale[b], _mm256_shuffle_epi8(table, bits(load_bytes(&from->qs[b / 2 * 32L]), b % 2 * 4, 15)));
    }
}

// Each half of a block has a scale of its own, and the larger of the two becomes the block's.
INLINE void widen_q6_k(const block_q6_K *from, block_q8_0 to[CHUNK]) {
    UNROLLED for (int b = 0; b < CHUNK; b++) {
        const int8_t *halves = &from->scales[2L * b];
        const int largest = -least(-1, least(-abs(halves[0]), -abs(halves[1])));
        const float share = 127.F * 16 / (float)largest;
        __m256i factors =
            _mm256_set_m128i(_mm_set1_epi16((int16_t)(share * (float)halves[1])), _mm_set1_epi16((int16_t)(share * (float)halves[0])));

        __m256i low = bits(load_bytes(&from->ql[b / 4 * 64 + b % 2 * 32]), b / 2 % 2 * 4, 15);
        __m256i high = bits(load_bytes(&from->qh[b / 4 * 32L]), b % 4 * 2, 3);
        // Four times each value, from -128 up, becomes the high byte of a word.
        __m256i values = _mm256_slli_epi16(low | _mm256_slli_epi16(high, 4), 2) ^ _mm256_set1_epi8(-128), zero = _mm256_setzero_si256();
        __m256i first = _mm256_mulhrs_epi16(_mm256_srai_epi16(_mm256_unpacklo_epi8(zero, values), 4), factors);
        __m256i second = _mm256_mulhrs_epi16(_mm256_srai_epi16(_mm256_unpackhi_epi8(zero, values), 4), factors);
        put_block(&to[b], _cvtsh_ss(from->d) * (float)largest * (32.F / 127), _mm256_packs_epi16(first, second));
    }
}

// widened returns some blocks of a row, in room if they are not Q8_0 already.
INLINE const block_q8_0 *widened(enum ggml_type type, const void *row, int first, int count, block_q8_0 room[CHUNK]) {
    if (type == GGML_TYPE_Q8_0) {
        return (const block_q8_0 *)row + first;
    }
    _Static_assert(CHUNK * BLOCK == QK_K, "a chunk is one block of a K-quant");
    if (type == GGML_TYPE_Q4_K) {
        widen_q4_k((const block_q4_K *)row + first / CHUNK, room);
    } else if (type == GGML_TYPE_Q6_K) {
        widen_q6_k((const block_q6_K *)row + first / CHUNK, room);
    } else if (type == GGML_TYPE_Q5_0) {
        for (int b = 0; b < count; b++) {
            widen_q5_0((const block_q5_0 *)row + first + b, &room[b]);
        }
    } else {
        for (int b = 0; b < count; b++) {
            widen_q4_0((const block_q4_0 *)row + first + b, &room[b]);
        }
    }
    return room;
}
