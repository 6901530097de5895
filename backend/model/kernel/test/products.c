#include <stdlib.h>
#include <string.h>

#include "test.h"

// Most products differ only in the order of their sums. The K-quants' are rounded differently too.
static const double exact = 2e-5, rounded = 3e-2;

// weights repeats a prime number of rows, as quantizing is slow.
static struct ggml_tensor *weights(enum ggml_type type, int size, int rows) {
    const int distinct = least(rows, 37);
    struct ggml_tensor *w = tensor(type, size, rows, 1);
    float *values = malloc(sizeof(float) * size * distinct);
    for (int i = 0; i < size * distinct; i++) {
        values[i] = noise() * (float)(1 + i / 16 % 5) / 50;
    }
    ggml_quantize_chunk(type, values, w->data, 0, distinct, size, NULL);
    free(values);
    for (int row = distinct; row < rows; row++) {
        memcpy((char *)w->data + row * w->nb[1], (char *)w->data + row % distinct * w->nb[1], w->nb[1]);
    }
    return w;
}

static struct ggml_tensor *tokens(int size, int count) {
    struct ggml_tensor *t = tensor(GGML_TYPE_F32, size, count, 1);
    for (int i = 0; i < size * count; i++) {
        ((float *)t->data)[i] = noise() * (float)(1 + i / BLOCK % 3);
    }
    return t;
}

static void product(const char *name, enum ggml_type type, int size, int rows, int count, int threads) {
    struct ggml_tensor *node = ggml_mul_mat(context(), weights(type, size, rows), tokens(size, count));
    // One row's sum may be all but nothing, and so far off by its own measure.
    compare(name, node, threads, ggml_blck_size(type) == BLOCK ? exact * (rows == 1 ? 100 : 1) : rounded);
    end_case();
}

static void awkward_counts(void) {
    const int sizes[] = {32, 480, 544}, rows[] = {1, 7, 17, 33, 95}, counts[] = {1, 2, 3, 5, 7, 13, 127, 129, 261};
    for (int i = 0; i < 5 * 9; i++) {
        product("awkward counts", GGML_TYPE_Q8_0, sizes[(i + i / 9) % 3], rows[i / 9], counts[i % 9], 1 + i % 2);
    }
}

static void shapes_of_models(void) {
    // Of Qwen2.5 0.5B, 1.5B and 3B, and of SmolLM3: the width, that of the keys, and that of the feed-forward layer.
    const int models[][3] = {{896, 128, 4864}, {1536, 256, 8960}, {2048, 256, 11008}, {2048, 512, 11008}};
    for (int m = 0; m < 4; m++) {
        const int width = models[m][0], keys = models[m][1], wide = models[m][2];
        product("a model's keys", GGML_TYPE_Q8_0, width, keys, 64, 1);
        product("a model's queries", GGML_TYPE_Q8_0, width, width, 9, 1);
        product("a model's way up", GGML_TYPE_Q8_0, width, wide, 1 + m, 1);
        product("a model's way down", GGML_TYPE_Q8_0, wide, width, 4 - m, 1);
    }
}

// Every value is at one end of its range, where a product of bytes would saturate.
static void extreme_values(void) {
    enum { SIZE = 512, ROWS = 40, SCALE_BYTES = 2 };
    const float magnitudes[] = {1, -1, 0, 8e6F, -1e-5F, 1e-30F};
    struct ggml_tensor *w = weights(GGML_TYPE_Q8_0, SIZE, ROWS), *t = tokens(SIZE, 6);
    for (int i = 0; i < SIZE * ROWS; i++) {
        const int8_t ends[] = {127, -127, -128, 0, (int8_t)(i % 2 ? 127 : -128)};
        ((int8_t *)w->data)[i / BLOCK * (SCALE_BYTES + BLOCK) + SCALE_BYTES + i % BLOCK] = ends[i / SIZE % 5];
    }
    for (int i = 0; i < SIZE * 6; i++) {
        ((float *)t->data)[i] = magnitudes[i / SIZE];
    }
    compare("extreme values", ggml_mul_mat(context(), w, t), 1, exact);
    end_case();
}

static void narrower_weights(void) {
    const enum ggml_type types[] = {GGML_TYPE_Q4_0, GGML_TYPE_Q5_0, GGML_TYPE_Q4_K, GGML_TYPE_Q6_K};
    for (int i = 0; i < 4; i++) {
        product("narrower weights", types[i], 256, 45, 17, 1);
        product("narrower weights", types[i], 8960, 64, 19, 2);

        struct ggml_tensor *zeros = weights(types[i], 256, 8);
        memset(zeros->data, 0, ggml_nbytes(zeros));
        compare("narrower zeros", ggml_mul_mat(context(), zeros, tokens(256, 16)), 1, 0);
        end_case();
    }
}

void test_products(void) {
    awkward_counts();
    shapes_of_models();
    extreme_values();
    narrower_weights();
    for (int threads = 1; threads <= 16; threads++) {
        product("threads", GGML_TYPE_Q8_0, 544, 333, 11, threads);
    }

    struct ggml_tensor *w = weights(GGML_TYPE_Q8_0, 1056, 50), *t = tokens(1056, 21);
    expect_same_start("a guessed token", ggml_mul_mat(context(), w, ggml_view_2d(context(), t, 1056, 3, t->nb[1], 0)),
                      ggml_mul_mat(context(), w, t));
    compare("part of each token", ggml_mul_mat(context(), weights(GGML_TYPE_Q8_0, 64, 50), ggml_view_2d(context(), t, 64, 21, t->nb[1], 4)),
            1, exact);
    expect_left("weights of another type", ggml_mul_mat(context(), weights(GGML_TYPE_F16, 1056, 50), t));
    end_case();
}
