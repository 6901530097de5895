//go:build !linux

package encoder

func trimHeap() {}
