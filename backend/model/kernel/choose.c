// Which paths the processor can run. This file and graph.c are built for any x86-64.
#include <cpuid.h>
#include <string.h>

#include "kernel.h"

typedef struct {
    unsigned a, b, c, d;
} registers;

// cpuid gives zeros for a leaf that the processor lacks. It is for the features that not every compiler can name.
static registers cpuid(unsigned leaf, unsigned subleaf) {
    registers r = {0};
    __get_cpuid_count(leaf, subleaf, &r.a, &r.b, &r.c, &r.d);
    return r;
}

// The compiler's checks include the system's support for the wider registers.
static const path *runnable(int rank) {
    __builtin_cpu_init();
    if (!__builtin_cpu_supports("avx2") || !__builtin_cpu_supports("fma") || !(cpuid(1, 0).c & bit_F16C)) {
        return NULL;
    }
    if (__builtin_cpu_supports("avx512f") && __builtin_cpu_supports("avx512vnni") && rank-- == 0) {
        return &path_avx512_vnni;
    }
    if ((cpuid(7, 1).a & bit_AVXVNNI) && rank-- == 0) {
        return &path_avx_vnni;
    }
    return rank == 0 ? &path_avx2 : NULL;
}

const char *kernel_path(int rank) { return runnable(rank) ? runnable(rank)->name : NULL; }

const char *kernel_ggml(void) { return GGML_COMMIT; }

const path *find_path(const char *name) {
    int rank = 0;
    while (runnable(rank) && strcmp(runnable(rank)->name, name) != 0) {
        rank++;
    }
    return runnable(rank);
}
