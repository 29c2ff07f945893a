//go:build linux

package x11test

import (
	"bufio"
	"errors"
	"fmt"
	"image"
	"io"
	"os"
	"strings"
	"time"
)

// Hands work the keyboard and mouse through one xdotool that stays running, so
// that a key press does not wait for a program to start.
type Hands struct {
	orders  io.Writer
	replies *os.File
	lines   *bufio.Reader
}

// Button is a button of the mouse, or a way to turn its wheel.
type Button int

// The buttons, as X numbers them.
const (
	LeftButton Button = iota + 1
	MiddleButton
	RightButton
	WheelUp
	WheelDown
)

func (d *Display) startHands() error {
	cmd := d.Command("xdotool", "-")
	orders, inErr := cmd.StdinPipe()
	replies, out, outErr := os.Pipe()
	if err := errors.Join(inErr, outErr); err != nil {
		return err
	}
	defer out.Close()
	cmd.Stdout = out
	d.Hands = &Hands{orders, replies, bufio.NewReader(replies)}
	if _, err := d.Launch(cmd); err != nil {
		return err
	}
	return d.Point(d.Bounds().Max) // out of the way
}

// Press presses and releases keys in turn, with no pause between them. A key is
// X's name for it, such as Return or alt+F4, or the number of a physical key.
// GLFW drops a second press of one key within a millisecond.
func (h *Hands) Press(keys ...string) error { return h.do("key --delay 0 " + strings.Join(keys, " ")) }

// Point moves the mouse.
func (h *Hands) Point(at image.Point) error { return h.do(move(at)) }

// Click clicks a button at a place.
func (h *Hands) Click(b Button, at image.Point) error {
	return h.do(move(at), fmt.Sprint("mousedown ", b), fmt.Sprint("mouseup ", b))
}

// Hold presses a button where the mouse is.
func (h *Hands) Hold(b Button) error { return h.do(fmt.Sprint("mousedown ", b)) }

// Release lets a button go.
func (h *Hands) Release(b Button) error { return h.do(fmt.Sprint("mouseup ", b)) }

func move(to image.Point) string { return fmt.Sprintf("mousemove %d %d", to.X, to.Y) }

// do returns once the server has acted: it ends with a question, which the
// server answers in its turn.
func (h *Hands) do(orders ...string) error {
	_, err := io.WriteString(h.orders, strings.Join(orders, "\n")+"\ngetmouselocation\n")
	if err == nil {
		_ = h.replies.SetReadDeadline(time.Now().Add(Patience))
		_, err = h.lines.ReadString('\n')
	}
	if err != nil {
		return fmt.Errorf("xdotool %s: %w", strings.Join(orders, " "), err)
	}
	return nil
}
