package level

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"snake/cmd/snake/internal/usertext"
	"snake/cmd/snake/internal/words"
)

// Extension ends the name of a level file.
const Extension = ".snakelevel"

// HasExtension reports whether a file is named as a level: with Extension,
// nSnake's .nsnake, NibblesExtension, or the .txt that Notepad adds.
func HasExtension(path string) bool {
	return slices.Contains([]string{Extension, ".nsnake", NibblesExtension, ".txt"}, strings.ToLower(filepath.Ext(path)))
}

// Load reads a level that is fit to play. If the file can be read but has
// problems, the error is an *Error.
func Load(path string) (*File, error) {
	in, err := os.Open(path)
	if err != nil {
		return nil, usertext.InFile(path, err)
	}
	defer in.Close()
	return Read(path, in)
}

// Read is Load for a file that is open. It reads just enough to show that one is too large.
func Read(path string, in io.Reader) (*File, error) {
	data, err := io.ReadAll(io.LimitReader(in, MaxBytes+1))
	if err != nil {
		return nil, usertext.InFile(path, err)
	}
	file, problems := Parse(path, data)
	if len(problems) > 0 {
		return nil, &Error{path, problems, file}
	}
	return file, nil
}

// Paths lists the files in a folder that are named as levels. A folder that does not exist has none.
func Paths(dir string) ([]string, error) { return usertext.Files(dir, HasExtension) }

// ParsePasted is Parse for Pasted text, which may well be no level at all.
// The error then says what it is instead, if that is known, as with ErrSokoban.
func ParsePasted(name, text string) (*File, error) {
	file, problems := Parse(name+Extension, Pasted(text))
	switch {
	case file == nil:
		return nil, &Error{Path: name, Problems: problems}
	case file.Foreign || len(file.Level.Starts) == 0:
		return nil, errors.New("it is not a level")
	}
	return file, nil
}

// PasteRefusal tells a player of ParsePasted's error: by the other game's name, or else in the usual words.
func PasteRefusal(err error, usual words.Phrase) words.Message {
	if errors.Is(err, ErrSokoban) {
		return words.NewMessage("That is a Sokoban level, which Snake cannot play.")
	}
	return words.NewMessage(usual)
}

// Pasted is the text of a level as it came through a chat, without the fence of
// backticks that keeps a chat from garbling it.
func Pasted(text string) []byte {
	if _, inside, fenced := strings.Cut(text, "```"); fenced {
		first, rest, _ := strings.Cut(inside, "\n")
		if !strings.ContainsAny(first, "=;") { // it is empty, or names a language
			inside = rest
		}
		text, _, _ = strings.Cut(inside, "```")
	}
	return []byte(text)
}

// CopyName is what a copy of a level is called.
func CopyName(name string) string { return OneLine(name, MaxName-len(" copy")) + " copy" }

// MaxProblems is how many problems are listed for one file.
const MaxProblems = 50

// Problem is one thing wrong with a file. Lines and columns count from 1.
type Problem struct {
	Line, Column int
	Text         string
}

// Error is a file that has problems.
type Error struct {
	Path     string
	Problems []Problem
	File     *File // as much as made sense, for the editor; nil if the file was refused
}

// Error has a line for each problem, in the form that editors can jump to.
func (e *Error) Error() string {
	lines := make([]string, len(e.Problems))
	for i, p := range e.Problems {
		lines[i] = fmt.Sprintf("%s:%d:%d: %s", usertext.Visible(e.Path), p.Line, p.Column, p.Text)
	}
	return strings.Join(lines, "\n")
}

// Is reports whether the target is ErrSokoban, and the file was refused for that.
func (e *Error) Is(target error) bool {
	return errors.Is(target, ErrSokoban) && len(e.Problems) == 1 && e.Problems[0].Text == ErrSokoban.Error()
}

// sortAndCap puts problems in the order of the file, and caps them.
func sortAndCap(problems []Problem) []Problem {
	slices.SortStableFunc(problems, func(a, b Problem) int { return cmp.Or(a.Line-b.Line, a.Column-b.Column) })
	if len(problems) > MaxProblems {
		problems = problems[:MaxProblems+1]
		problems[MaxProblems].Text = "more problems follow from here"
	}
	return problems
}
