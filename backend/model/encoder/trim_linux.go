package encoder

/*
#include <malloc.h>

// glibc gives each thread a heap of its own, and malloc_trim cannot shorten those, so any thread that had
// run a model would keep tens of megabytes. This has to be set before the Go runtime starts its threads.
__attribute__((constructor)) static void share_one_heap(void) { mallopt(M_ARENA_MAX, 1); }
*/
import "C"

// trimHeap returns to the system what ONNX Runtime has freed, which glibc would keep: 55 MB after the reader loads.
func trimHeap() { C.malloc_trim(0) }
