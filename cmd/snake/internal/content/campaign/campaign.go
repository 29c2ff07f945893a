// Package campaign holds the levels that come with the game.
package campaign

import (
	"embed"
	"fmt"
	"io/fs"
	"slices"
	"strconv"
	"strings"

	"snake/cmd/snake/internal/content/choice"
	"snake/cmd/snake/internal/content/level"
	"snake/cmd/snake/internal/display"
	"snake/cmd/snake/internal/words"
	"snake/sim"
)

// A file is named for the number and the ID of its stage, as 01-lawn.
//
//go:embed levels/*.snakelevel
var files embed.FS

const stagesPerChapter = 8

// ID names a stage for good: saved progress refers to it.
type ID string

// Stage is one level of the campaign.
type Stage struct {
	ID     ID
	Number int // from 1, through all chapters
	File   *level.File
}

// Setup is the game that earns the stage's stars.
func (s Stage) Setup() sim.Setup { return s.File.Setup(choice.Choice{}, s.File.Seed) }

// Chapter is a run of stages that share an idea.
type Chapter struct {
	Name, Idea words.Phrase
	Stages     []Stage
}

// Chapters parses the campaign afresh, so keep the result.
func Chapters() []Chapter {
	chapters := []Chapter{
		{Name: "Garden", Idea: "Walls to steer round, and edges that wrap"},
		{Name: "Castle", Idea: "Deadly edges and narrow ways"},
		{Name: "Stars", Idea: "Portals: in at one, out at the other"},
		{Name: "Wilds", Idea: "Every level bends a rule"},
	}
	for i, stage := range Stages() {
		chapter := &chapters[i/stagesPerChapter]
		chapter.Stages = append(chapter.Stages, stage)
	}
	return chapters
}

// Stages parses the campaign afresh, as one list in the order of play.
func Stages() (stages []Stage) {
	for i, path := range paths() {
		stages = append(stages, load(i+1, path))
	}
	return stages
}

// Find looks a stage up by its number, or its ID, which its name also spells.
func Find(name string) (Stage, bool) {
	number, _ := strconv.Atoi(strings.TrimSpace(name))
	for i, path := range paths() {
		if i+1 == number || sameName(name, string(idOf(path))) {
			return load(i+1, path), true
		}
	}
	return Stage{}, false
}

// sameName ignores letter case and what parts the words.
func sameName(a, b string) bool {
	joined := strings.NewReplacer(" ", "", "-", "", "_", "").Replace
	return strings.EqualFold(joined(a), joined(b))
}

func paths() []string {
	paths, _ := fs.Glob(files, "levels/*") // fails only for a bad pattern
	return paths
}

func idOf(path string) ID {
	_, id, _ := strings.Cut(level.Stem(path), "-")
	return ID(id)
}

func load(number int, path string) Stage {
	data, _ := files.ReadFile(path) // a failure shows as a file with no map
	file, problems := level.Parse(path, data)
	if len(problems) > 0 {
		panic(fmt.Sprint("built with a broken level: ", &level.Error{Path: path, Problems: problems}))
	}
	return Stage{idOf(path), number, file}
}

// After returns the stage that follows one, unless that is the last.
func After(id ID) (Stage, bool) {
	stage, ok := Find(string(id))
	if !ok {
		return Stage{}, false
	}
	return Find(strconv.Itoa(stage.Number + 1))
}

// World is that of the stage's chapter. It is not in the stage's file, so that its
// replays stay as the first release wrote them.
func (s Stage) World() display.World { return display.Worlds()[(s.Number-1)/stagesPerChapter] }

// StageOf finds the stage that a board is.
func StageOf(l *sim.Level) (Stage, bool) {
	stage, ok := Find(l.Name)
	return stage, ok && stage.File.Level.Size == l.Size && slices.Equal(stage.File.Level.Walls, l.Walls)
}
