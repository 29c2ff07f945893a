//go:build linux

package x11test

import (
	"cmp"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"syscall"
	"time"

	"golang.org/x/sys/unix"
)

// Program is a running process.
type Program struct {
	cmd    *exec.Cmd
	ended  chan struct{}
	output transcript
}

// Launch starts a program, which lasts no longer than the display.
func (d *Display) Launch(cmd *exec.Cmd) (*Program, error) {
	p, err := launch(cmd)
	if err == nil {
		d.started = append(d.started, p)
	}
	return p, err
}

func launch(cmd *exec.Cmd) (*Program, error) {
	p := &Program{cmd: cmd, ended: make(chan struct{})}
	cmd.Stdout = cmp.Or(cmd.Stdout, io.Writer(&p.output))
	cmd.Stderr = &p.output
	cmd.WaitDelay = time.Second
	cmd.SysProcAttr = cmp.Or(cmd.SysProcAttr, new(syscall.SysProcAttr))
	cmd.SysProcAttr.Pdeathsig = syscall.SIGTERM // a crashed test leaves nothing running
	if err := cmd.Start(); err != nil {
		return nil, err
	}
	go func() {
		_ = cmd.Wait() // the status is read from cmd
		close(p.ended)
	}()
	return p, nil
}

// Sockets lists the local addresses of its TCP and UDP sockets, in the kernel's notation.
func (p *Program) Sockets() (addresses []string) {
	dir := fmt.Sprint("/proc/", p.cmd.Process.Pid)
	files, _ := filepath.Glob(dir + "/fd/*")
	for i := range files {
		files[i], _ = os.Readlink(files[i])
	}
	for _, kind := range [...]string{"tcp", "tcp6", "udp", "udp6"} {
		table, _ := os.ReadFile(dir + "/net/" + kind)
		for line := range strings.Lines(string(table)) {
			const local, inode = 1, 9
			if row := strings.Fields(line); slices.Contains(files, "socket:["+row[inode]+"]") {
				addresses = append(addresses, kind+" "+row[local])
			}
		}
	}
	return addresses
}

// Output is all that the program has printed, errors included.
func (p *Program) Output() string { return p.output.String() }

// Signal does nothing if the program has ended.
func (p *Program) Signal(s syscall.Signal) { _ = p.cmd.Process.Signal(s) }

// Ended reports whether the program has ended.
func (p *Program) Ended() bool {
	select {
	case <-p.ended:
		return true
	default:
		return false
	}
}

// Wait gives the program's exit status, which is -1 if a signal killed it.
func (p *Program) Wait() (status int, ended bool) {
	select {
	case <-p.ended:
		return p.cmd.ProcessState.ExitCode(), true
	case <-time.After(Patience):
		return 0, false
	}
}

// Stop asks the program to end, and kills it if it will not.
func (p *Program) Stop() {
	p.Signal(syscall.SIGTERM)
	p.Signal(syscall.SIGCONT)
	if _, ended := p.Wait(); !ended {
		p.Signal(syscall.SIGKILL)
		<-p.ended
	}
}

// CPU is the processor time that all its threads have used.
func (p *Program) CPU() (time.Duration, error) {
	var used unix.Timespec
	err := unix.ClockGettime(int32(^p.cmd.Process.Pid<<3|2), &used) // the clock of clock_getcpuclockid(3)
	return time.Duration(used.Nano()), err
}

// Resident is the memory that it holds, in megabytes.
func (p *Program) Resident() (float64, error) {
	data, err := os.ReadFile(fmt.Sprintf("/proc/%d/statm", p.cmd.Process.Pid))
	if err != nil {
		return 0, err
	}
	var mapped, resident int
	_, err = fmt.Sscan(string(data), &mapped, &resident)
	return float64(resident*os.Getpagesize()) / 1e6, err
}

// transcript can be read while it is written.
type transcript struct {
	lock sync.Mutex
	text strings.Builder
}

func (t *transcript) Write(data []byte) (int, error) {
	t.lock.Lock()
	defer t.lock.Unlock()
	return t.text.Write(data)
}

func (t *transcript) String() string {
	t.lock.Lock()
	defer t.lock.Unlock()
	return t.text.String()
}
