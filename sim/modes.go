package sim

import (
	"fmt"
	"strings"
	"time"
)

// roundLimit ends a round of versus that nobody has won.
const roundLimit = 2 * time.Minute

// Rules returns the mode as it is played unless the player changes something.
func (m Mode) Rules(d Difficulty) Rules {
	r := Rules{
		Version: CurrentVersion, Mode: m, Difficulty: d,
		Grid: Size{24, 16}, Edges: Wrap, Girth: 1, Speed: 8,
		Start: Spot{500, 500, Right}, Length: 3,
		Food: 1, FoodPoints: 1, FoodGrowth: 1, Players: 1,
	}
	switch m {
	case Retro:
		r.Grid, r.Speed = Size{96, 64}, 15
		r.Length, r.GrowIn, r.MaxLength = 4, true, 1024
		r.FoodPoints, r.FoodGrowth = 5, 3
	case Drift:
		r.Grid, r.Speed, r.Diagonals, r.Obstacles = Size{50, 50}, 10, true, 10
		r.Start, r.Length, r.GrowIn = Spot{220, 140, DownRight}, 15, true
		r.Food, r.FoodGrowth = 5, 3
	case Rush:
		r.Grid, r.Edges, r.Girth = Size{30, 20}, Walls, 4
		r.Start, r.Length, r.FoodGrowth = Spot{250, 500, Right}, 4, 0
		r.Speed, r.Clock = rushPressure(d)
	}
	return r
}

func rushPressure(d Difficulty) (Speed, Clock) {
	const ms = time.Millisecond
	switch d {
	case Easy:
		return 6, Clock{Start: 20_000 * ms, Bonus: 3000 * ms, Grace: 2000 * ms, GrowEvery: 700 * ms, QuickenEvery: 7000 * ms}
	case Hard, Expert:
		return 10, Clock{Start: 10_000 * ms, Bonus: 1400 * ms, Grace: 600 * ms, GrowEvery: 300 * ms, QuickenEvery: 3500 * ms}
	default:
		return 8, Clock{Start: 15_000 * ms, Bonus: 2000 * ms, Grace: 1200 * ms, GrowEvery: 450 * ms, QuickenEvery: 5000 * ms}
	}
}

// WithSnakes seats people and rivals. With more than one snake the game is a
// round of versus: the last one alive wins, or the best score after two minutes.
// With one, a quest keeps its own rivals.
func (r Rules) WithSnakes(players, bots int) Rules {
	if players+bots > 1 {
		r.Goal, r.Quest, r.Puzzle, r.Clock = 0, "", false, Clock{Start: roundLimit}
	} else if r.Quest != "" && players+bots == 1 {
		bots += r.Snakes() - 1
	}
	r.Players, r.Bots = players, bots
	return r
}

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
