package main

/*
#include <malloc.h>
static void trim(void) {
#ifdef __GLIBC__
	malloc_trim(0);
#endif
}
*/
import "C"

// trimHeap gives back what the driver used to compile the shaders, which glibc would keep.
func trimHeap() { C.trim() }
