// Storyshelf's own matrix product and attention for x86-64, beside the unmodified llama.cpp.
// graph.c hands it the nodes that it can do. Each path_*.c builds the same two routines,
// product.h and attention.h, for one instruction set, and is entered only once choose.c has picked it.
#pragma once

#include <stdalign.h>
#include <stdatomic.h>
#include <stdbool.h>

#include "ggml-backend.h"

enum {
    BLOCK = 32,         // values that share a scale
    CHUNK = 8,          // blocks of a row that are worked on at once, so that a panel of them stays in the L1 cache
    CODED_BYTES = 72,   // the most that a path needs for one block of a token
    KEYS = 32,          // that attention takes at once
    LARGEST_HEAD = 128, // values
    CACHE_LINE = 64,
};

// A task is one node of a graph, while the kernel has it. Its threads claim work from the counters.
typedef struct {
    alignas(CACHE_LINE) atomic_int next_unit;
    atomic_int next_token, coded_tokens;
    void *coded; // room for a product's tokens

    struct ggml_tensor *node;
    enum ggml_op op; // and params, as the node had them
    int32_t params[GGML_MAX_OP_PARAMS / sizeof(int32_t)];
} task;

// A path's routines take a task as their last argument.
typedef struct {
    const char *name;
    ggml_custom_op_t multiply, attend;
} path;

extern const path path_avx2, path_avx_vnni, path_avx512_vnni;

// kernel_path names the paths that this processor can run, the fastest at rank 0, and then gives NULL.
const char *kernel_path(int rank);

// kernel_ggml names the commit of ggml whose private structures the kernel was built against.
const char *kernel_ggml(void);

// kernel_use picks the path of the back ends that the CPU device makes from now on. Any other
// name leaves them stock. It must not be called while a back end is being made.
void kernel_use(ggml_backend_dev_t cpu, const char *name);

const path *find_path(const char *name);

static inline int least(int a, int b) { return a < b ? a : b; }
static inline int parts(int whole, int size) { return (whole + size - 1) / size; }
