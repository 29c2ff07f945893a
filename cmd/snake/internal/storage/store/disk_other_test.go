//go:build !unix

package store

func saveOnBadDisk(string, Dirs) { panic("only tests for Unix make a bad disk") }
