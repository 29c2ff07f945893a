//go:build linux

// Package x11test runs programs on a private X display, and works them as a
// person would: with real keys and clicks, and by looking at the screen.
//
// It needs Xvfb, openbox, xdotool, wmctrl, xprop and setxkbmap. Windows have no
// frame and open at the top left, so a window's pixels are the screen's.
package x11test

import (
	"bufio"
	"errors"
	"fmt"
	"image"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"time"
)

// Patience is how long anything may take before it counts as a failure.
const Patience = 40 * time.Second

const windowManagerConfig = `<openbox_config xmlns="http://openbox.org/3.4/rc">
<theme><keepBorder>no</keepBorder><animateIconify>no</animateIconify></theme>
<applications><application class="*">
<decor>no</decor><focus>yes</focus><position force="yes"><x>0</x><y>0</y></position>
</application></applications>
</openbox_config>`

// Display is an X server with a window manager.
type Display struct {
	*Screen
	*Hands
	dir     string
	name    string
	started []*Program
}

// Start opens a display with a black screen of a given size.
func Start(size image.Point) (*Display, error) {
	dir, err := os.MkdirTemp("", "display")
	if err != nil {
		return nil, err
	}
	d := &Display{dir: dir}
	err = d.startServer(size)
	if err == nil {
		err = errors.Join(d.startHands(), d.startWindowManager())
	}
	if err != nil {
		d.Close()
		return nil, fmt.Errorf("starting a display, which needs Xvfb, openbox and xdotool: %w", err)
	}
	return d, nil
}

func (d *Display) startServer(size image.Point) error {
	answer, asked, err := os.Pipe()
	if err != nil {
		return err
	}
	defer answer.Close()
	cmd := d.Command("Xvfb", "-displayfd", "3", "-fbdir", d.dir, "-screen", "0", fmt.Sprintf("%dx%dx24", size.X, size.Y),
		"-br", "-nocursor", "-noreset", "-nolisten", "tcp", "-s", "0")
	cmd.ExtraFiles = []*os.File{asked}
	server, err := d.Launch(cmd)
	asked.Close()
	if err != nil {
		return err
	}
	_ = answer.SetReadDeadline(time.Now().Add(Patience))
	number, err := bufio.NewReader(answer).ReadString('\n')
	if err != nil {
		return fmt.Errorf("the X server gave no display: %w\n%s", err, server.Output())
	}
	d.name = ":" + strings.TrimSpace(number)
	d.Screen, err = openScreen(filepath.Join(d.dir, "Xvfb_screen0"))
	return err
}

func (d *Display) startWindowManager() error {
	config, ready := filepath.Join(d.dir, "openbox.xml"), filepath.Join(d.dir, "ready")
	if err := os.WriteFile(config, []byte(windowManagerConfig), 0o600); err != nil {
		return err
	}
	manager, err := d.Launch(d.Command("openbox", "--sm-disable", "--config-file", config, "--startup", "touch '"+ready+"'"))
	if err != nil {
		return err
	}
	if !Await(func() bool { _, err := os.Stat(ready); return err == nil }) {
		return fmt.Errorf("the window manager did not start: %s", manager.Output())
	}
	return nil
}

// Home is the home folder of the display's programs. It goes when the display does.
func (d *Display) Home() string { return d.dir }

// Server is the X server.
func (d *Display) Server() *Program { return d.started[0] }

// Command prepares a program that sees this display and home, and neither the
// user's own files and session nor a sound device.
func (d *Display) Command(name string, args ...string) *exec.Cmd {
	cmd := exec.Command(name, args...)
	cmd.Env = []string{
		"PATH=" + os.Getenv("PATH"), "DISPLAY=" + d.name, "HOME=" + d.dir, "LANG=C.UTF-8",
		"ALSA_CONFIG_PATH=" + os.DevNull, "DBUS_SESSION_BUS_ADDRESS=disabled:",
	}
	return cmd
}

// Run runs one of X's tools to its end, and returns what it printed.
func (d *Display) Run(name string, args ...string) (string, error) {
	p, err := launch(d.Command(name, args...))
	if err != nil {
		return "", err
	}
	defer p.Stop()
	if status, ended := p.Wait(); !ended || status != 0 {
		return "", fmt.Errorf("%s %s failed: %s", name, strings.Join(args, " "), p.Output())
	}
	return strings.TrimSpace(p.Output()), nil
}

// SetDPI tells the programs that start afterwards how fine the display is.
func (d *Display) SetDPI(dpi int) error {
	_, err := d.Run("xprop", "-root", "-f", "RESOURCE_MANAGER", "8s", "-set", "RESOURCE_MANAGER", fmt.Sprintf("Xft.dpi: %d\n", dpi))
	return err
}

// Close ends all that was started on the display.
func (d *Display) Close() {
	for _, p := range slices.Backward(d.started) {
		p.Stop()
	}
	if d.Screen != nil {
		_ = syscall.Munmap(d.mapped)
	}
	_ = os.RemoveAll(d.dir)
}

// Await reports whether something comes true within Patience.
func Await(holds func() bool) bool {
	for deadline := time.Now().Add(Patience); !holds(); time.Sleep(15 * time.Millisecond) {
		if time.Now().After(deadline) {
			return holds()
		}
	}
	return true
}
