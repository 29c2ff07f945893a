package platform

import (
	"context"
	"os"
	"os/exec"
)

// FileManager is the program that shows a folder.
func (s System) FileManager() string {
	switch s {
	case Windows:
		return "explorer"
	case MacOS:
		return "open"
	}
	return "xdg-open"
}

// ShowFolder makes a folder, whose path is absolute, if need be, and shows it without waiting.
func ShowFolder(dir string) error {
	if err := os.MkdirAll(dir, 0o777); err != nil {
		return err
	}
	manager := exec.CommandContext(context.Background(), This.FileManager(), dir)
	if err := manager.Start(); err != nil {
		return err
	}
	go func() { _ = manager.Wait() }() // its status says nothing: Explorer's is always 1
	return nil
}
