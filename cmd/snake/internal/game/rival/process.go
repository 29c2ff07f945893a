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
	kill func() // kills its children too; call it before wait, after which its id may be reused
}

func start(args command) (p process, err error) {
	p.cmd = exec.Command(args[0], args[1:]...)
	p.cmd.Stderr = os.Stderr
	p.in, err = p.cmd.StdinPipe()
	if err != nil {
		return p, err
	}
	p.out, err = p.cmd.StdoutPipe()
	if err != nil {
		return p, err
	}
	p.kill, err = startFamily(p.cmd)
	return p, err
}

// wait also closes the pipes, which ends any read or write that is stuck.
func (p process) wait() { _ = p.cmd.Wait() }
