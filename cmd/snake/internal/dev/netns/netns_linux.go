// Package netns gives a test's programs a network namespace of their own, in which there is nobody to reach.
package netns

import (
	"os"
	"os/exec"
	"syscall"
	"testing"
)

// Isolate makes a command root of a new namespace. Where the system allows none, it skips the test, or in CI fails it.
func Isolate(t *testing.T, cmd *exec.Cmd) *exec.Cmd {
	t.Helper()
	trial := exec.CommandContext(t.Context(), "true")
	trial.SysProcAttr, cmd.SysProcAttr = attributes(), attributes()
	err := trial.Run()
	switch {
	case err != nil && os.Getenv("CI") != "":
		t.Fatal("CI must be able to make a network namespace:", err)
	case err != nil:
		t.Skip("this test needs a network namespace, and so root or user namespaces:", err)
	}
	return cmd
}

func attributes() *syscall.SysProcAttr {
	if os.Geteuid() == 0 {
		return &syscall.SysProcAttr{Cloneflags: syscall.CLONE_NEWNET}
	}
	return &syscall.SysProcAttr{
		Cloneflags:  syscall.CLONE_NEWUSER | syscall.CLONE_NEWNET,
		UidMappings: []syscall.SysProcIDMap{{HostID: os.Geteuid(), Size: 1}},
		GidMappings: []syscall.SysProcIDMap{{HostID: os.Getegid(), Size: 1}},
	}
}
