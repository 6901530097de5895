#define LANES 8
#define TOKENS 6 // in a tile, whose sums and operands then fill the 16 registers
#ifndef DOT_BYTES
#define DOT_BYTES(sum, a, b) (ints) _mm256_dpbusd_avx_epi32((__m256i)(sum), (__m256i)(a), (__m256i)(b))
#endif

#include "bytes.h"

#include "attention.h"
#include "product.h"

const path path_avx_vnni = {"avx-vnni", multiply, attend};
