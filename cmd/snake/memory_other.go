//go:build !linux

package main

// trimHeap has nothing to do where the system's allocator gives memory back by itself.
func trimHeap() {}
