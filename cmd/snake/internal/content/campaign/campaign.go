package campaign

import (
	"cmp"
	"embed"
	"fmt"
	"io/fs"
	"slices"
	"strconv"
	"strings"
	"sync"

	"snake/cmd/snake/internal/content/choice"
	"snake/cmd/snake/internal/content/level"
	"snake/cmd/snake/internal/display"
	"snake/cmd/snake/internal/words"
	"snake/sim"
)

// A file is named for the number and the ID of its stage, as 01-lawn.
//
//go:embed levels/*.snakelevel puzzles/*.snakelevel gravity/*.snakelevel
var files embed.FS

// Series is a run of stages, and the folder that holds them.
type Series string

const (
	Levels  Series = "levels"
	Puzzles Series = "puzzles"
	Gravity Series = "gravity" // puzzles too, whose numbers go on from those
)

// ID names a stage for good, among all series: saved progress refers to it.
type ID string

// Stage is one level of the campaign, or one puzzle.
type Stage struct {
	ID     ID
	Series Series
	Number int // from 1, through all chapters
	File   *level.File
}

// All lists the series.
func All() [3]Series { return [...]Series{Levels, Puzzles, Gravity} }

// FindPuzzle looks a puzzle of either kind up, by its number among them all or by its name.
func FindPuzzle(name string) (Stage, bool) {
	if number, _ := strconv.Atoi(strings.TrimSpace(name)); number > len(Puzzles.IDs()) {
		return Gravity.Find(strconv.Itoa(number - len(Puzzles.IDs())))
	}
	if stage, ok := Puzzles.Find(name); ok {
		return stage, true
	}
	return Gravity.Find(name)
}

// PuzzleIDs lists those of both kinds.
func PuzzleIDs() []ID { return append(Puzzles.IDs(), Gravity.IDs()...) }

// Setup is the game that earns the stage's stars, if that is on the grid.
func (s Stage) Setup() sim.Setup { return s.File.Setup(choice.Choice{}, 0) }

// World is the stage's own, or else its chapter's. The first four chapters name
// none, so that their replays stay as the first release wrote them.
func (s Stage) World() display.World {
	return cmp.Or(s.File.World, display.Worlds()[s.Chapter()])
}

// Chapter is the place of the stage's chapter, from 0.
func (s Stage) Chapter() int { return (s.Number - 1) / s.Series.PerChapter() }

// Chapter is a run of stages that share an idea.
type Chapter struct{ Name, Idea words.Phrase }

// Chapters lists the chapters of a series.
func (s Series) Chapters() []Chapter {
	if s == Gravity {
		return []Chapter{
			{"Ledges", "What nothing holds up will fall"},
			{"Spikes", "Hang over them, and never land on them"},
			{"Blocks", "Push them, lift them, stand on them"},
			{"Jumps", "A portal takes the whole snake"},
			{"Company", "Every snake must get home"},
			{"Summit", "All of it together"},
		}
	}
	if s == Puzzles {
		return []Chapter{
			{"Coils", "Your own body is the wall"},
			{"Locks", "Keys, doors and crates"},
			{"Shortcuts", "Portals, arrows, bridges and mines"},
			{"Knots", "Twists, and all of it together"},
		}
	}
	return []Chapter{
		{"Garden", "Walls to steer round, and edges that wrap"},
		{"Castle", "Deadly edges and narrow ways"},
		{"Stars", "Portals: in at one, out at the other"},
		{"Wilds", "Every level bends a rule"},
		{"Dunes", "Keys, doors and ways out"},
		{"Reef", "Currents and bridges"},
		{"Frost", "Crates to push, and trails that stay"},
		{"Forge", "Mines, thorns and the last duel"},
	}
}

// PerChapter counts the stages of a chapter.
func (s Series) PerChapter() int {
	if s == Puzzles {
		return 9
	}
	return 8
}

// IDs lists the stages in the order of play, without parsing any.
func (s Series) IDs() (ids []ID) {
	for _, path := range s.paths() {
		ids = append(ids, idOf(path))
	}
	return ids
}

// Stages parses a series afresh, so keep the result.
func (s Series) Stages() (stages []Stage) {
	for i, path := range s.paths() {
		stages = append(stages, s.load(i+1, path))
	}
	return stages
}

// Stages parses every series.
func Stages() []Stage { return slices.Concat(Levels.Stages(), Puzzles.Stages(), Gravity.Stages()) }

// Find looks a stage up by its number, or its ID, which its name also spells.
func (s Series) Find(name string) (Stage, bool) {
	number, _ := strconv.Atoi(strings.TrimSpace(name))
	for i, path := range s.paths() {
		if i+1 == number || sameName(name, string(idOf(path))) {
			return s.load(i+1, path), true
		}
	}
	return Stage{}, false
}

// ByID finds a stage of any series.
func ByID(id ID) (Stage, bool) {
	for _, series := range All() {
		if stage, ok := series.Find(string(id)); ok {
			return stage, true
		}
	}
	return Stage{}, false
}

// StageOf finds the stage that a board is.
func StageOf(l *sim.Level) (Stage, bool) {
	stage, ok := ByID(ID(l.Name))
	return stage, ok && sameBoard(stage.File.Level, l)
}

// sameName compares two names without regard to letter case, spaces, hyphens and underscores.
func sameName(a, b string) bool {
	joined := strings.NewReplacer(" ", "", "-", "", "_", "")
	return strings.EqualFold(joined.Replace(a), joined.Replace(b))
}

func (s Series) paths() []string {
	paths, _ := fs.Glob(files, string(s)+"/*") // fails only for a bad pattern
	return paths
}

func idOf(path string) ID {
	_, id, _ := strings.Cut(level.Stem(path), "-")
	return ID(id)
}

func (s Series) load(number int, path string) Stage {
	data, _ := files.ReadFile(path) // a failure shows as a file with no map
	file, problems := level.Parse(path, data)
	if len(problems) > 0 {
		panic(fmt.Sprint("built with a broken level: ", &level.Error{Path: path, Problems: problems}))
	}
	return Stage{idOf(path), s, number, file}
}

// Includes reports whether a board is a stage. It parses the stages only once, so it can be called on every frame.
func Includes(l *sim.Level) bool {
	own, ok := boards()[l.Name]
	return ok && sameBoard(own, l)
}

var boards = sync.OnceValue(func() map[string]*sim.Level {
	byName := map[string]*sim.Level{}
	for _, stage := range Stages() {
		byName[stage.File.Level.Name] = stage.File.Level
	}
	return byName
})

func sameBoard(a, b *sim.Level) bool { return a.Size == b.Size && slices.Equal(a.Walls, b.Walls) }
