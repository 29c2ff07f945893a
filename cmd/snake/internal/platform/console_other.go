//go:build !windows

package platform

// AttachConsole has nothing to do where every program inherits its streams.
func AttachConsole() {}
