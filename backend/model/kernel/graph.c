// Joins llama.cpp's CPU back end. While a graph is computed, the nodes that the kernel can do are
// turned into custom ones. So they run on llama.cpp's own threads, and it can stop between any two.
#include <mm_malloc.h>

#include "ggml-backend-impl.h"
#include "ggml-impl.h"
#include "kernel.h"

// A back end with the kernel is a copy of the stock one, with more behind it.
typedef struct {
    struct ggml_backend backend;
    ggml_backend_t stock;
    const path *path;
    void *room; // for a graph's tasks, and then the tokens of its largest product
    size_t room_bytes;
} joined;

// ggml's callbacks carry no context, and a process has one CPU device.
static ggml_backend_t (*make_stock)(ggml_backend_dev_t, const char *);
static const path *chosen;

static bool is_matrix(const struct ggml_tensor *t) { return t->ne[2] == 1 && t->ne[3] == 1; }
static bool has_rows_of(const struct ggml_tensor *t, enum ggml_type type) {
    return t->type == type && t->nb[0] == (type == GGML_TYPE_F32 ? sizeof(float) : sizeof(ggml_fp16_t));
}

static bool can_multiply(const struct ggml_tensor *node) {
    // Narrower weights are first widened to Q8_0, which pays only from so many tokens up.
    enum { TOKENS_TO_WIDEN = 10 };
    const struct ggml_tensor *weights = node->src[0], *tokens = node->src[1];
    const enum ggml_type type = weights->type;
    bool widens = type == GGML_TYPE_Q4_K || type == GGML_TYPE_Q6_K || type == GGML_TYPE_Q4_0 || type == GGML_TYPE_Q5_0;
    bool repacked = weights->extra != NULL;
    return (type == GGML_TYPE_Q8_0 || (widens && tokens->ne[1] >= TOKENS_TO_WIDEN)) && !repacked && weights->ne[1] > 0 &&
           is_matrix(weights) && is_matrix(tokens) && has_rows_of(tokens, GGML_TYPE_F32);
}

static bool can_attend(const struct ggml_tensor *node) {
    const struct ggml_tensor *q = node->src[0], *k = node->src[1], *v = node->src[2], *mask = node->src[3];
    bool plain = !node->src[4] && ggml_get_op_params_f32(node, 1) == 0 && ggml_get_op_params_f32(node, 2) == 0; // no sinks, slopes or cap
    return plain && mask && is_matrix(mask) && q->ne[3] == 1 && k->ne[1] % KEYS == 0 && k->ne[2] == v->ne[2] && k->ne[0] == v->ne[0] &&
           k->ne[0] % 16 == 0 && k->ne[0] <= LARGEST_HEAD && has_rows_of(q, GGML_TYPE_F32) && has_rows_of(k, GGML_TYPE_F16) &&
           has_rows_of(v, GGML_TYPE_F16);
}

static ggml_custom_op_t routine_for(const path *by, const struct ggml_tensor *node) {
    if (node->op == GGML_OP_MUL_MAT && can_multiply(node)) {
        return by->multiply;
    }
    return node->op == GGML_OP_FLASH_ATTN_EXT && can_attend(node) ? by->attend : NULL;
}

static bool make_room(joined *j, const struct ggml_cgraph *graph) {
    size_t coded = 0;
    for (int i = 0; i < graph->n_nodes; i++) {
        if (routine_for(j->path, graph->nodes[i]) == j->path->multiply) {
            const struct ggml_tensor *tokens = graph->nodes[i]->src[1];
            size_t chunks = parts((int)tokens->ne[0], CHUNK * BLOCK);
            coded = MAX(coded, chunks * tokens->ne[1] * CHUNK * CODED_BYTES);
        }
    }
    size_t bytes = graph->n_nodes * sizeof(task) + coded;
    if (bytes > j->room_bytes) {
        _mm_free(j->room);
        j->room = _mm_malloc(bytes, CACHE_LINE);
        j->room_bytes = j->room ? bytes : 0;
    }
    return bytes <= j->room_bytes;
}

static enum ggml_status compute(ggml_backend_t backend, struct ggml_cgraph *graph) {
    joined *j = (joined *)backend;
    if (!make_room(j, graph)) {
        return GGML_STATUS_ALLOC_FAILED;
    }
    task *tasks = j->room;
    int taken = 0;
    for (int i = 0; i < graph->n_nodes; i++) {
        struct ggml_tensor *node = graph->nodes[i];
        ggml_custom_op_t routine = routine_for(j->path, node);
        if (routine) {
            task *t = &tasks[taken++];
            *t = (task){.coded = tasks + graph->n_nodes, .node = node, .op = node->op};
            memcpy(t->params, node->op_params, sizeof t->params);
            node->op = GGML_OP_CUSTOM;
            ggml_set_op_params(node, &(struct ggml_custom_op_params){routine, GGML_N_TASKS_MAX, t}, sizeof(struct ggml_custom_op_params));
        }
    }
    enum ggml_status status = j->stock->iface.graph_compute(j->stock, graph);
    for (int i = 0; i < taken; i++) { // llama.cpp uses a graph again
        tasks[i].node->op = tasks[i].op;
        ggml_set_op_params(tasks[i].node, tasks[i].params, sizeof tasks[i].params);
    }
    return status;
}

static void release(ggml_backend_t backend) {
    joined *j = (joined *)backend;
    j->stock->iface.free(j->stock);
    _mm_free(j->room);
    free(j);
}

static ggml_backend_t make(ggml_backend_dev_t cpu, const char *params) {
    ggml_backend_t stock = make_stock(cpu, params);
    joined *j = stock && chosen ? malloc(sizeof *j) : NULL;
    if (!j) {
        return stock;
    }
    *j = (joined){.backend = *stock, .stock = stock, .path = chosen};
    j->backend.iface.graph_compute = compute;
    j->backend.iface.free = release;
    return &j->backend;
}

void kernel_use(ggml_backend_dev_t cpu, const char *name) {
    chosen = find_path(name);
    if (cpu->iface.init_backend != make) {
        make_stock = cpu->iface.init_backend;
        cpu->iface.init_backend = make;
    }
}
