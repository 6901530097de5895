// A panel is a chunk of a few rows of weights, turned so that each row has a lane. It is made
// again for every batch, so the mapped file stays the only copy of the weights.
#pragma once

#include "tokens.h"
#include "widen.h"

enum { WIDTH = 2, ROWS = WIDTH * LANES };

typedef struct {
    ints words[STEPS][WORDS][WIDTH];
    floats scale[WIDTH];
    ints start[WIDTH];
} panel_block;

// pack_eight fills eight lanes, from one block of each of eight rows.
INLINE void pack_eight(const block_q8_0 *const rows[8], int b, panel_block *to, int lane) {
    __m256i start = _mm256_setzero_si256();
    UNROLLED for (int half = 0; half < 2; half++) {
        __m256i pair[4]; // rows r and r + 4
        UNROLLED for (int r = 0; r < 4; r++) {
            pair[r] = _mm256_loadu2_m128i((const __m128i *)rows[r + 4][b].qs + half, (const __m128i *)rows[r][b].qs + half);
        }
        __m256i low01 = _mm256_unpacklo_epi32(pair[0], pair[1]), low23 = _mm256_unpacklo_epi32(pair[2], pair[3]);
        __m256i high01 = _mm256_unpackhi_epi32(pair[0], pair[1]), high23 = _mm256_unpackhi_epi32(pair[2], pair[3]);
        __m256i fours[4] = {_mm256_unpacklo_epi64(low01, low23), _mm256_unpackhi_epi64(low01, low23), _mm256_unpacklo_epi64(high01, high23),
                            _mm256_unpackhi_epi64(high01, high23)};
        UNROLLED for (int step = 0; step < 4; step++) {
            __m256i words[WORDS];
            code_weights(fours[step], words, &start);
            UNROLLED for (int w = 0; w < WORDS; w++) { put_eight(to->words[4 * half + step][w], lane, words[w]); }
        }
    }
    __v8hu scales = {rows[0][b].d, rows[1][b].d, rows[2][b].d, rows[3][b].d, rows[4][b].d, rows[5][b].d, rows[6][b].d, rows[7][b].d};
    put_eight(to->scale, lane, (__m256i)_mm256_cvtph_ps((__m128i)scales));
    put_eight(to->start, lane, start);
}

// Memory that is fetched a few lines at a time, between sums, so that it is there when its turn comes.
typedef struct {
    const char *next;
    int lines; // each time
} ahead;

INLINE void fetch(ahead *a) {
    for (int i = 0; i < a->lines; i++, a->next += CACHE_LINE) {
        _mm_prefetch(a->next, _MM_HINT_T1);
    }
}

// pack repeats the last row in any lanes that are left over.
static void pack(const struct ggml_tensor *weights, int row, int first, int blocks, panel_block panel[CHUNK], ahead *coming) {
    ahead a = *coming;
    for (int lane = 0; lane < ROWS; lane += 8) {
        block_q8_0 room[8][CHUNK];
        const block_q8_0 *rows[8];
        for (int r = 0; r < 8; r++) {
            const char *data = (const char *)weights->data + least(row + lane + r, (int)weights->ne[1] - 1) * weights->nb[1];
            rows[r] = widened(weights->type, data, first, blocks, room[r]);
        }
        for (int b = 0; b < blocks; b++) {
            fetch(&a);
            pack_eight(rows, b, &panel[b], lane);
        }
    }
    *coming = a;
}
