// A product's tokens, rounded to 8 bits exactly as ggml rounds them.
#pragma once

#include "lanes.h"

enum { STEPS = BLOCK / 4 };

typedef struct {
    int32_t words[WORDS][STEPS];
    float scale;
    int32_t start;
} token_block;

// The chunks lie in the order of their use: the first of every token, then the second.
typedef token_block token_chunk[CHUNK];

_Static_assert(sizeof(token_block) <= CODED_BYTES, "graph.c makes the room");

INLINE void code_block(const float *values, token_block *block) {
    __m256 eights[4], top = _mm256_setzero_ps();
    UNROLLED for (int i = 0; i < 4; i++) {
        eights[i] = _mm256_loadu_ps(&values[8L * i]);
        top = _mm256_max_ps(top, _mm256_andnot_ps(_mm256_set1_ps(-0.F), eights[i]));
    }
    top = _mm256_max_ps(top, _mm256_permute2f128_ps(top, top, 1));
    top = _mm256_max_ps(top, _mm256_permute_ps(top, 0x4E));
    float largest = _mm256_max_ps(top, _mm256_permute_ps(top, 0xB1))[0];
    block->scale = _cvtsh_ss(_cvtss_sh(largest / 127, _MM_FROUND_TO_NEAREST_INT));

    __m256i whole[4], words[WORDS];
    UNROLLED for (int i = 0; i < 4; i++) { whole[i] = _mm256_cvtps_epi32(eights[i] * (largest != 0 ? 127 / largest : 0)); }
    __m256i bytes = _mm256_packs_epi16(_mm256_packs_epi32(whole[0], whole[1]), _mm256_packs_epi32(whole[2], whole[3]));
    block->start = code_token(_mm256_permutevar8x32_epi32(bytes, _mm256_setr_epi32(0, 4, 1, 5, 2, 6, 3, 7)), words);
    memcpy(block->words, words, sizeof words);
}

// code_tokens is shared by the threads, and returns to each when all is done.
static void code_tokens(task *t, const struct ggml_tensor *tokens) {
    const int count = (int)tokens->ne[1], blocks = (int)tokens->ne[0] / BLOCK;
    token_chunk *coded = t->coded;
    for (int token; (token = t->next_token++) < count; t->coded_tokens++) {
        const float *values = (const float *)((const char *)tokens->data + token * tokens->nb[1]);
        for (int b = 0; b < blocks; b++) {
            code_block(&values[(size_t)b * BLOCK], &coded[b / CHUNK * count + token][b % CHUNK]);
        }
    }
    while (t->coded_tokens < count) {
        _mm_pause();
    }
}
