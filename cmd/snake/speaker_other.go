//go:build !linux

package main

// quietenDriver has nothing to do: only ALSA prints of its own accord.
func quietenDriver() {}
