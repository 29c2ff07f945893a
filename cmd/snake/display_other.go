//go:build !linux

package main

// watchDisplay has nothing to do where the display cannot go away under a program.
func watchDisplay() {}
