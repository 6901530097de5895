#define LANES 16
#define TOKENS 8 // in a tile, whose 16 sums keep two units busy
#ifndef DOT_BYTES
#define DOT_BYTES(sum, a, b) (ints) _mm512_dpbusd_epi32((__m512i)(sum), (__m512i)(a), (__m512i)(b))
#endif

#include "bytes.h"

#include "attention.h"
#include "product.h"

const path path_avx512_vnni = {"avx512-vnni", multiply, attend};
