//go:build unix

package main

// attachConsole has nothing to do where every program inherits its streams.
func attachConsole() {}
