//go:build unix

package rival

import (
	"os/exec"
	"syscall"

	"github.com/google/shlex"
)

func split(command string) ([]string, error) { return shlex.Split(command) }

// startKillable starts a command in a process group of its own.
func startKillable(cmd *exec.Cmd) (kill func(), err error) {
	cmd.SysProcAttr = groupOfItsOwn()
	return func() {
		_ = syscall.Kill(-cmd.Process.Pid, syscall.SIGKILL)
		_ = cmd.Process.Kill() // it may have left the group
	}, cmd.Start()
}
