// Weights times tokens. Each token's sums are made in the same order whatever the batch and the threads.
#pragma once

#include "panel.h"

enum { GROUP = 128 }; // tokens that one packing of a panel serves

// each gives a word to every lane. As a float it takes no arithmetic unit on AMD's processors.
INLINE ints each(const int32_t *word) {
    ints all = (ints){0} + *word;
#if LANES == 8 && !defined(__clang__)
    __asm__("vbroadcastss %1, %0" : "=x"(all) : "m"(*word));
#endif
    return all;
}

// settle has a sum made here and now. The compiler would put it off, and run out of registers.
INLINE void settle(ints *sum) {
#if LANES == 8 || defined(__AVX512F__) // or else it is emulated, and fits no register
    __asm__ volatile("" : "+v"(*sum));
#endif
    (void)sum;
}

// tile adds a panel times a few tokens to their sums.
INLINE void tile(const panel_block *panel, int blocks, const token_chunk *tokens, int count, floats sums[][WIDTH], ahead *coming) {
    for (int b = 0; b < blocks; b++) {
        fetch(coming);
        UNROLLED for (size_t byte = 0; byte < count * sizeof(token_block); byte += CACHE_LINE) { // of the next tile
            _mm_prefetch((const char *)tokens[count] + b * count * sizeof(token_block) + byte, _MM_HINT_T0);
        }
        ints whole[TOKENS][WIDTH];
        UNROLLED for (int t = 0; t < count; t++) {
            UNROLLED for (int v = 0; v < WIDTH; v++) { whole[t][v] = first_sum(panel[b].start[v], tokens[t][b].start); }
        }
        UNROLLED for (int step = 0; step < STEPS; step++) {
            UNROLLED for (int t = 0; t < count; t++) {
                ints token[WORDS], weights[WORDS];
                UNROLLED for (int w = 0; w < WORDS; w++) { token[w] = each(&tokens[t][b].words[w][step]); }
                UNROLLED for (int v = 0; v < WIDTH; v++) {
                    UNROLLED for (int w = 0; w < WORDS; w++) { weights[w] = panel[b].words[step][w][v]; }
                    whole[t][v] = dot(whole[t][v], weights, token);
                    settle(&whole[t][v]);
                }
            }
        }
        UNROLLED for (int t = 0; t < count; t++) {
            UNROLLED for (int v = 0; v < WIDTH; v++) {
                sums[t][v] += __builtin_convertvector(whole[t][v], floats) * (panel[b].scale[v] * tokens[t][b].scale);
            }
        }
    }
}

static void tiles(const panel_block *panel, int blocks, const token_chunk *tokens, int count, floats sums[][WIDTH], ahead *coming) {
    ahead a = *coming;
    int t = 0;
    for (; t + TOKENS <= count; t += TOKENS) {
        tile(panel, blocks, tokens + t, TOKENS, sums + t, &a);
    }
    for (; t + 2 <= count; t += 2) {
        tile(panel, blocks, tokens + t, 2, sums + t, &a);
    }
    if (t < count) {
        tile(panel, blocks, tokens + t, 1, sums + t, &a);
    }
    *coming = a;
}

// multiply_rows fills in the ROWS that begin at row, for a group of tokens, and meanwhile fetches those that begin at next_row.
static void multiply_rows(struct ggml_tensor *out, const token_chunk *coded, int token, int row, int next_row) {
    const struct ggml_tensor *weights = out->src[0];
    const int blocks = (int)weights->ne[0] / BLOCK, rows = (int)weights->ne[1], tokens = (int)out->ne[1];
    const int count = least(GROUP, tokens - token);

    const int lines = parts(ROWS * (int)weights->nb[1], CACHE_LINE), chances = blocks * (ROWS / 8 + parts(count, TOKENS));
    ahead coming = {(const char *)weights->data + least(next_row, rows) * weights->nb[1], next_row < rows ? parts(lines, chances) : 0};

    panel_block panel[CHUNK];
    floats sums[GROUP][WIDTH];
    memset(sums, 0, count * sizeof sums[0]);
    for (int first = 0; first < blocks; first += CHUNK) {
        pack(weights, row, first, least(CHUNK, blocks - first), panel, &coming);
        tiles(panel, least(CHUNK, blocks - first), &coded[first / CHUNK * tokens + token], count, sums, &coming);
    }
    for (int t = 0; t < count; t++) {
        memcpy((float *)((char *)out->data + (token + t) * out->nb[1]) + row, sums[t], least(ROWS, rows - row) * sizeof(float));
    }
}

static void multiply(struct ggml_tensor *out, int thread, int threads, void *data) {
    task *t = data;
    code_tokens(t, out->src[1]);
    for (int row = thread * ROWS, next; row < out->ne[0]; row = next) {
        next = (threads + t->next_unit++) * ROWS;
        for (int token = 0; token < out->ne[1]; token += GROUP) {
            multiply_rows(out, t->coded, token, row, next);
        }
    }
}
