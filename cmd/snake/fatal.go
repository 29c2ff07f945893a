package main

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"time"
	"unicode"

	"snake/cmd/snake/internal/cli"
	"snake/cmd/snake/internal/storage/store"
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

// failure is an error that stopped the window. It has been printed, but
// whoever double-clicked has not seen that.
type failure struct{ version, logFile, message string }

func (f *failure) note(dirs store.Dirs, message string) { f.logFile, f.message = dirs.Log, message }

// report puts the failure, if there was one, in the log and in a message box.
func (f *failure) report(exit int) {
	if f.message == "" {
		return
	}
	by := startedBy()
	if exit == cli.ExitUsage && by != byDesktop {
		return
	}
	text := "Snake has stopped: " + summary(f.message)
	if f.appendToLog() == nil {
		text += "\n\nThe details are in " + f.logFile
	}
	if by != byShell {
		showBox(strings.Map(printable, text))
	}
}

// appendToLog starts the log afresh once it is full.
func (f *failure) appendToLog() error {
	if err := os.MkdirAll(filepath.Dir(f.logFile), 0o755); err != nil {
		return err
	}
	flags := os.O_WRONLY | os.O_CREATE | os.O_APPEND
	if info, err := os.Stat(f.logFile); err == nil && info.Size() > maxLogBytes {
		flags = os.O_WRONLY | os.O_TRUNC
	}
	file, err := os.OpenFile(f.logFile, flags, 0o644)
	if err != nil {
		return err
	}
	_, err = fmt.Fprintf(file, "%s snake %s: %s\n", time.Now().Format(time.RFC3339), f.version, f.message)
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
