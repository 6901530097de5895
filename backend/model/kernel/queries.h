// The state of attention for a few queries, each in a lane, as it takes in one run of keys after another.
#pragma once

#include "lanes.h"

enum { BREADTH = 2, QUERIES = BREADTH * LANES };

typedef struct {
    floats asked[LARGEST_HEAD][BREADTH]; // times the scale
    floats found[LARGEST_HEAD][BREADTH]; // the values so far, by weights that are yet to be divided by total
    floats top[BREADTH], total[BREADTH]; // the highest score, and the sum of the weights, of which that one's is 1
    const ggml_fp16_t *mask[QUERIES];
    int count;
} queries;

// combine adds to each out[i] the sum over j of numbers[i * across + j * down] * lanes[j].
INLINE void combine(floats out[][BREADTH], int outs, const float *numbers, int across, int down, floats lanes[][BREADTH], int depth,
                    int breadth) {
    const int at_once = LANES / breadth; // enough sums to hide the latency of each
    for (int i = 0; i < outs; i += at_once) {
        floats sums[LANES][BREADTH];
        UNROLLED for (int s = 0; s < at_once * breadth; s++) { sums[s / breadth][s % breadth] = out[i + s / breadth][s % breadth]; }
        UNROLLED_TWICE for (int j = 0; j < depth; j++) {
            UNROLLED for (int s = 0; s < at_once * breadth; s++) {
                sums[s / breadth][s % breadth] += numbers[(i + s / breadth) * across + j * down] * lanes[j][s % breadth];
            }
        }
        UNROLLED for (int s = 0; s < at_once * breadth; s++) { out[i + s / breadth][s % breadth] = sums[s / breadth][s % breadth]; }
    }
}

// masks_all reports whether a run of a mask has the same value for every key.
INLINE bool masks_all(const ggml_fp16_t *mask, ggml_fp16_t value) {
    __m256i wanted = _mm256_set1_epi16((int16_t)value), other = (load_bytes(mask) ^ wanted) | (load_bytes(mask + 16) ^ wanted);
    return _mm256_testz_si256(other, other);
}

// weigh turns scores into weights, and scales down what was found under a lower top.
INLINE void weigh(queries *q, floats scores[KEYS][BREADTH], int size, int v) {
    floats top = q->top[v];
    for (int k = 0; k < KEYS; k++) {
        top = larger(scores[k][v], top);
    }
    floats kept = exponential(q->top[v] - top), total = q->total[v] * kept;
    for (int k = 0; k < KEYS; k++) {
        scores[k][v] = exponential(scores[k][v] - top);
        total += scores[k][v];
    }
    for (int i = 0; i < size; i++) {
        q->found[i][v] *= kept;
    }
    q->top[v] = top;
    q->total[v] = total;
}

// take_in attends to the run of keys that begins at first.
INLINE void take_in(queries *q, int first, float keys[][LARGEST_HEAD], float values[][LARGEST_HEAD], int size, int breadth) {
    floats scores[KEYS][BREADTH] = {0};
    for (int lane = 0; lane < q->count; lane++) {
        const ggml_fp16_t *mask = q->mask[lane] + first;
        for (int k = masks_all(mask, 0) ? KEYS : 0; k < KEYS; k++) {
            scores[k][lane / LANES][lane % LANES] = _cvtsh_ss(mask[k]);
        }
    }
    combine(scores, KEYS, keys[0], LARGEST_HEAD, 1, q->asked, size, breadth);
    for (int v = 0; v < breadth; v++) {
        weigh(q, scores, size, v);
    }
    combine(q->found, size, values[0], 1, LARGEST_HEAD, scores, KEYS, breadth);
}
