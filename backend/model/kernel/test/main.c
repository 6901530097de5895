// Usage: test LIBRARY_FOLDER OBJECT…
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "test.h"

enum { PATHS = 3, MOST_TENSORS = 32 };

static const path *const paths[PATHS] = {&path_avx2, &path_avx_vnni, &path_avx512_vnni};
static const path *tried;
static atomic_bool taken;
static struct ggml_context *open_context;
static void *owned[MOST_TENSORS];
static int owned_count, cases, failures;

static void multiply(struct ggml_tensor *out, int thread, int threads, void *data) {
    taken = true;
    tried->multiply(out, thread, threads, data);
}

static void attend(struct ggml_tensor *out, int thread, int threads, void *data) {
    taken = true;
    tried->attend(out, thread, threads, data);
}

// This takes the place of choose.c's, as here every path can run.
const path *find_path(const char *name) {
    static const path watched = {"watched", multiply, attend};
    return *name ? &watched : NULL;
}

struct ggml_context *context(void) {
    if (!open_context) {
        open_context = ggml_init((struct ggml_init_params){.mem_size = 1 << 22, .no_alloc = true});
    }
    return open_context;
}

static struct ggml_tensor *own(struct ggml_tensor *t) {
    if (!t->data) {
        GGML_ASSERT(owned_count < MOST_TENSORS);
        t->data = owned[owned_count++] = malloc(ggml_nbytes(t));
    }
    return t;
}

struct ggml_tensor *tensor(enum ggml_type type, int size, int rows, int planes) {
    return own(ggml_new_tensor_3d(context(), type, size, rows, planes));
}

void end_case(void) {
    while (owned_count > 0) {
        free(owned[--owned_count]);
    }
    ggml_free(open_context);
    open_context = NULL;
    cases++;
}

float noise(void) {
    static uint32_t state;
    state = state * 1664525 + 1013904223;
    return (float)(state >> 8) / (1 << 23) - 1;
}

// run returns a copy of the node's result, by a path or with NULL by the stock code.
static float *run(const path *by, struct ggml_tensor *node, int threads) {
    ggml_backend_dev_t cpu = ggml_backend_dev_by_type(GGML_BACKEND_DEVICE_TYPE_CPU);
    kernel_use(cpu, by ? by->name : "");
    ggml_backend_t backend = ggml_backend_dev_init(cpu, NULL);
    void *set_threads = ggml_backend_reg_get_proc_address(ggml_backend_dev_backend_reg(cpu), "ggml_backend_set_n_threads");
    ((ggml_backend_set_n_threads_t)set_threads)(backend, threads);

    struct ggml_cgraph *graph = ggml_new_graph_custom(context(), MOST_TENSORS, false);
    ggml_build_forward_expand(graph, own(node));
    memset(node->data, 0xFF, ggml_nbytes(node)); // NaN, wherever nothing is written
    tried = by;
    taken = false;
    GGML_ASSERT(ggml_backend_graph_compute(backend, graph) == GGML_STATUS_SUCCESS);
    ggml_backend_free(backend);
    return memcpy(malloc(ggml_nbytes(node)), node->data, ggml_nbytes(node));
}

static void expect(bool holds, const char *name, const path *by, const struct ggml_tensor *node, const char *fault) {
    if (!holds) {
        failures++;
        printf("FAIL %s, %s, %s of %ld to %ld by %ld by %ld: %s\n", name, by->name, ggml_type_name(node->src[0]->type), node->src[0]->ne[0],
               node->ne[0], node->ne[1], node->ne[2], fault);
    }
}

static bool is_near(const float *got, const float *wanted, const struct ggml_tensor *node, double tolerance) {
    for (int64_t row = 0; row < ggml_nrows(node); row++) {
        double error = 0, length = 0;
        for (int64_t i = row * node->ne[0]; i < (row + 1) * node->ne[0]; i++) {
            error += pow((double)got[i] - wanted[i], 2);
            length += pow(wanted[i], 2);
        }
        if (!(error <= tolerance * tolerance * length)) {
            return false;
        }
    }
    return true;
}

void compare(const char *name, struct ggml_tensor *node, int threads, double tolerance) {
    float *wanted = run(NULL, node, 1);
    for (int p = 0; p < PATHS; p++) {
        float *got = run(paths[p], node, threads), *alone = threads > 1 ? run(paths[p], node, 1) : NULL;
        expect(taken, name, paths[p], node, "it was left to the stock code");
        expect(is_near(got, wanted, node, tolerance), name, paths[p], node, "it differs from the stock result");
        expect(!alone || memcmp(got, alone, ggml_nbytes(node)) == 0, name, paths[p], node, "it depends on the threads");
        free(got);
        free(alone);
    }
    free(wanted);
}

void expect_same_start(const char *name, struct ggml_tensor *few, struct ggml_tensor *many) {
    for (int p = 0; p < PATHS; p++) {
        float *of_few = run(paths[p], few, 1), *of_many = run(paths[p], many, 1);
        expect(memcmp(of_few, of_many, ggml_nbytes(few)) == 0, name, paths[p], few, "it depends on the batch");
        free(of_few);
        free(of_many);
    }
}

void expect_left(const char *name, struct ggml_tensor *node) {
    free(run(paths[0], node, 1));
    expect(!taken, name, paths[0], node, "the kernel took it");
}

int main(int count, char **args) {
    ggml_backend_load_all_from_path(args[1]);
    test_products();
    test_attention();
    printf("%d cases, %d failures, with", cases, failures);
    for (int i = 2; i < count; i++) {
        printf(" %s", args[i]);
    }
    puts("");
    return failures > 0;
}
