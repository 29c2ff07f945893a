package rival

import "syscall"

// groupOfItsOwn also ends the command if the game is killed outright.
func groupOfItsOwn() *syscall.SysProcAttr {
	return &syscall.SysProcAttr{Setpgid: true, Pdeathsig: syscall.SIGKILL}
}
