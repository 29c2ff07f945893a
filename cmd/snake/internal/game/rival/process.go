package rival

import (
	"io"
	"os"
	"os/exec"
)

// process is a running command. Its standard error is ours, for its author to read.
type process struct {
	cmd  *exec.Cmd
	in   io.Writer
	out  io.Reader
	kill func() // with its group or job; call it before wait, which frees its id
}

func start(command []string) (p process, err error) {
	p.cmd = exec.Command(command[0], command[1:]...)
	p.cmd.Stderr = os.Stderr
	if p.in, err = p.cmd.StdinPipe(); err != nil {
		return p, err
	}
	if p.out, err = p.cmd.StdoutPipe(); err != nil {
		return p, err
	}
	p.kill, err = startFamily(p.cmd)
	return p, err
}

// wait also closes the pipes, which ends any read or write that is stuck.
func (p process) wait() { _ = p.cmd.Wait() }
