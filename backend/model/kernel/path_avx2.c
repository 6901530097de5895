#define LANES 8
#define TOKENS 4 // in a tile, whose sums and operands then fill the 16 registers

#include "words.h"

#include "attention.h"
#include "product.h"

const path path_avx2 = {"avx2", multiply, attend};
