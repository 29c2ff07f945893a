package level

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"snake/cmd/snake/internal/usertext"
)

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

// shortlist puts problems in the order of the file, and caps them.
func shortlist(problems []Problem) []Problem {
	slices.SortStableFunc(problems, func(a, b Problem) int { return cmp.Or(a.Line-b.Line, a.Column-b.Column) })
	if len(problems) > MaxProblems {
		problems = problems[:MaxProblems+1]
		problems[MaxProblems].Text = "more problems follow from here"
	}
	return problems
}
