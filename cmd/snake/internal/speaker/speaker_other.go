//go:build !linux

package speaker

// quietenDriver has nothing to do: only ALSA prints of its own accord.
func quietenDriver() {}
