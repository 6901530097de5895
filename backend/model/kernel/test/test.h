// The kernel's results, on every path, against llama.cpp's own.
#pragma once

#include "kernel.h"

// tensor makes one in memory of exactly its size, so that AddressSanitizer sees any step outside it. It lasts until end_case.
struct ggml_tensor *tensor(enum ggml_type type, int size, int rows, int planes);
struct ggml_context *context(void);
void end_case(void);

// noise is between -1 and 1, and the same in every run.
float noise(void);

// compare fails the run unless each path takes the node, and comes within a share of each row's length of the
// stock result. With some threads it must also give exactly what it does with one.
void compare(const char *name, struct ggml_tensor *node, int threads, double tolerance);

// expect_same_start fails the run unless each path gives the rows of one node exactly as the first rows of another.
void expect_same_start(const char *name, struct ggml_tensor *few, struct ggml_tensor *many);

// expect_left fails the run if any path takes the node.
void expect_left(const char *name, struct ggml_tensor *node);

void test_products(void);
void test_attention(void);
