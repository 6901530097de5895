package encoder

// #include <malloc.h>
import "C"

// trimHeap returns to the system what ONNX Runtime has freed, which glibc would keep: 55 MB after the reader loads.
func trimHeap() { C.malloc_trim(0) }
