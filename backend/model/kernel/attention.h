// Attention over F16 keys and values, in F32. A unit of work is some of the queries that share
// a head of keys, so that each key is fetched and widened once for all of them.
#pragma once

#include "queries.h"

enum { UNIT = 64, HIDDEN = 0xFC00 }; // queries at most; and minus infinity, in a mask

// A head's queries are numbered token by token, each token with one for every head in the group.
typedef struct {
    int head, group, first, count;
} unit;

INLINE char *row_of(const struct ggml_tensor *t, int row, int plane) { return (char *)t->data + row * t->nb[1] + plane * t->nb[2]; }
INLINE int token_of(unit u, int query) { return (u.first + query) / u.group; }
INLINE int head_of(unit u, int query) { return u.head * u.group + (u.first + query) % u.group; }

static void begin_unit(const struct ggml_tensor *out, unit u, float scale, queries *sets) {
    const int size = (int)out->ne[0];
    for (int s = 0; s * QUERIES < u.count; s++) {
        queries *q = &sets[s];
        memset(q->asked, 0, size * sizeof q->asked[0]);
        memset(q->found, 0, size * sizeof q->found[0]);
        for (int v = 0; v < BREADTH; v++) {
            q->top[v] = (floats){0} - 1e30F; // finite, so that a hidden key's distance from it is a number
            q->total[v] = (floats){0};
        }
        q->count = least(QUERIES, u.count - s * QUERIES);
        for (int lane = 0; lane < q->count; lane++) {
            const int token = token_of(u, s * QUERIES + lane);
            const float *asked = (const float *)row_of(out->src[0], token, head_of(u, s * QUERIES + lane));
            for (int i = 0; i < size; i++) {
                q->asked[i][lane / LANES][lane % LANES] = asked[i] * scale;
            }
            q->mask[lane] = (const ggml_fp16_t *)row_of(out->src[3], token, 0);
        }
    }
}

static void end_unit(const struct ggml_tensor *out, unit u, const queries *sets) {
    for (int query = 0; query < u.count; query++) {
        const queries *q = &sets[query / QUERIES];
        const int v = query % QUERIES / LANES, lane = query % LANES;
        const float share = q->total[v][lane] == 0 ? 0 : 1 / q->total[v][lane];
        float *found = (float *)row_of(out, head_of(u, query), token_of(u, query));
        for (int i = 0; i < out->ne[0]; i++) {
            found[i] = q->found[i][v][lane] * share;
        }
    }
}

// widen_run also fetches the next run, whose rows lie too far apart for the processor to foresee.
static void widen_run(const struct ggml_tensor *cache, int head, int first, float run[KEYS][LARGEST_HEAD]) {
    const int size = (int)cache->ne[0];
    const size_t to_next = first + KEYS < cache->ne[1] ? KEYS * cache->nb[1] : 0;
    for (int k = 0; k < KEYS; k++) {
        const __m128i *row = (const __m128i *)row_of(cache, first + k, head);
        for (int i = 0; i < size; i += 16, row += 2) {
            _mm_prefetch((const char *)row + to_next, _MM_HINT_T1);
            _mm256_storeu_ps(&run[k][i], _mm256_cvtph_ps(_mm_loadu_si128(row)));
            _mm256_storeu_ps(&run[k][i + 8], _mm256_cvtph_ps(_mm_loadu_si128(row + 1)));
        }
    }
}

static bool sees(const queries *q, int first) {
    int lane = 0;
    while (lane < q->count && masks_all(q->mask[lane] + first, HIDDEN)) {
        lane++;
    }
    return lane < q->count;
}

static void attend_unit(const struct ggml_tensor *out, unit u, float scale) {
    const int size = (int)out->ne[0];
    queries sets[UNIT / QUERIES];
    alignas(CACHE_LINE) float keys[KEYS][LARGEST_HEAD], values[KEYS][LARGEST_HEAD];
    begin_unit(out, u, scale, sets);
    for (int first = 0; first < out->src[1]->ne[1]; first += KEYS) {
        bool widened = false;
        for (queries *q = sets; q < sets + parts(u.count, QUERIES); q++) {
            if (!sees(q, first)) {
                continue;
            }
            if (!widened) {
                widen_run(out->src[1], u.head, first, keys);
                widen_run(out->src[2], u.head, first, values);
                widened = true;
            }
            if (q->count <= LANES) {
                take_in(q, first, keys, values, size, 1);
            } else {
                take_in(q, first, keys, values, size, BREADTH);
            }
        }
    }
    end_unit(out, u, sets);
}

static void attend(struct ggml_tensor *out, int thread, int threads, void *data) {
    task *t = data;
    float scale;
    memcpy(&scale, t->params, sizeof scale);
    const int heads = (int)out->src[1]->ne[2], group = (int)out->ne[1] / heads, of_head = group * (int)out->ne[2];
    if (of_head == 0) {
        return;
    }
    // Units are made smaller where there would be too few for the threads.
    const int size = least(UNIT, parts(parts(of_head * heads, threads), LANES) * LANES), units = parts(of_head, size);
    for (int i = thread; i < heads * units; i = threads + t->next_unit++) {
        const int first = i % units * size;
        attend_unit(out, (unit){i / units, group, first, least(size, of_head - first)}, scale);
    }
}
