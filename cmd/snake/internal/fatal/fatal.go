// Package fatal tells a player why the game has stopped. Whoever started it with a double click
// sees no standard error, so the reason also goes to a log and a message box.
package fatal

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"time"
	"unicode"
)

// starter is what started the game, as far as can be told.
type starter int

const (
	byShell   starter = iota // a terminal or a script, which has standard error to read
	byUnknown                // a desktop, or a script that throws standard error away
	byDesktop
)

const (
	maxLogBytes = 1 << 20
	maxBoxRunes = 600
)

// Failure is an error that stopped the window, and has already been printed.
type Failure struct{ Version, LogFile, Message string }

// Report logs the failure, if it has a message, and shows it in a box unless a shell started the game.
// A wrong command line is reported only if it came from the desktop.
func (f Failure) Report(wrongCommandLine bool) {
	if f.Message == "" {
		return
	}
	by := startedBy()
	if wrongCommandLine && by != byDesktop {
		return
	}
	text := "Snake ran into a problem: " + summary(f.Message)
	if f.appendToLog() == nil {
		text += "\n\nThe details are in " + f.LogFile
	}
	if by != byShell {
		showBox(strings.Map(printable, text))
	}
}

// appendToLog starts the log afresh once it is full.
func (f Failure) appendToLog() error {
	if err := os.MkdirAll(filepath.Dir(f.LogFile), 0o755); err != nil {
		return err
	}
	flags := os.O_WRONLY | os.O_CREATE | os.O_APPEND
	if info, err := os.Stat(f.LogFile); err == nil && info.Size() > maxLogBytes {
		flags = os.O_WRONLY | os.O_TRUNC
	}
	file, err := os.OpenFile(f.LogFile, flags, 0o644)
	if err != nil {
		return err
	}
	_, err = fmt.Fprintf(file, "%s snake %s: %s\n", time.Now().Format(time.RFC3339), f.Version, f.Message)
	return errors.Join(err, file.Close())
}

// summary is the first paragraph, since a stack trace would push the button off the screen.
func summary(message string) string {
	first, _, _ := strings.Cut(message, "\n\n")
	if runes := []rune(first); len(runes) > maxBoxRunes {
		return string(runes[:maxBoxRunes]) + "..."
	}
	return first
}

func printable(r rune) rune {
	if unicode.IsControl(r) && r != '\n' {
		return ' '
	}
	return r
}
