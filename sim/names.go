package sim

import (
	"fmt"
	"strings"
)

// Mode names a value of Rules.
type Mode string

// The modes.
const (
	Classic Mode = "classic"
	Retro   Mode = "retro"
	Drift   Mode = "drift"
	Rush    Mode = "rush"
)

// Modes lists the modes in the order of the menu.
func Modes() []Mode { return []Mode{Classic, Retro, Drift, Rush} }

// ParseMode reads a mode's name in any letter case.
func ParseMode(text string) (Mode, error) { return parseName(text, Modes()...) }

// Edges says what lies beyond the board.
type Edges string

// The kinds of edge.
const (
	Wrap  Edges = "wrap"
	Walls Edges = "walls"
)

// ParseEdges reads a kind of edge in any letter case.
func ParseEdges(text string) (Edges, error) { return parseName(text, Wrap, Walls) }

// Difficulty is the strength of rivals and the pressure of rush.
type Difficulty string

// The difficulties.
const (
	Easy   Difficulty = "easy"
	Medium Difficulty = "medium"
	Hard   Difficulty = "hard"
	Expert Difficulty = "expert" // in rush, the pace of hard
)

// ParseDifficulty reads a difficulty in any letter case.
func ParseDifficulty(text string) (Difficulty, error) {
	return parseName(text, Easy, Medium, Hard, Expert)
}

func parseName[Name ~string](text string, names ...Name) (Name, error) {
	for _, name := range names {
		if strings.EqualFold(strings.TrimSpace(text), string(name)) {
			return name, nil
		}
	}
	return "", fmt.Errorf("%.40q is not one of %s", text, joinNames(names, ", "))
}

func joinNames[Name ~string](names []Name, separator string) string {
	words := make([]string, len(names))
	for i, name := range names {
		words[i] = string(name)
	}
	return strings.Join(words, separator)
}
