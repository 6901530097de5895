#include <math.h>

#include "test.h"

// For a batch of under 64 tokens the stock code sums in F16.
static const double exact = 1e-4, in_f16 = 3e-2;

typedef struct {
    int size, heads, key_heads;
} shape;

typedef struct {
    struct ggml_tensor *q, *k, *v, *mask;
} inputs;

// by_head lays a tensor out as llama.cpp does, with each token's heads side by side.
static struct ggml_tensor *by_head(enum ggml_type type, int size, int heads, int count, float spread) {
    struct ggml_tensor *t = tensor(type, size, heads, count);
    for (int i = 0; i < size * heads * count; i++) {
        if (type == GGML_TYPE_F32) {
            ((float *)t->data)[i] = noise() * spread;
        } else {
            ((ggml_fp16_t *)t->data)[i] = ggml_fp32_to_fp16(noise() * spread);
        }
    }
    return ggml_permute(context(), t, 0, 2, 1, 3);
}

// Each token sees the keys up to its own, but for a stretch that belongs to another sequence.
static inputs inputs_of(shape s, int count, int depth, float spread) {
    const int keys = parts(depth + count, 256) * 256;
    struct ggml_tensor *mask = tensor(GGML_TYPE_F16, keys, count, 1);
    for (int i = 0; i < keys * count; i++) {
        const int key = i % keys;
        const bool hidden = key > depth + i / keys || (key < depth && key < 70 && (key > 20 || i / keys % 2));
        ((ggml_fp16_t *)mask->data)[i] = ggml_fp32_to_fp16(hidden ? -INFINITY : 0);
    }
    return (inputs){by_head(GGML_TYPE_F32, s.size, s.heads, count, spread), by_head(GGML_TYPE_F16, s.size, s.key_heads, keys, 1),
                    by_head(GGML_TYPE_F16, s.size, s.key_heads, keys, 1), mask};
}

static struct ggml_tensor *attention(inputs in, float cap) {
    return ggml_flash_attn_ext(context(), in.q, in.k, in.v, in.mask, 0.125F, 0, cap);
}

void test_attention(void) {
    // Of Qwen2.5 0.5B, 1.5B and 3B, of SmolLM3, and with no sharing of keys as in SmolLM2.
    const shape shapes[] = {{64, 14, 2}, {128, 12, 2}, {128, 16, 2}, {128, 16, 4}, {64, 3, 3}, {80, 2, 1}};
    const int counts[] = {1, 5, 17, 67};
    for (int i = 0; i < 6 * 4; i++) {
        const int count = counts[i % 4];
        compare("a model's attention", attention(inputs_of(shapes[i / 4], count, i % 3 * 95, 4), 0), 1, count < 64 ? in_f16 : exact);
        end_case();
    }
    for (int threads = 1; threads <= 16; threads++) {
        compare("threads", attention(inputs_of((shape){64, 6, 2}, 11, 90, 4), 0), threads, in_f16);
        end_case();
    }
    compare("scores far apart", attention(inputs_of(shapes[4], 64, 300, 500), 0), 1, 10 * exact);

    inputs many = inputs_of(shapes[0], 21, 100, 4), few = many;
    few.q = ggml_view_3d(context(), many.q, many.q->ne[0], 1, many.q->ne[2], many.q->nb[1], many.q->nb[2], 0);
    expect_same_start("a guessed token", attention(few, 0), attention(many, 0));
    expect_left("capped scores", attention(many, 30));
    expect_left("a large head", attention(inputs_of((shape){256, 1, 1}, 2, 5, 1), 0));
    end_case();
}
